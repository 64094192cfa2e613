"""The masks of one recording, as made by the segmenter or given by the user."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy import ndimage

from napari_sperm.errors import InputError
from napari_sperm.recording import Recording


@dataclass(frozen=True, eq=False)
class Segmentation:
    """Head labels and, where they are resolved, parts.

    Attributes
    ----------
    labels, parts
        (Y, X) arrays, or for a stack chunked and writable (T, Y, X) arrays.
    frames
        The frames of a stack that hold masks; None when any may.
    record
        How the masks were made: settings, model and scale.
    is_corrected
        Whether a person has changed the labels since.
    """

    labels: Any
    parts: Any = None
    frames: tuple[int, ...] | None = None
    record: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    is_corrected: bool = False

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self.labels, dtype)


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


def labelled_frames(
    image: Recording, masks: Segmentation
) -> Iterator[tuple[int, np.ndarray, tuple[float, float]]]:
    """Yield each frame's number, its labels, and the start and size of its share of the work."""
    shape = tuple(masks.labels.shape)
    expected = (image.n_frames, *image.frame_shape)
    if shape != expected and (shape != expected[1:] or image.n_frames > 1):
        wanted = expected if image.n_frames > 1 else expected[1:]
        raise InputError(
            f"The masks have the shape {shape}, but the image needs {wanted}. "
            "Choose the masks that belong to this image."
        )
    frames = masks.frames or range(image.n_frames)
    for done, frame in enumerate(frames):
        labels = np.asarray(masks.labels[frame] if len(shape) == 3 else masks.labels)
        yield frame, as_labels(labels), (done / len(frames), 1 / len(frames))


def as_labels(mask: np.ndarray) -> np.ndarray:
    """Return whole-number labels. A binary mask gets one for each of its blobs."""
    if mask.min() < 0 or (mask.dtype.kind == "f" and (mask != np.round(mask)).any()):
        raise InputError("Masks must hold whole numbers: 0 for background, and one for each head.")
    top = mask.max()
    if top in (1, 255, 65535) and ((mask == top) | (mask == 0)).all():
        return ndimage.label(mask, np.ones((3, 3)))[0]
    return mask if mask.dtype.kind in "iu" else mask.astype(np.int64)
