"""Read and write label images."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import tifffile

from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.recording import Calibration


def read_masks(path: str | PathLike[str]) -> Any:
    """Return a label image as (Y, X), or a stack of them as a lazy (T, Y, X) array."""
    path = Path(path)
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


def write_masks(masks: Any, calibration: Calibration, path: Path) -> None:
    """Write (Y, X) or (T, Y, X) masks, a frame at a time, with a type that ImageJ opens."""
    is_stack = len(masks.shape) == 3
    frames = range(masks.shape[0]) if is_stack else [...]
    top = max(int(np.max(masks[frame])) for frame in frames)
    dtype = np.uint8 if masks.dtype == np.uint8 else np.promote_types(np.min_scalar_type(top), "u2")
    size_um = calibration.pixel_size_um
    tifffile.imwrite(
        path,
        (np.asarray(masks[frame]).astype(dtype) for frame in frames),
        shape=tuple(masks.shape),
        dtype=dtype,
        photometric="minisblack",
        compression="zlib",
        compressionargs={"level": 1},
        resolution=(1e4 / size_um,) * 2 if size_um else None,
        resolutionunit="CENTIMETER" if size_um else None,
        metadata={"axes": "TYX" if is_stack else "YX"},
    )
