"""Cut out each head, turned and scaled alike, for the classifier."""

from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np
import pandas as pd

from napari_sperm.models.layout import CROP_PX
from napari_sperm.models.preprocess import to_float
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, label_regions
from napari_sperm.segmentation.prediction import widened

_HEAD_DIAMETER_PX = 34.0  # of a disc with the head's area


def cell_regions(
    image: Recording, masks: Segmentation, cells: pd.DataFrame, channel: str | None = None
) -> Iterator[tuple[int, np.ndarray, Any]]:
    """Yield the index, the picture and the skimage region of each row of a table of cells."""
    for frame, rows in cells.groupby(cells.get("frame", np.zeros(len(cells), int))):
        picture = image.cell_picture(frame, channel)
        region_of = dict(zip(*label_regions(masks.at(frame)[0]), strict=True))
        for row, label in rows["label"].items():
            if label in region_of:  # it may have been erased a moment ago
                yield row, picture, region_of[label]


def _centre(region: Any) -> np.ndarray:
    """skimage caches the moments behind the local centroid, but computes the other anew."""
    return np.add(region.centroid_local, region.bbox[:2])


def crop_view(region: Any, size_px: int = CROP_PX, corner_yx: Sequence[int] = (0, 0)) -> np.ndarray:
    """Return the affine map (x, y) from the image to a crop in which the head lies level.

    The head's own area sets the scale, so that no calibration is needed. With `corner_yx`, it
    maps from the part of the image that starts there.
    """
    # skimage measures the orientation from the row axis.
    sin, cos = np.sin(region.orientation), np.cos(region.orientation)
    linear = (
        _HEAD_DIAMETER_PX / region.equivalent_diameter_area * np.array([[sin, cos], [-cos, sin]])
    )
    return np.column_stack(
        [linear, (size_px - 1) / 2 - linear @ (_centre(region) - corner_yx)[::-1]]
    )


def aligned_crop(picture: np.ndarray, region: Any, size_px: int = CROP_PX) -> np.ndarray:
    """Return a (size, size, 3) crop whose background is 0, and the head's strongest part ±1."""
    zoom, centre = _HEAD_DIAMETER_PX / region.equivalent_diameter_area, _centre(region)
    reach_px = 0.75 * size_px / zoom + 1
    top, left = np.maximum(centre - reach_px, 0).astype(int)
    bottom, right = (centre + reach_px + 1).astype(int)
    around = picture[top:bottom, left:right]
    # The background is read over the same area whatever the crop's size.
    near = tuple(
        slice(max(0, int(c - 70 / zoom)), int(c + 70 / zoom) + 1, 1 + int(4 / zoom)) for c in centre
    )
    background = np.median(_colours(picture[near]).reshape(-1, 3), axis=0)
    step = 1 + int(np.sqrt(region.area) / 25)
    step = step if region.image[::step, ::step].any() else 1
    head = (
        _colours(picture[region.slice][::step, ::step][region.image[::step, ::step]][None])
        - background
    )
    strengths = np.sort(np.abs(head[0]).max(axis=1))
    contrast = max(float(strengths[int(0.95 * len(strengths))]), 1e-12)

    around = _colours(around)
    if zoom < 0.8:
        around = cv2.GaussianBlur(around, (2 * round(0.8 / zoom) + 1,) * 2, 0.4 / zoom)
    view = crop_view(region, size_px, (top, left))
    flags = cv2.INTER_LINEAR if zoom < 0.8 else cv2.INTER_CUBIC
    crop = cv2.warpAffine(
        around, view, (size_px,) * 2, flags=flags, borderValue=background.tolist()
    )
    levels = np.column_stack([np.eye(3), -background]) / contrast
    return np.clip(cv2.transform(crop, levels), -3, 3)


def shown_crop(picture: np.ndarray, region: Any) -> np.ndarray:
    """Return an aligned head in its own colours, as 8-bit RGB for a person to look at."""
    box = widened(region.slice, round(2 * region.equivalent_diameter_area), picture.shape)
    view, size = crop_view(region, corner_yx=(box[0].start, box[1].start)), (CROP_PX, CROP_PX)
    crop = cv2.warpAffine(_colours(picture[box]), view, size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.normalize(crop, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)


def _colours(picture: np.ndarray) -> np.ndarray:
    picture = to_float(picture)
    return picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB)


def staining_of(crops: Sequence[np.ndarray]) -> str:
    """Return "stained", "unstained", or "" where the heads shine, as in fluorescence."""
    around = np.array(crops)[:, 24:72, 16:80]
    colours = np.median(around[:, 17:31, 19:45].mean(axis=(1, 2)), axis=0)
    greys = around.mean(axis=3)
    darkest, brightest = (np.median(extreme(greys, axis=(1, 2))) for extreme in (np.min, np.max))
    if colours.max() > 0.4 and darkest > -0.3:
        return ""
    # In grey, dye fills a head evenly, while an unstained one has a bright fringe.
    return (
        "stained"
        if colours.min() < -0.35 and (np.ptp(colours) > 0.12 or brightest < 0.2)
        else "unstained"
    )
