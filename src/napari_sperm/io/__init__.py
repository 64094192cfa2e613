"""Readers, exchange formats and the results folder."""
