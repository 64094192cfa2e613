"""Labelled-data readers and one trainer for each kind of model."""
