"""Read ImageJ's ROI sets as head labels."""

import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import roifile
from roifile import ROI_TYPE
from skimage.draw import ellipse, polygon

from napari_sperm.errors import InputError
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import empty_stack

_AREAS = (ROI_TYPE.POLYGON, ROI_TYPE.FREEHAND, ROI_TYPE.TRACED, ROI_TYPE.RECT, ROI_TYPE.OVAL)


def read_rois(path: Path, image: Recording) -> Any:
    """Return a label for each ROI of a .zip or .roi file, numbered from 1 in the file's order."""
    try:
        rois = roifile.roiread(path)
    except (ValueError, IndexError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"{path.name} is not an ImageJ ROI set, or is cut short.") from error
    frames: dict[int, np.ndarray] = {}
    for label, roi in enumerate(rois if isinstance(rois, list) else [rois], start=1):
        frame = (roi.t_position or roi.position) - 1 if image.n_frames > 1 else 0
        if roi.roitype not in _AREAS:
            raise InputError(f"{path.name}: ROI {roi.name} is a line or a point, not an outline.")
        inside = _inside(roi, image.frame_shape)
        if not inside.any() or not 0 <= frame < image.n_frames:
            raise InputError(
                f"{path.name}: ROI {roi.name} lies on no pixel or frame of this image."
            )
        frames.setdefault(frame, np.zeros(image.frame_shape, np.int32))[inside] = label
    if image.n_frames == 1:
        return frames.get(0, np.zeros(image.frame_shape, np.int32))
    stack = empty_stack((image.n_frames, *image.frame_shape), np.int32)
    for frame, labels in frames.items():
        stack[frame] = labels
    return stack


def _inside(roi: Any, shape: tuple[int, int]) -> np.ndarray:
    """ImageJ counts from a pixel's corner, and takes the pixels whose centres are inside."""
    inside = np.zeros(shape, bool)
    corners = np.array([[roi.top, roi.left], [roi.bottom, roi.right]])
    if roi.roitype == ROI_TYPE.OVAL:
        (y, x), (half_height, half_width) = corners.mean(axis=0) - 0.5, np.ptp(corners, axis=0) / 2
        inside[ellipse(y, x, half_height, half_width, shape)] = True
    elif roi.roitype == ROI_TYPE.RECT and not roi.composite:
        inside[tuple(slice(*span) for span in corners.clip(0).T)] = True
    else:
        for outline in roi.coordinates(multi=True):  # a composite ROI's inner ones are holes
            columns, rows = np.asarray(outline).T - 0.4999
            inside[polygon(rows, columns, shape)] ^= True
    return inside
