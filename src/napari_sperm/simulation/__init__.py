"""Simulated fields with known truth, for sample data, tests and training."""
