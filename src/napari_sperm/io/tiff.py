"""Plain, ImageJ and OME TIFF files, read plane by plane with their axes and calibration."""

import math
import struct
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import tifffile

from napari_sperm.errors import InputError
from napari_sperm.io.metadata import scene_index, square_pixel_um, timing
from napari_sperm.io.planes import LazyPlanes
from napari_sperm.limits import require_image_size
from napari_sperm.recording import UNKNOWN_AXIS, Calibration, Recording
from napari_sperm.units import to_micrometres, to_seconds

_OME_TYPES = ("uint8", "uint16", "uint32", "int8", "int16", "int32", "float32", "float64")


def read_tiff(path: Path, scene: int | None = None) -> Recording:
    try:
        tiff = tifffile.TiffFile(path)
        tiff.close()  # each read reopens it, so that the file is never held
        with _reopened(tiff):
            return _read(tiff, path, scene)
    except InputError:
        raise
    except Exception as error:  # tifffile and its codecs raise many types on damaged bytes
        raise _damaged(path) from error


def _damaged(path: Path) -> InputError:
    return InputError(f"{path.name} is cut short, damaged or not a TIFF. Copy or export it again.")


def _reopened(tiff: tifffile.TiffFile) -> tifffile.TiffFile:
    tiff.filehandle.open()
    return tiff


def _read(tiff: tifffile.TiffFile, path: Path, scene: int | None) -> Recording:
    _require_whole(tiff, path)
    # Outside OME, images of the first one's size are its frames, or others like it.
    like_first = [one for one in tiff.series if one.shape == tiff.series[0].shape]
    is_frames = not tiff.is_ome and like_first[0].shape == like_first[0].keyframe.shape
    scenes = tiff.series if tiff.is_ome else like_first[: 1 if is_frames else None]
    index = scene_index(scene, len(scenes), path)
    series = scenes[index]
    page = series.keyframe
    shape, axes = series.shape, series.axes
    pages: Any = series.pages
    require_image_size(page.imagelength, page.imagewidth, series.size // page.size)
    if alike := like_first[1:] * is_frames:
        # A stack that was written one frame at a time.
        pages = [one.pages[0] for one in (series, *alike)]
        shape, axes = (len(pages), *shape), UNKNOWN_AXIS + axes
    n_stack_axes = next(n for n in range(len(shape), -1, -1) if math.prod(shape[n:]) == page.size)
    plane_shape, offset = shape[n_stack_axes:], None if alike else series.dataoffset
    if offset is not None and offset + series.nbytes > tiff.filehandle.size:
        raise _damaged(path)

    def read_plane(number: int) -> np.ndarray:
        try:
            with _reopened(tiff):
                if offset is None:
                    plane = pages[number].asarray()
                else:  # also ImageJ's files over 4 GB, which index only their first plane
                    tiff.filehandle.seek(offset + number * page.nbytes)
                    plane = tiff.filehandle.read_array(
                        tiff.byteorder + series.dtype.char, page.size
                    )
        except Exception as error:
            raise _damaged(path) from error
        return plane.reshape(plane_shape)

    pixels = LazyPlanes(read_plane, shape[:n_stack_axes], plane_shape, series.dtype)
    axes = "".join(axis if axis in "TZCYXS" else UNKNOWN_AXIS for axis in axes)
    if tiff.is_imagej and axes.replace("S", "") == "ZYX":
        # ImageJ calls the pictures of any plain stack slices.
        imagej = tiff.imagej_metadata or {}
        axes = axes.replace(
            "Z", "T" if "finterval" in imagej else "Z" if "spacing" in imagej else "Q"
        )
    if "S" in axes and shape[axes.index("S")] > 4:
        axes = axes.replace("S", UNKNOWN_AXIS if "C" in axes else "C")
    calibration, channels, emission_nm, times_s = Calibration(), None, None, None
    if tiff.is_ome:
        about = ElementTree.fromstring(tiff.ome_metadata or "").findall(".//{*}Pixels")
        if index < len(about):
            calibration, times_s = _ome_calibration(about[index], path)
            channels, emission_nm = _ome_channels(about[index])
    elif tiff.is_imagej:
        calibration, channels = _imagej_metadata(tiff, path)
    if "C" not in axes or len(channels or ()) != shape[axes.index("C")]:
        channels = emission_nm = None
    scene = scene if len(scenes) > 1 else None
    return Recording(
        pixels, axes, calibration, channels, path, times_s, emission_nm, scene, len(scenes)
    )


def _require_whole(tiff: tifffile.TiffFile, path: Path) -> None:
    """Refuse a cut file, of which tifffile would return the first pages as if they were all."""
    last = tiff.pages[len(tiff.pages) - 1]
    tiff.filehandle.seek(tiff.pages.next_page_offset or 0)
    (next_page,) = struct.unpack(tiff.tiff.offsetformat, tiff.filehandle.read(tiff.tiff.offsetsize))
    data_end = max(map(sum, zip(last.dataoffsets, last.databytecounts, strict=True)))
    if next_page or data_end > tiff.filehandle.size:
        raise _damaged(path)


def _ome_calibration(
    pixels: ElementTree.Element, path: Path
) -> tuple[Calibration, np.ndarray | None]:
    sizes_um = []
    for name in "PhysicalSizeX", "PhysicalSizeY":
        size, unit = float(pixels.get(name, 0)), pixels.get(f"{name}Unit")
        is_placeholder = size == 1 and unit is None
        sizes_um.append(None if is_placeholder else to_micrometres(size, unit or "µm"))
    interval_s = to_seconds(
        float(pixels.get("TimeIncrement", 0)), pixels.get("TimeIncrementUnit", "s")
    )
    times_s = {
        int(plane.get("TheT", 0)): to_seconds(float(delta), plane.get("DeltaTUnit", "s")) or 0
        for plane in pixels.findall("{*}Plane")
        if (delta := plane.get("DeltaT"))
    }
    fps, uneven_s = 1 / interval_s if interval_s and interval_s > 0 else None, None
    # A stated increment is what was asked of the camera, and the planes' times what it did.
    if sorted(times_s) == list(range(int(pixels.get("SizeT", 0)))):
        measured_fps, uneven_s = timing(np.array([times_s[t] for t in sorted(times_s)]), fps or 0)
        fps = measured_fps or fps
    size_um = square_pixel_um(sizes_um[0], sizes_um[1], path)
    return Calibration().with_values(size_um, fps, "OME metadata"), uneven_s


def _ome_channels(pixels: ElementTree.Element) -> tuple[tuple[str, ...], tuple[float | None, ...]]:
    """Return the channels' names and emission wavelengths."""
    channels = pixels.findall("{*}Channel")
    lengths_um = (
        to_micrometres(float(c.get("EmissionWavelength", 0)), c.get("EmissionWavelengthUnit", "nm"))
        for c in channels
    )
    return (
        tuple(channel.get("Name") or str(index) for index, channel in enumerate(channels)),
        tuple(1000 * length_um if length_um else None for length_um in lengths_um),
    )


def _imagej_metadata(tiff: tifffile.TiffFile, path: Path) -> tuple[Calibration, tuple[str, ...]]:
    imagej = tiff.imagej_metadata or {}
    # ImageJ stores µ as an escape. Inches and centimetres come from a DPI tag, not a microscope.
    unit = str(imagej.get("unit", "")).replace("\\u00B5", "µ").replace("\\u00b5", "µ")
    width_um, height_um = (
        to_micrometres(1 / per_unit, unit) if per_unit else None
        for per_unit in tiff.pages.first.resolution
    )
    # `fps` is only the speed of playback.
    interval_s = to_seconds(float(imagej.get("finterval", 0)), imagej.get("tunit", "s"))
    calibration = Calibration().with_values(
        square_pixel_um(width_um, height_um, path),
        1 / interval_s if interval_s else None,
        "ImageJ metadata",
    )
    labels = imagej.get("Labels", [])
    names = [label.partition("\n")[0] for label in labels] if isinstance(labels, list) else []
    return calibration, tuple(names[: imagej.get("channels", 1)])


def write_ome_tiff(recording: Recording, path: Path) -> Path:
    size_um, fps = recording.calibration.pixel_size_um, recording.calibration.fps
    pixels = np.asarray(recording.pixels)
    metadata = {
        "axes": recording.axes,
        # A fixed id makes the same pixels give the same file.
        "UUID": "urn:uuid:00000000-0000-0000-0000-000000000000",
        "PhysicalSizeX": size_um,
        "PhysicalSizeY": size_um,
        "TimeIncrement": fps and 1 / fps,
        "Channel": recording.channels and {"Name": recording.channels},
    }
    tifffile.imwrite(
        path,
        pixels if pixels.dtype.name in _OME_TYPES else pixels.astype(np.float32),
        ome=True,
        photometric="rgb" if "S" in recording.axes else "minisblack",
        metadata={key: value for key, value in metadata.items() if value},
    )
    return path
