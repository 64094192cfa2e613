"""Nikon ND2 files. Stage positions are their scenes."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import nd2
import numpy as np

from napari_sperm.io.metadata import scene_index
from napari_sperm.io.scenes import Scene


def open_scene(path: Path, number: int | None, files: ExitStack) -> Scene:
    file = files.enter_context(nd2.ND2File(path))
    sizes = dict(file.sizes)
    n_scenes, is_colour = sizes.pop("P", 1), bool(sizes.pop("S", 0))
    position = scene_index(number, n_scenes, path)
    loops = {axis: length for axis, length in file.sizes.items() if axis not in "CYXS"}

    def frame_number(at: dict[str, int]) -> int:
        index = [position if axis == "P" else at.get(axis, 0) for axis in loops]
        return int(np.ravel_multi_index(index, list(loops.values()))) if loops else 0

    def read_plane(at: dict[str, int]) -> np.ndarray:
        frame = file.read_frame(frame_number(at))
        picture = frame[at["C"]] if "C" in at else frame
        return picture[..., ::-1] if is_colour else picture  # colour cameras store BGR

    def time_s(frame: int) -> float:
        about: Any = file.frame_metadata(frame_number({"T": frame}))
        return 0 if file.is_legacy else about.channels[0].time.relativeTimeMs / 1000

    channels = file.metadata.channels or []
    # An uncalibrated objective reports 1 µm.
    is_calibrated = bool(channels) and channels[0].volume.axesCalibrated[0]
    return Scene(
        n_scenes,
        sizes,
        read_plane,
        file.voxel_size()[:2] if is_calibrated else (None, None),
        time_s,
        tuple(channel.channel.name for channel in channels),
        tuple(channel.channel.emissionLambdaNm for channel in channels),
    )
