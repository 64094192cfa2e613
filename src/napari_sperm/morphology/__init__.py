"""Shape measurements and classification of heads."""
