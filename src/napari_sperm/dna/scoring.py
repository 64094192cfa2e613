"""Score each head of a sample's fields in a TUNEL fluorescence channel."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import pandas as pd
from scipy.special import expit

from napari_sperm.dna.registration import register, undo_shift
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.dna.threshold import choose_threshold
from napari_sperm.errors import InputError
from napari_sperm.models.preprocess import to_float
from napari_sperm.morphology.cells import label_regions
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, as_labels

_STEEPNESS = 4.0  # twice the threshold gives a p_fragmented of 0.94


def measure_fluorescence(
    cells: pd.DataFrame,
    masks: Segmentation | np.ndarray,
    fluorescence: Recording,
    channel: int | str | None = None,
    settings: DnaSettings | None = None,
) -> pd.DataFrame:
    """Add each head's brightness above its local background to a table of `measure`.

    `channel` is needed only when several channels of `fluorescence` might be the green one.
    """
    settings = settings or DnaSettings()
    labels = np.asarray(masks)
    if labels.ndim == 3 and len(labels) == 1:
        labels = labels[0]
    if labels.ndim != 2 or fluorescence.n_frames > 1:
        raise InputError("DNA is scored on single fields, not on a time series. Open one field.")
    labels = as_labels(labels)
    raw = fluorescence.plane(0, fluorescence.channel_for("green", channel))
    raw = raw[..., 1] if raw.ndim == 3 else raw
    picture = _resize_to(to_float(raw), labels.shape)
    head_px = float(cells["major_axis_px"].median()) if len(cells) else 1.0
    registration = register(labels > 0, picture, head_px, settings.max_shift_px)
    picture = undo_shift(picture, registration)
    numbers, regions = label_regions(labels)
    readings = pd.DataFrame(
        [_read_head(picture, labels, region) for region in regions],
        index=numbers,
        columns=["tunel_counts", "tunel_background_counts", "tunel_noise_counts"],
        dtype=float,
    )
    scored = cells.join(readings, on="label")
    scored.attrs = cells.attrs | {
        "dna": {
            "settings": settings.model_dump(mode="json"),
            "fluorescence_file": fluorescence.source and fluorescence.source.name,
            "shift_yx_px": list(registration.shift_yx_px),
            "is_registered": not registration.is_doubtful,
        }
    }
    return scored


def _resize_to(picture: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Undo a different binning."""
    if picture.shape == shape:
        return picture
    binning = np.divide(shape, picture.shape)
    binning = np.maximum(binning, 1 / binning)
    if np.ptp(binning) > 0.02 or abs(binning[0] - round(binning[0])) > 0.02:
        raise InputError(
            f"The fluorescence picture ({picture.shape[1]} × {picture.shape[0]} px) does not cover "
            f"the same field as the masks ({shape[1]} × {shape[0]} px)."
        )
    return cv2.resize(picture, shape[::-1], interpolation=cv2.INTER_LINEAR)


def _read_head(picture: np.ndarray, labels: np.ndarray, region: Any) -> tuple[float, float, float]:
    margin_px = max(4, round(region.equivalent_diameter_area))
    box = tuple(slice(max(0, s.start - margin_px), s.stop + margin_px) for s in region.slice)
    clearance = np.ones((2 * (margin_px // 4) + 1,) * 2, np.uint8)
    is_clear = cv2.dilate((labels[box] > 0).view(np.uint8), clearance) == 0
    around = picture[box][is_clear & ~np.isnan(picture[box])]
    if not around.size:
        return np.nan, np.nan, np.nan
    background = np.median(around)
    signal = picture[region.slice][region.image].mean() - background
    return signal, background, max(np.quantile(around, 0.84) - background, 0)


def score_dna(fields: Sequence[pd.DataFrame], settings: DnaSettings | None = None) -> list[pd.DataFrame]:
    """Add `p_fragmented` to the `measure_fluorescence` tables of one sample, by one threshold.

    `p_fragmented` is 0.5 at the threshold. It grades the brightness and is no calibrated
    probability. It stays empty when the sample allows no threshold.
    """
    settings = settings or DnaSettings()
    counts, source = settings.threshold, "entered by the user"
    if counts is None:
        pooled = pd.concat([counted_cells(table) for table in fields]).dropna(subset="tunel_counts")
        # A background that was subtracted, or clipped to black, is no yardstick by itself.
        background = np.nanmax(
            [
                pooled["tunel_background_counts"].median(),
                5 * pooled["tunel_noise_counts"].median(),
                0.05 * pooled["tunel_counts"].quantile(0.98),
                1e-12,
            ]
        )
        threshold = choose_threshold(pooled["tunel_counts"].to_numpy(), float(background))
        counts, source = threshold.counts, threshold.source
    scored = []
    for table in fields:
        usable = counts if counts and table.attrs["dna"]["is_registered"] else np.nan
        ratio = np.maximum(table["tunel_counts"] / usable, 1e-9)
        result = table.assign(p_fragmented=expit(_STEEPNESS * np.log(ratio)), dna_source="measured")
        record = table.attrs["dna"] | {"threshold_counts": counts, "threshold_source": source}
        result.attrs = table.attrs | {"dna": record}
        scored.append(result)
    return scored
