"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with the current step and its finished share (0 to 1). It raises `Cancelled` to stop."""


def silent(step: str, share_done: float) -> None:
    """Ignore progress."""


def part_of(progress: Progress, n_done: int, n_parts: int) -> Progress:
    """Return the progress of one of several equal parts of the work."""
    return lambda step, share_done: progress(step, (n_done + share_done) / n_parts)
