"""Cut out each head, turned and scaled alike, for the classifier."""

from typing import Any

import cv2
import numpy as np

from napari_sperm.models.layout import CROP_PX
from napari_sperm.models.preprocess import to_float

_HEAD_DIAMETER_PX = 34.0  # of a disc with the head's area


def aligned_crop(picture: np.ndarray, region: Any, size_px: int = CROP_PX) -> np.ndarray:
    """Return a normalised (size, size, 3) crop, with the head's long axis lying level.

    The head's own area sets the scale, so that no calibration is needed. The background is 0 and
    the head's strongest part about ±1.
    """
    zoom = _HEAD_DIAMETER_PX / region.equivalent_diameter_area
    centre = np.array(region.centroid)
    reach_px = 0.75 * size_px / zoom + 1
    top, left = np.maximum(centre - reach_px, 0).astype(int)
    bottom, right = (centre + reach_px + 1).astype(int)
    around = to_float(picture[top:bottom, left:right])
    around = around if around.ndim == 3 else np.dstack([around] * 3)
    stride = max(1, round(3 / zoom))
    around = around - np.median(around[::stride, ::stride].reshape(-1, 3), axis=0)
    head = around[*np.clip(region.coords[::stride] - (top, left), 0, np.subtract(around.shape[:2], 1)).T]
    around /= max(float(np.quantile(np.abs(head).max(axis=1), 0.95)), 1e-12)
    if zoom < 0.8:
        around = cv2.GaussianBlur(around, (0, 0), 0.4 / zoom)

    # skimage measures the orientation from the row axis.
    sin, cos = np.sin(region.orientation), np.cos(region.orientation)
    linear = zoom * np.array([[sin, cos], [-cos, sin]])
    shift = (size_px - 1) / 2 - linear @ (centre - (top, left))[::-1]
    view = np.column_stack([linear, shift])
    return np.clip(cv2.warpAffine(around, view, (size_px, size_px), flags=cv2.INTER_CUBIC), -3, 3)


def heads_shine(crops: list[np.ndarray]) -> bool:
    """Say whether heads are bright on dark, as in fluorescence, which the classifier never saw."""
    middle = slice(CROP_PX // 2 - 10, CROP_PX // 2 + 10)
    return bool(np.median([crop[middle, middle].max(axis=2).mean() for crop in crops]) > 0.5)
