"""Read other tools' masks, and write label images."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.recording import Calibration, Recording
from napari_sperm.segmentation.masks import Segmentation, frame_of, given_masks, labelled_frames
from napari_sperm.segmentation.owners import fit_parts, part_owners

MASK_SUFFIXES = (".tif", ".tiff", ".png", ".json", ".zip", ".roi")


def read_masks(path: str | PathLike[str], image: Recording) -> Segmentation:
    """Open an image's masks: a label or binary image, an ImageJ ROI set or a labelme file."""
    path, parts = Path(path), None
    if path.suffix.lower() == ".json":
        from napari_sperm.io.labelme import read_labelme

        labels, parts = read_labelme(path, image.frame_shape)
    elif path.suffix.lower() in (".zip", ".roi"):
        from napari_sperm.io.imagej_rois import read_rois

        labels = read_rois(path, image)
    else:
        labels = read_label_image(path)
        beside = path.with_name("parts.tif")
        if path.name == "labels.tif" and beside.exists() and len(labels.shape) == 2:
            parts = read_label_image(beside).astype(np.uint8)
    masks = given_masks(labels, parts=parts, record={"given_in": path.name})
    labelled_frames(image, masks)
    if parts is not None:
        labelled_frames(image, Segmentation(parts))
        parts[:] = fit_parts(masks.labels, parts)
    return masks


def read_label_image(path: Path) -> Any:
    """Return a label image as (Y, X), or a stack of them as a lazy (T, Y, X) array."""
    if path.suffix.lower() in (".jpg", ".jpeg"):
        raise InputError(f"{path.name} is a JPEG, which alters label numbers. Use TIFF or PNG.")
    if path.suffix.lower() == ".png" and path.is_file():
        from napari_sperm.io.pictures import read_picture

        recording = read_picture(path, palette_as_numbers=True)
    else:
        recording = read(path)
    if "S" in recording.axes:
        colours = recording.plane()
        if recording.n_frames > 1 or (colours != colours[..., :1]).any():
            raise InputError(f"{path.name} is a colour picture. Masks need one number a pixel.")
        return colours[..., 0]
    return np.asarray(recording.pixels) if recording.axes == "YX" else recording.pixels


def write_segmentation(masks: Segmentation, calibration: Calibration, folder: Path) -> None:
    """Write `labels.tif` and, where they exist, the parts, their owners and the probabilities."""
    shape, size_um = tuple(masks.labels.shape), calibration.pixel_size_um
    n_frames = shape[0] if len(shape) == 3 else 1
    filled = set(masks.frames or range(n_frames))
    top = max(int(masks.at(frame)[0].max()) for frame in filled)
    label_type = np.promote_types(np.min_scalar_type(top), np.uint16)  # ImageJ opens these

    def write(name: str, read_frame: Callable[[int], np.ndarray], dtype: Any) -> None:
        frames = (
            read_frame(frame).astype(dtype, copy=False)
            if frame in filled
            else np.zeros(shape[1:], dtype)
            for frame in range(n_frames)
        )
        tifffile.imwrite(
            folder / name,
            frames,
            shape=shape,
            dtype=dtype,
            photometric="minisblack",
            compression="zlib",
            compressionargs={"level": 1},
            resolution=(1e4 / size_um,) * 2 if size_um else None,
            resolutionunit="CENTIMETER" if size_um else None,
            metadata={"axes": "TYX"[-len(shape) :]},
        )

    write("labels.tif", partial(frame_of, masks.labels), label_type)
    if masks.parts is not None:
        write("parts.tif", parts_of := partial(frame_of, masks.parts), np.uint8)
        write(
            "owners.tif", lambda f: part_owners(frame_of(masks.labels, f), parts_of(f)), label_type
        )
    if masks.probability_pct is not None:
        write("probability.tif", partial(frame_of, masks.probability_pct), np.uint8)
