"""From a video to head positions linked over time."""
