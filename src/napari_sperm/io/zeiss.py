"""Zeiss CZI files."""

from contextlib import ExitStack
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from pylibCZIrw import czi

from napari_sperm.io.metadata import scene_index
from napari_sperm.io.scenes import Scene

_DIMENSIONS = "Metadata/Information/Image/Dimensions"


def open_scene(path: Path, number: int | None, files: ExitStack) -> Scene:
    file = files.enter_context(czi.open_czi(str(path)))
    # The header's width spans all scenes, so each scene's own rectangle is read.
    areas = sorted(file.scenes_bounding_rectangle_no_pyramid.items())
    areas = areas or [(None, file.total_bounding_rectangle_no_pyramid)]
    key, area = areas[scene_index(number, len(areas), path)]
    spans = file.total_bounding_box_no_pyramid
    sizes = {axis: stop - start for axis, (start, stop) in spans.items()}

    def read_plane(at: dict[str, int]) -> np.ndarray:
        plane = {axis: spans[axis][0] + index for axis, index in at.items()}
        picture = file.read(area, plane, key)
        return picture[..., 0] if picture.shape[2] == 1 else picture[..., 2::-1]  # from BGR

    about = ElementTree.fromstring(file.raw_metadata)

    def value(place: str, within: ElementTree.Element = about) -> float:
        return float(within.findtext(place) or 0)

    x_m, y_m = (value(f"Metadata/Scaling/Items/Distance[@Id='{axis}']/Value") for axis in "XY")
    interval_s = value(f"{_DIMENSIONS}/T/Positions/Interval/Increment")
    channels = about.findall(f"{_DIMENSIONS}/Channels/Channel")
    return Scene(
        len(areas),
        sizes | {"Y": area.h, "X": area.w},
        read_plane,
        (1e6 * x_m, 1e6 * y_m),
        lambda frame: frame * interval_s,
        tuple(channel.get("Name") or str(index) for index, channel in enumerate(channels)),
        tuple(value("EmissionWavelength", channel) or None for channel in channels),
    )
