"""Zeiss CZI files."""

from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from czifile import CziDirectoryEntryDV, CziFile, CziImage, CziSubBlockSegmentData

from napari_sperm.io.metadata import scene_index
from napari_sperm.io.scenes import Scene

_DIMENSIONS = "Metadata/Information/Image/Dimensions"
# Saved results name their image's axes in this order, whichever the file has.
_STACK_AXES = "TZCRIHVB"

type Tiles = dict[tuple[int, ...], list[CziDirectoryEntryDV]]
"""The stored pieces of each plane, by its indices along `_STACK_AXES`."""


def open_scene(path: Path, number: int | None, files: ExitStack) -> Scene:
    file = files.enter_context(CziFile(path, squeeze=False))
    keys = list(file.scenes)
    image = file.scenes[keys[scene_index(number, len(keys), path)]]
    height, width = image.sizes["Y"], image.sizes["X"]
    n_samples, tiles = image.pixeltype.samples, _tiles_by_plane(image)
    # The tile that was written last is the first to go when a file is cut short.
    _stored(file, max(image.directory_entries, key=lambda tile: tile.file_position)).data()

    def read_plane(at: dict[str, int]) -> np.ndarray:
        if pieces := tiles.get(tuple(at.get(axis, 0) for axis in _STACK_AXES)):
            plane = CziImage(file, tuple(pieces), roi=image.bbox, pixeltype=image.pixeltype)
            picture = plane.asarray().reshape(height, width, n_samples)
        else:  # as of a channel that was taken in only one plane of a z-stack
            picture = np.zeros((height, width, n_samples), image.dtype)
        return picture[..., 0] if n_samples == 1 else picture[..., :3]

    about = Element("ImageDocument") if file.xml_element is None else file.xml_element
    times_s = _frame_times_s(file, image, tiles, about)
    channels = about.findall(f"{_DIMENSIONS}/Channels/Channel")
    return Scene(
        len(keys),
        {axis: image.sizes.get(axis, 1) for axis in _STACK_AXES} | {"Y": height, "X": width},
        read_plane,
        image.mpp or (None, None),
        lambda frame: times_s[frame],
        tuple(channel.get("Name") or str(index) for index, channel in enumerate(channels)),
        tuple(float(channel.findtext("EmissionWavelength") or 0) or None for channel in channels),
    )


def _tiles_by_plane(image: CziImage) -> Tiles:
    """Index the tiles once, as czifile's own selection searches them all for each plane."""
    origin = dict(zip(image.dims, image.start, strict=True))
    tiles: Tiles = defaultdict(list)
    for tile in image.directory_entries:
        start = dict(zip(tile.dims, tile.start, strict=True))
        plane = tuple(start.get(axis, 0) - origin.get(axis, 0) for axis in _STACK_AXES)
        tiles[plane].append(tile)
    return tiles


def _stored(file: CziFile, tile: CziDirectoryEntryDV) -> CziSubBlockSegmentData:
    stored = tile.read_segment_data(file)
    if not isinstance(stored, CziSubBlockSegmentData):
        raise ValueError("a listed plane is deleted")
    return stored


def _frame_times_s(file: CziFile, image: CziImage, tiles: Tiles, about: Element) -> np.ndarray:
    """Return when each frame was taken. The stated interval is only what was asked for."""
    n_frames = image.sizes.get("T", 1)
    if n_frames == 1:
        return np.zeros(1)
    first_tiles: dict[int, CziDirectoryEntryDV] = {}
    for frame, *others in sorted(tiles):
        first_tiles.setdefault(frame, tiles[frame, *others][0])
    stamps = [_stored(file, tile).datetime for tile in first_tiles.values()]
    if len(stamps) == n_frames and None not in stamps:
        instants = np.array(stamps)
        if instants[-1] > instants[0]:
            return (instants - instants[0]) / np.timedelta64(1, "s")
    # Some programs stamp no plane, but attach one list of times for the whole file.
    listed_s = file.timestamps if file.header.attachment_directory_position else None
    if listed_s is not None and len(listed_s) == n_frames and listed_s[-1] > listed_s[0]:
        return listed_s
    interval_s = float(about.findtext(f"{_DIMENSIONS}/T/Positions/Interval/Increment") or 0)
    return np.arange(n_frames) * interval_s
