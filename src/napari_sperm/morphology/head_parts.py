"""A head's acrosome and vacuoles."""

from typing import Any

import numpy as np
from scipy import ndimage

from napari_sperm.models.preprocess import to_grey
from napari_sperm.morphology.shape import axis_coordinates, within_oval
from napari_sperm.parts import Part

HEAD_PART_COLUMNS = (
    "acrosome_pct", "acrosome_source", "n_vacuoles", "vacuole_pct", "n_rear_vacuoles",
)  # fmt: skip
_MIN_VACUOLE_SHARE = 0.005


def measure_head_parts(
    region: Any, parts: np.ndarray | None, picture: np.ndarray, is_stained: bool
) -> tuple[Any, ...]:
    """Return `HEAD_PART_COLUMNS`. Unstained heads show too little for vacuoles to be counted."""
    own = None if parts is None else parts[region.slice] * region.image
    if own is None or not own.any():
        if not is_stained:
            return np.nan, "", np.nan, np.nan, np.nan
        return acrosome_from_intensities_pct(region, picture), "intensities", np.nan, np.nan, np.nan
    vacuoles, n_blobs = ndimage.label(own == Part.VACUOLE)
    acrosome_px2, sizes_px2, n_rear = np.count_nonzero(own == Part.ACROSOME), [], 0
    for blob in range(1, n_blobs + 1):
        inside = vacuoles == blob
        rim = own[ndimage.binary_dilation(inside, iterations=2) & ~inside]
        is_rear = (rim == Part.NUCLEUS).sum() > 3 * (rim == Part.ACROSOME).sum()
        acrosome_px2 += inside.sum() * (not is_rear)
        if inside.sum() >= _MIN_VACUOLE_SHARE * region.area:
            sizes_px2.append(inside.sum())
            n_rear += is_rear
    found = (len(sizes_px2), 100 * sum(sizes_px2) / region.area, n_rear)
    return 100 * acrosome_px2 / region.area, "parts", *(found if is_stained else [np.nan] * 3)


def acrosome_from_intensities_pct(region: Any, picture: np.ndarray) -> float:
    """Cut the head across where its two ends differ most. The paler end is the acrosome."""
    turned, greys = axis_coordinates(region), to_grey(picture[region.slice])[region.image]
    major, minor = region.axis_major_length, region.axis_minor_length
    # The rim is pale at both ends, from blur.
    is_inner = within_oval(turned, 0.84 * major, 0.84 * minor)
    along, greys = turned.real[is_inner], greys[is_inner]
    if len(along) < 8:
        return np.nan
    order = np.argsort(along)
    excess, n_before = np.cumsum(greys[order] - greys.mean())[:-1], np.arange(1, len(along))
    cut = np.argmax(excess**2 / n_before / n_before[::-1])
    share_before = (turned.real <= along[order[cut]]).mean()
    return float(100 * (share_before if excess[cut] > 0 else 1 - share_before))
