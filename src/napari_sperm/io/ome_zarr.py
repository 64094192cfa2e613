"""OME-Zarr folders, at full resolution. Each series or field of a well is a scene."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import zarr

from napari_sperm.io.metadata import scene_index
from napari_sperm.io.scenes import Scene
from napari_sperm.units import to_micrometres, to_seconds

_LETTERS = {"time": "T", "channel": "C"}


def open_scene(path: Path, number: int | None, files: ExitStack) -> Scene:
    images = list(_images(zarr.open_group(path.resolve(), mode="r")))
    group, about = images[scene_index(number, len(images), path)]
    pyramid = about["multiscales"][0]
    level = pyramid["datasets"][0]
    array = group[level["path"]]
    # Before version 0.4, axes were plain names or always these five.
    axes = [a if isinstance(a, dict) else {"name": a} for a in pyramid.get("axes", "tczyx")]
    letters = [_LETTERS.get(axis.get("type", ""), axis["name"].upper()) for axis in axes]
    scale = np.ones(len(axes))
    for owner in level, pyramid:
        for transform in owner.get("coordinateTransformations", ()):
            scale *= transform.get("scale", 1)
    steps = {
        letter: (float(step), axis.get("unit") or "")
        for letter, step, axis in zip(letters, scale, axes, strict=True)
    }
    sizes = dict(zip(letters, array.shape, strict=True))

    def read_plane(at: dict[str, int]) -> np.ndarray:
        picture = array[tuple(slice(None) if a in "YX" else at.get(a, 0) for a in letters)]
        return picture if letters.index("Y") < letters.index("X") else picture.T

    channels = about.get("omero", {}).get("channels", ())
    return Scene(
        len(images),
        sizes,
        read_plane,
        (to_micrometres(*steps["X"]), to_micrometres(*steps["Y"])),
        lambda frame: frame * (to_seconds(*steps.get("T", (0, ""))) or 0),
        tuple(channel.get("label") or str(index) for index, channel in enumerate(channels)),
    )


def _images(group: Any) -> Iterator[tuple[Any, dict[str, Any]]]:
    about = group.attrs.get("ome") or dict(group.attrs)  # version 0.5 nests its keys
    if "multiscales" in about:
        yield group, about
        return
    for name in sorted(group.group_keys(), key=lambda n: (len(re.sub(r"\D", "", n)), n)):
        yield from _images(group[name])
