"""From fields to samples, and from samples to a study."""
