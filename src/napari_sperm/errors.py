"""Errors whose text is written for the user."""


class InputError(ValueError):
    """A file, layer or setting cannot be used. The message names the cause and the remedy."""


class Cancelled(Exception):
    """Raised from a progress callback to stop the work that called it."""
