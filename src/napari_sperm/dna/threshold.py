"""Choose the brightness from which a head counts as positive."""

from dataclasses import dataclass

import numpy as np

GREY_BAND = (1.0, 2.0)
"""Contrasts (signal over background) that are neither clearly dark nor clearly bright."""
_MIN_GROUP_RATIO = 3.0
_MIN_SEPARATION = 4.0  # in standard deviations; halves of one normal group are 2.6 apart


@dataclass(frozen=True)
class Threshold:
    counts: float | None
    source: str


def choose_threshold(signals: np.ndarray, background: float) -> Threshold:
    """Split the heads' brightness where it forms two groups, else judge it by the background.

    Negative cells glow faintly too, so a split counts only if its upper group is clearly bright.
    """
    low, high = (background * contrast for contrast in GREY_BAND)
    logs = np.sort(np.log(np.maximum(signals, 0) + 0.2 * background))
    if len(logs) >= 6:
        # Otsu's rule, over every possible cut.
        n_below = np.arange(1, len(logs))
        excess = np.cumsum(logs - logs.mean())[:-1]
        dark, bright = np.split(logs, [1 + np.argmax(excess**2 / n_below / n_below[::-1])])
        spread = np.sqrt((dark.var() * len(dark) + bright.var() * len(bright)) / (len(logs) - 2))
        apart = bright.mean() - dark.mean()
        dark_counts, bright_counts = (np.exp(g.mean()) - 0.2 * background for g in (dark, bright))
        is_split = apart >= max(np.log(_MIN_GROUP_RATIO), _MIN_SEPARATION * spread)
        if is_split and bright_counts >= low and dark_counts < 2 * high:
            middle = np.exp((dark.mean() + bright.mean()) / 2) - 0.2 * background
            return Threshold(float(middle), "the sample's two groups")
    if not len(signals) or ((signals > low) & (signals < high)).mean() > 1 / 3:
        return Threshold(None, "none")
    return Threshold(float(np.sqrt(low * high)), "contrast against the background")
