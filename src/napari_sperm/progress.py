"""How long work reports on itself."""

from collections.abc import Callable

type Progress = Callable[[str, float], None]
"""Called with the current step and its finished share (0 to 1). It raises `Cancelled` to stop."""


def silent(step: str, share_done: float) -> None:
    """Ignore progress."""


def part_of(progress: Progress, n_done: int, n_parts: int) -> Progress:
    """Return the progress of one of several equal parts of the work."""
    return lambda step, share_done: progress(step, (n_done + share_done) / n_parts)


def time_left(elapsed_s: float, share_done: float) -> str:
    """Return ", about 3 min left", or nothing while it is too early to say."""
    if elapsed_s < 2 or not share_done:
        return ""
    left_s = elapsed_s * (1 - share_done) / share_done
    return f", about {left_s / 60:.0f} min left" if left_s > 90 else f", about {left_s:.0f} s left"
