"""What the stain-free predictor sees of a cell: an aligned crop, and eight shape features."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from skimage.filters import threshold_otsu

from napari_sperm.models.layout import CROP_PX
from napari_sperm.models.runtime import Network
from napari_sperm.morphology.classifier import evidence_maps
from napari_sperm.morphology.crops import aligned_crop, crop_view
from napari_sperm.morphology.head_parts import acrosome_from_intensities_pct
from napari_sperm.morphology.shape import SHAPE_COLUMNS, measure_shape

_SIZES = {
    "area_px2": 2,
    "major_axis_px": 1,
    "minor_axis_px": 1,
    "equivalent_diameter_px": 1,
    "perimeter_px": 1,
}


@dataclass(frozen=True)
class SeenCell:
    crop: np.ndarray
    shape: np.ndarray  # in µm where the model is, else in pixels
    length_px: float
    look: np.ndarray  # a thumbnail that tells the optics apart


def see_cell(picture: np.ndarray, region: Any, assay: str, pixel_size_um: float | None) -> SeenCell:
    crop = aligned_crop(picture, region)
    look = cv2.resize(crop[16:-16, 16:-16], (16, 16), interpolation=cv2.INTER_AREA)
    look = (look + look[::-1] + look[:, ::-1] + look[::-1, ::-1]) / 4
    if assay.endswith("-blue"):
        crop = _three_levels(crop, region)
    measured = dict(zip(SHAPE_COLUMNS, measure_shape(region), strict=True))
    sizes = [measured[name] * (pixel_size_um or 1) ** power for name, power in _SIZES.items()]
    acrosome_pct = np.nan_to_num(acrosome_from_intensities_pct(region, picture), nan=50)
    shape = np.array([*sizes, measured["eccentricity"], measured["circularity"], acrosome_pct])
    return SeenCell(crop, shape, region.axis_major_length, look.ravel())


def _three_levels(crop: np.ndarray, region: Any) -> np.ndarray:
    """Keep only background, pale and dark. A blue stain's depth is the very answer."""
    view = crop_view(region, corner_yx=region.bbox[:2])
    is_head = cv2.warpAffine(region.image.astype(np.float32), view, (CROP_PX, CROP_PX)) > 0.5
    grey = cv2.GaussianBlur(crop.mean(axis=2), (0, 0), 2)
    levels = is_head * np.where(grey > threshold_otsu(grey[is_head]), -0.5, -1)
    return np.dstack([levels] * 3).astype(np.float32)


def encode(network: Network, cells: Sequence[SeenCell]) -> np.ndarray:
    return evidence_maps(network, [cell.crop for cell in cells])


def run_head(weights: dict[str, np.ndarray], features: np.ndarray) -> np.ndarray:
    """Run the stored MLP on the joined features."""
    hidden = np.maximum(features @ weights["hidden"] + weights["hidden_bias"], 0)
    return (hidden @ weights["output"] + weights["output_bias"]).ravel()
