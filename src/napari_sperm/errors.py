"""Errors whose text is written for the user."""


class InputError(ValueError):
    """A file, layer or setting cannot be used. The message names the cause and the remedy."""


class Cancelled(Exception):
    """Raised from a progress callback to stop the work that called it."""


EXPECTED_ERRORS = (InputError, OSError, MemoryError)
"""Failures that are no fault of the program, and so get a message and no traceback."""


def explain(error: BaseException) -> str:
    """Return an error as one line for the user."""
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Close other programs, or analyse a smaller part."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename or 'A file'}: {error.strerror}."
    text = " ".join(str(error).split())
    return (
        text if isinstance(error, EXPECTED_ERRORS) else f"Unexpected {type(error).__name__}: {text}"
    )
