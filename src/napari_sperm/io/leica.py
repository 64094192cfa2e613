"""Leica LIF files. Each series, and each tile of one, is a scene."""

from contextlib import ExitStack
from pathlib import Path

import liffile

from napari_sperm.io.metadata import scene_index
from napari_sperm.io.scenes import Scene
from napari_sperm.units import to_micrometres, to_seconds

_DESCRIPTION = "Data/Image/ImageDescription"
_X, _Y, _T = 1, 2, 4


def open_scene(path: Path, number: int | None, files: ExitStack) -> Scene:
    file = files.enter_context(liffile.LifFile(path))
    scenes = [
        (image, {"M": tile} if "M" in image.sizes else {})
        for image in file.images
        if isinstance(image, liffile.LifImage) and {"Y", "X"} <= image.sizes.keys()
        for tile in range(image.sizes.get("M", 1))
    ]
    image, tile = scenes[scene_index(number, len(scenes), path)]

    def step(dimension: int) -> tuple[float, str]:
        """A length runs from the first element to the last."""
        place = f"{_DESCRIPTION}/Dimensions/DimensionDescription[@DimID='{dimension}']"
        if (about := image.xml_element.find(place)) is None:
            return 0, ""
        n_steps = max(1, int(about.attrib["NumberOfElements"]) - 1)
        return abs(float(about.attrib["Length"])) / n_steps, about.get("Unit", "")

    x_um, y_um = (
        1e6 * length if unit == "m" else to_micrometres(length, unit)
        for length, unit in (step(_X), step(_Y))
    )
    interval_s = to_seconds(*step(_T)) or 0
    channels = image.xml_element.findall(f"{_DESCRIPTION}/Channels/ChannelDescription")
    channels.sort(key=lambda channel: int(channel.attrib["BytesInc"]))
    return Scene(
        len(scenes),
        {axis: length for axis, length in image.sizes.items() if axis not in ("M", "S")},
        lambda at: image.frame(out=None, **at, **tile),
        (x_um, y_um),
        lambda frame: frame * interval_s,
        # A channel has no name of its own, only its display colour.
        tuple(channel.get("LUTName") or str(index) for index, channel in enumerate(channels)),
    )
