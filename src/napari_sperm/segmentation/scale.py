"""Choose the scale at which the segmenter sees an image."""

import numpy as np
from skimage import measure

from napari_sperm.models.layout import COARSE_HEAD_PX, FINE_HEAD_PX

MIN_HEAD_FOR_PARTS_PX = 18.0


def working_zoom(head_length_px: float) -> tuple[float, bool]:
    """Return the zoom for heads of this length, and whether their parts can be resolved."""
    resolves_parts = head_length_px >= MIN_HEAD_FOR_PARTS_PX
    return (FINE_HEAD_PX if resolves_parts else COARSE_HEAD_PX) / head_length_px, resolves_parts


def typical_head_length_px(labels: np.ndarray) -> float | None:
    """Return the median length of the labelled heads, or None if there are none."""
    lengths_px = [region.axis_major_length for region in measure.regionprops(labels)]
    return float(np.median(lengths_px)) if any(lengths_px) else None
