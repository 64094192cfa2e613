"""WHO's check that two preparations of a sample agree."""

import math
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass

from napari_sperm.motility.totals import ENOUGH_CELLS
from napari_sperm.proportions import Z_95
from napari_sperm.samples.figures import Figure

# WHO 2010 accepts one point at a mean of 0%, and one more from each of these. It is symmetric.
_STEPS_PCT = (1, 2, 3, 5, 8, 12, 17, 24, 35)


@dataclass(frozen=True)
class ReplicateCheck:
    title: str
    by_replicate: Mapping[str, Figure]
    difference: float  # in percentage points, like the next
    accepted: float
    rule: str

    @property
    def agrees(self) -> bool:
        return self.difference <= self.accepted


def check_replicates(by_replicate: Mapping[str, Figure]) -> ReplicateCheck:
    """Compare a percentage between replicates. Of more than two, the furthest apart are taken."""
    low, *_, high = sorted(by_replicate.values(), key=lambda figure: figure.value)
    n_low, n_high = (max(1, figure.n_cells or 0) for figure in (low, high))
    if min(n_low, n_high) >= ENOUGH_CELLS:
        mean_pct = _whole((low.value + high.value) / 2)
        accepted = 1 + bisect_right(_STEPS_PCT, min(mean_pct, 100 - mean_pct))
        difference = _whole(high.value) - _whole(low.value)
        return ReplicateCheck(low.title, by_replicate, difference, accepted, "WHO's table")
    share = (low.value * n_low + high.value * n_high) / (n_low + n_high) / 100
    error_pct = 100 * math.sqrt(share * (1 - share) * (1 / n_low + 1 / n_high))
    rule = f"the sampling error, as a replicate has under {ENOUGH_CELLS} cells"
    return ReplicateCheck(low.title, by_replicate, high.value - low.value, Z_95 * error_pct, rule)


def _whole(percent: float) -> int:
    return math.floor(percent + 0.5)
