"""Open any supported file, or a folder of numbered frames, as a `Recording`."""

import re
from importlib import import_module
from os import PathLike
from pathlib import Path

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.io.metadata import scene_index
from napari_sperm.io.planes import LazyPlanes
from napari_sperm.io.scenes import read_scene
from napari_sperm.recording import Recording

VIDEO_SUFFIXES = (".avi", ".mp4", ".m4v", ".mov", ".wmv", ".mkv")
TIFF_SUFFIXES = (".tif", ".tiff")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")
_SCENE_READERS = {
    ".czi": ("zeiss", "CZI"),
    ".nd2": ("nikon", "ND2"),
    ".lif": ("leica", "LIF"),
    ".zarr": ("ome_zarr", "OME-Zarr"),
}
STILL_SUFFIXES = (*TIFF_SUFFIXES, *PICTURE_SUFFIXES, *_SCENE_READERS)
SUFFIXES = VIDEO_SUFFIXES + STILL_SUFFIXES


def read(
    path: str | PathLike[str],
    pixel_size_um: float | None = None,
    fps: float | None = None,
    axes: str | None = None,
    scene: int | None = None,
    z_plane: int | None = None,
) -> Recording:
    """Open a video, a microscope's file, a picture or a folder of numbered frames.

    Parameters
    ----------
    path
        The file or folder. Stacks are read frame by frame, when a frame is needed.
    pixel_size_um, fps
        The calibration. They replace what the file states.
    axes
        A letter for each dimension, such as "TYX", where the file names none or the wrong ones.
    scene
        Which image to take, from 0, where the file holds several (see `n_scenes`).
    z_plane
        Which plane of a z-stack to analyse, from 0. By default it is the sharpest.

    Notes
    -----
    A video's own frame rate is its playback rate. Give `fps` for slow-motion recordings.
    """
    path = Path(path)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    recording = _read_file(path, scene)
    scene_index(scene, recording.n_scenes, path)
    return recording.with_options(pixel_size_um, fps, axes, z_plane)


def image_files(
    folder: Path, suffixes: tuple[str, ...] = TIFF_SUFFIXES + PICTURE_SUFFIXES
) -> list[Path]:
    """List a folder's images, without the hidden copies that macOS leaves."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in suffixes and not path.name.startswith(".")
    )


def _read_file(path: Path, scene: int | None) -> Recording:
    """Each reader is imported when it is needed, as together they take a second."""
    suffix = path.suffix.lower()
    if suffix in _SCENE_READERS:
        module, kind = _SCENE_READERS[suffix]
        return read_scene(import_module(f"napari_sperm.io.{module}").open_scene, kind, path, scene)
    if path.is_dir():
        return _read_frame_folder(path)
    if suffix in VIDEO_SUFFIXES:
        from napari_sperm.io.video import read_video

        return read_video(path)
    if suffix in TIFF_SUFFIXES:
        from napari_sperm.io.tiff import read_tiff

        return read_tiff(path, scene)
    if suffix in PICTURE_SUFFIXES:
        from napari_sperm.io.pictures import read_picture

        return read_picture(path)
    raise InputError(f"{path.name} is of a type that cannot be read. Use {', '.join(SUFFIXES)}.")


def _read_frame_folder(folder: Path) -> Recording:
    numbers, paths = _number_frames(folder)
    first = read(paths[0])
    if set(first.axes) - set("CYXS") or first.n_scenes > 1:
        raise InputError(f"{folder.name} holds stacks, not single frames. Open its files instead.")

    def read_frame(index: int) -> np.ndarray:
        pixels = np.asarray(read(paths[index]).pixels)
        if (pixels.shape, pixels.dtype) != (first.pixels.shape, first.pixels.dtype):
            raise InputError(f"{paths[index].name} differs from {paths[0].name} in size or depth.")
        return pixels

    steps = np.diff(numbers)
    if len(set(steps)) > 1:
        gap = int(np.argmax(steps > steps.min()))
        raise InputError(
            f"Frames are missing between {paths[gap].name} and {paths[gap + 1].name}. "
            "Restore them, or number the frames evenly."
        )
    pixels = LazyPlanes(read_frame, (len(paths),), first.pixels.shape, first.pixels.dtype)
    return Recording(pixels, "T" + first.axes, first.calibration, first.channels, folder)


def _number_frames(folder: Path) -> tuple[list[int], list[Path]]:
    """Order the files by the one number in which their names differ."""
    paths = image_files(folder)
    if not paths:
        raise InputError(f"{folder} holds no TIFF, PNG, JPEG or BMP frames.")
    pieces = [re.split(r"(\d+)", path.stem.lower()) for path in paths]
    varying = [i for i, column in enumerate(zip(*pieces, strict=False)) if len(set(column)) > 1]
    if len(paths) == 1:
        return [0], paths
    if len({len(name) for name in pieces}) == 1 and len(varying) == 1 and varying[0] % 2:
        by_number = {int(name[varying[0]]): p for name, p in zip(pieces, paths, strict=True)}
        if len(by_number) == len(paths):
            return sorted(by_number), [by_number[number] for number in sorted(by_number)]
    raise InputError(
        f"The images in {folder.name} ({paths[0].name} to {paths[-1].name}) are not one series of "
        "numbered frames. Keep one series in the folder, or name the files one by one."
    )
