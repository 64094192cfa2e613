"""What the readers of microscopes' own formats share: one scene, read plane by plane."""

import math
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from napari_sperm.errors import EXPECTED_ERRORS, InputError
from napari_sperm.io.metadata import square_pixel_um, timing
from napari_sperm.io.planes import LazyPlanes
from napari_sperm.limits import require_image_size
from napari_sperm.recording import UNKNOWN_AXIS, Calibration, Recording


@dataclass(frozen=True)
class Scene:
    """One image of a file, as its reader describes it."""

    n_scenes: int
    sizes: dict[str, int]  # by the reader's axis letters, without colour samples
    read_plane: Callable[[dict[str, int]], np.ndarray]  # (Y, X), or (Y, X, 3) in RGB order
    pixel_xy_um: tuple[float | None, float | None]
    time_s: Callable[[int], float]  # of a frame; always 0 where the file does not say
    channels: tuple[str, ...] = ()
    emission_nm: tuple[float | None, ...] | None = None


type SceneOpener = Callable[[Path, int | None, ExitStack], Scene]
"""Describes a scene. What it enters into the stack stays open while the pixels are in use."""


def read_scene(open_scene: SceneOpener, kind: str, path: Path, number: int | None) -> Recording:
    with ExitStack() as files, _naming_damage(path, kind):
        scene = open_scene(path, number, files)
        stacked = {a: n for a, n in scene.sizes.items() if a not in "YX" and n > 1}
        shape = tuple(stacked.values())
        require_image_size(scene.sizes["Y"], scene.sizes["X"], math.prod(shape))

        def read_plane(index: int) -> np.ndarray:
            at = dict(zip(stacked, map(int, np.unravel_index(index, shape)), strict=True))
            with _naming_damage(path, kind):
                return np.array(scene.read_plane(at))  # a copy outlives a mapped file

        last = read_plane(math.prod(shape) - 1)  # which a file that is cut short lacks
        fps, times_s = timing(np.array([scene.time_s(t) for t in range(stacked.get("T", 0))]))
        pixels = LazyPlanes(read_plane, shape, last.shape, last.dtype)
        weakref.finalize(pixels, files.pop_all().close)
    axes = "".join(axis if axis in tuple("TZC") else UNKNOWN_AXIS for axis in stacked)
    size_um = square_pixel_um(*scene.pixel_xy_um, path)
    is_named = len(scene.channels) == stacked.get("C", 1)
    return Recording(
        pixels,
        axes + "YXS"[: last.ndim],
        Calibration().with_values(size_um, fps, f"{kind} metadata"),
        scene.channels if is_named else None,
        path,
        times_s,
        scene.emission_nm if is_named else None,
        number if scene.n_scenes > 1 else None,
        scene.n_scenes,
    )


@contextmanager
def _naming_damage(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each library has its own types for damaged bytes
        if isinstance(error, EXPECTED_ERRORS) and not isinstance(error, OSError):
            raise
        raise InputError(
            f"{path.name} is cut short, damaged or not {kind} ({error}). Copy or export it again."
        ) from error
