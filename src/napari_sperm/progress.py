"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with the current step and its finished share (0 to 1). It raises `Cancelled` to stop."""


def silent(step: str, share_done: float) -> None:
    """Ignore progress."""
