"""Scores of results against a reference."""
