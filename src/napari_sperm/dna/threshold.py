"""Choose the reading from which a head counts as positive."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from napari_sperm.dna.assays import Assay
from napari_sperm.errors import InputError

BY_USER = "the user"
TWO_GROUPS = "the sample's two groups"
_MIN_SEPARATION = 4.0  # in standard deviations; halves of one normal group are 2.6 apart
_MIN_CONTROL_CELLS = 10
_BLEED_THROUGH = 0.1  # of the counterstain, which a negative head may show in green


@dataclass(frozen=True)
class Threshold:
    value: float | None
    source: str


@dataclass(frozen=True)
class _Scale:
    """Maps an assay's readings to a log scale on which groups of cells are about normal."""

    band: tuple[float, float]
    floor: float  # keeps the noise around zero from looking like a group
    is_ratio: bool
    min_group_ratio: float

    def of(self, readings: np.ndarray | float) -> np.ndarray:
        values = np.maximum(readings, 0)
        return np.log((values / (1.001 - values) if self.is_ratio else values) + self.floor)

    def reading(self, log: float) -> float:
        value = float(np.exp(log) - self.floor)
        return 1.001 * value / (1 + value) if self.is_ratio else value


def _scale(assay: Assay, cells: pd.DataFrame) -> _Scale:
    if assay.column == "red_ratio":
        return _Scale(assay.grey_band, 0.1, True, 2.5)
    if assay.column == "absorbance":
        return _Scale(assay.grey_band, 0.02, False, 1.8)
    # A background that was subtracted, or clipped to black, is no yardstick by itself.
    yardsticks = (
        cells["background_counts"].median(),
        5 * cells["noise_counts"].median(),
        0.05 * cells[assay.column].quantile(0.98),
        _BLEED_THROUGH * cells.get("counterstain_counts", pd.Series([0])).median(),
        1e-12,
    )
    background = float(np.nanmax(yardsticks))
    low, high = (background * contrast for contrast in assay.grey_band)
    return _Scale((low, high), 0.2 * background, False, 3.0)


def choose_threshold(
    assay: Assay, sample: pd.DataFrame, negative: pd.DataFrame | None, positive: pd.DataFrame | None
) -> Threshold:
    """Go by the controls, else by the sample's two groups, else by the assay's preset."""
    if assay.column == "halo_ratio":
        return Threshold(assay.grey_band[0], "the assay's rule")
    if negative is not None or positive is not None:
        return _from_controls(assay, negative, positive)
    if sample.empty:
        return Threshold(None, "none")
    scale, readings = _scale(assay, sample), sample[assay.column].to_numpy()
    middle = _between_groups(np.sort(scale.of(readings)), scale)
    if middle is not None:
        return Threshold(scale.reading(middle), TWO_GROUPS)
    low, high = scale.band
    if ((readings > low) & (readings < high)).mean() > 1 / 3:
        return Threshold(None, "none")
    return Threshold(float(np.sqrt(low * high)), "the preset's contrast")


def _between_groups(logs: np.ndarray, scale: _Scale) -> float | None:
    """Return the middle between a negative and a positive group, if the readings form them.

    Negative cells glow faintly too, so a split counts only if its groups are far apart and lie on
    the proper sides of the preset's band.
    """
    if len(logs) < 6:
        return None
    n_below = np.arange(1, len(logs))
    sums, n_above = np.cumsum(logs)[:-1], n_below[::-1]
    dark, bright = sums / n_below, (logs.sum() - sums) / n_above
    between = n_below * n_above * (bright - dark) ** 2 / len(logs)
    spread = np.sqrt(np.maximum(len(logs) * logs.var() - between, 0) / (len(logs) - 2))
    low, high = scale.of(np.array(scale.band))
    is_split = bright - dark >= np.maximum(np.log(scale.min_group_ratio), _MIN_SEPARATION * spread)
    is_split &= (bright > low - 0.3) & (dark < high + 0.3)
    if not is_split.any():
        return None
    cut = np.argmax(between * is_split)  # Otsu's rule
    return float(np.clip((dark[cut] + bright[cut]) / 2, logs[cut] + 1e-9, logs[cut + 1]))


def _from_controls(
    assay: Assay, negative: pd.DataFrame | None, positive: pd.DataFrame | None
) -> Threshold:
    controls = {k: v for k, v in (("negative", negative), ("positive", positive)) if v is not None}
    scale, logs = _scale(assay, pd.concat(controls.values())), {}
    for name, cells in controls.items():
        if len(cells) < _MIN_CONTROL_CELLS:
            raise InputError(
                f"The {name} control has {len(cells)} scored cells, and needs "
                f"{_MIN_CONTROL_CELLS}. Add fields to it."
            )
        logs[name] = np.quantile(scale.of(cells[assay.column].to_numpy()), (0.16, 0.5, 0.84))
    source = f"the {' and '.join(controls)} control{'s' * (len(controls) - 1)}"
    if len(controls) == 2:
        if logs["positive"][0] <= logs["negative"][2]:
            raise InputError("The positive control is not clearly above the negative. Check both.")
        return Threshold(scale.reading((logs["positive"][1] + logs["negative"][1]) / 2), source)
    ((name, (low, middle, high)),) = logs.items()
    margin = max(3 * (high - low) / 2, np.log(scale.min_group_ratio) / 2)
    value = scale.reading(middle + margin if name == "negative" else middle - margin)
    if value <= 0:
        raise InputError("The positive control is too dim to set a threshold. Check its staining.")
    return Threshold(value, source)
