"""Model cards, the shipped weights and the inference runtime."""
