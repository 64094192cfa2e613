"""Turn what image files state into a calibration and a scene."""

import math
from pathlib import Path

import numpy as np

from napari_sperm.errors import InputError


def square_pixel_um(width_um: float | None, height_um: float | None, path: Path) -> float | None:
    if width_um and height_um and not math.isclose(width_um, height_um, rel_tol=0.01):
        raise InputError(
            f"{path.name} has pixels of {width_um:g} × {height_um:g} µm. "
            "Resample it to square pixels."
        )
    return width_um or None


def timing(times_s: np.ndarray, nominal_fps: float = 0) -> tuple[float | None, np.ndarray | None]:
    """Return the frame rate, and the frames' times if they are unevenly spaced."""
    times_s = times_s - times_s[:1]
    if len(times_s) < 2 or not times_s[-1] > 0:
        return nominal_fps or None, None
    frames = np.arange(len(times_s))
    # Files round timestamps, so up to half a frame off the grid still counts as even.
    for fps in nominal_fps, frames[-1] / times_s[-1]:
        if np.abs(times_s * fps - frames).max() < 0.5:
            return float(fps), None
    step_s = np.median(np.diff(times_s))
    return (float(1 / step_s), times_s) if step_s > 0 else (None, None)


def scene_index(scene: int | None, n_scenes: int, path: Path) -> int:
    if not 0 <= (scene or 0) < n_scenes:
        held = f"the scenes 0 to {n_scenes - 1}" if n_scenes > 1 else "one" if n_scenes else "none"
        raise InputError(f"{path.name} has no scene {scene or 0}: it holds {held}.")
    return scene or 0
