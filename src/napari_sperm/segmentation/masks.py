"""The masks of one recording, as made by the segmenter or given by the user."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy import ndimage
from skimage.measure import regionprops

from napari_sperm.errors import InputError
from napari_sperm.recording import Recording


@dataclass(frozen=True, eq=False)
class Segmentation:
    """Head labels and, where they are resolved, parts.

    Attributes
    ----------
    labels, parts
        (Y, X) arrays, or for a stack chunked and writable (T, Y, X) arrays.
    probability_pct
        Each pixel's probability of belonging to a head, if the settings asked for it.
    frames
        The frames of a stack that hold masks; None when any may.
    record
        How the masks were made: settings, model and scale.
    is_corrected
        Whether a person has changed the labels since.
    """

    labels: Any
    parts: Any = None
    probability_pct: Any = None
    frames: tuple[int, ...] | None = None
    record: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    is_corrected: bool = False

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self.labels, dtype)

    def at(self, frame: int) -> tuple[np.ndarray, np.ndarray | None]:
        """Return one frame's labels and parts."""
        parts = None if self.parts is None else frame_of(self.parts, frame)
        return frame_of(self.labels, frame), parts


def frame_of(masks: Any, frame: int) -> np.ndarray:
    return np.asarray(masks[frame] if len(masks.shape) == 3 else masks)


def empty_stack(shape: tuple[int, ...], dtype: Any) -> Any:
    """Return a (T, Y, X) array of zeros that takes memory only for what is written, compressed."""
    import zarr

    return zarr.zeros(shape, chunks=(1, *shape[1:]), dtype=dtype)


def writable(masks: Any, dtype: Any, frames: tuple[int, ...] | None = None) -> Any:
    """Copy masks into memory for editing. Of a stack, only `frames` are read."""
    if len(masks.shape) == 2:
        return np.array(masks, dtype)
    stack = empty_stack(masks.shape, dtype)
    for frame in frames or range(masks.shape[0]):
        stack[frame] = np.asarray(masks[frame])
    return stack


def labelled_frames(image: Recording, masks: Segmentation) -> Sequence[int]:
    """Return the frames that may hold masks. Refuse masks of another image."""
    shape = tuple(masks.labels.shape)
    expected = (image.n_frames, *image.frame_shape)
    if shape != expected and (shape != expected[1:] or image.n_frames > 1):
        wanted = expected if image.n_frames > 1 else expected[1:]
        raise InputError(
            f"The masks have the shape {shape}, but the image needs {wanted}. "
            "Choose the masks that belong to this image."
        )
    return masks.frames or range(image.n_frames)


def label_regions(labels: np.ndarray) -> tuple[np.ndarray, list[Any]]:
    """Return the label numbers and their regions, without work for the numbers left unused."""
    if labels.max() < 1_000_000:
        regions = regionprops(labels)
        return np.array([region.label for region in regions], np.int64), regions
    numbers = np.union1d(labels, [0])
    return numbers[1:].astype(np.int64), regionprops(np.searchsorted(numbers, labels))


def as_labels(mask: np.ndarray) -> np.ndarray:
    """Return whole-number labels. A binary mask gets one for each of its blobs."""
    if mask.min() < 0 or (mask.dtype.kind == "f" and (mask != np.round(mask)).any()):
        raise InputError("Masks must hold whole numbers: 0 for background, and one for each head.")
    top = mask.max()
    if top in (1, 255, 65535) and ((mask == top) | (mask == 0)).all():
        return ndimage.label(mask, np.ones((3, 3)))[0]
    return mask if mask.dtype.kind in "iu" else mask.astype(np.int64)


def given_masks(labels: Any, **about: Any) -> Segmentation:
    """Take another tool's (Y, X) or (T, Y, X) masks, as a copy that can be edited."""
    if len(labels.shape) == 2:
        return Segmentation(np.array(as_labels(np.asarray(labels)), label_type(labels)), **about)
    if len(labels.shape) != 3:
        raise InputError(f"Masks need the axes YX or TYX, but these have the shape {labels.shape}.")
    stack = empty_stack(labels.shape, label_type(labels))
    for frame in range(labels.shape[0]):
        stack[frame] = as_labels(np.asarray(labels[frame]))
    return Segmentation(stack, **about)


def label_type(labels: Any) -> type:
    """Return a type that holds these labels, with room for new ones."""
    return np.int32 if np.can_cast(labels.dtype, np.int32) else np.int64
