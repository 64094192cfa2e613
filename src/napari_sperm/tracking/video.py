"""Track the cells of a video."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.models.layout import DETECTOR_PIXEL_SIZE_UM
from napari_sperm.models.preprocess import normalise, rescale, to_grey
from napari_sperm.models.runtime import Network, load_network
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import UNKNOWN_AXIS, Recording
from napari_sperm.tracking.detection import find_zoom, suited_to
from napari_sperm.tracking.fields import number_fields
from napari_sperm.tracking.scan import scan_frames
from napari_sperm.tracking.scan_linking import link_scan
from napari_sperm.tracking.settings import TrackingSettings
from napari_sperm.tracking.tracks import SCALE_TOLERANCE, WORKING_FPS, Tracks

MAX_WORKING_SIDE_PX = 8192
_MIN_WORKING_SIDE_PX = 24
_MIN_SHARPNESS = 0.17


def track(
    video: Recording, settings: TrackingSettings | None = None, progress: Progress = silent
) -> Tracks:
    """Detect heads with YOLOv8n, measure them in every frame, and link them.

    Notes
    -----
    Without a pixel size, the working scale is read from the image. The tracks are then as good,
    but they get no µm values and no grades.
    """
    settings = settings or TrackingSettings()
    video = as_video(video)
    frames, (top, left, bottom, right) = _frame_range(video, settings), _region(video, settings)
    channel = video.cell_channel(settings.channel)

    def read_grey(frame: int) -> np.ndarray:
        return to_grey(video.plane(frame, channel)[top:bottom, left:right])

    progress("Loading the detector", 0)
    model = open_model(ModelKind.DETECTOR, settings.model)
    detector = load_network(model, settings.device, spare_cores=1)
    shape = np.array([bottom - top, right - left])
    zoom, warnings = _choose_zoom(detector, read_grey, frames, shape, video, progress), []
    fps = video.calibration.fps or WORKING_FPS
    half_a_second = frames[[0, min(len(frames) - 1, max(1, round(fps / 2)))]].tolist()
    network = suited_to(detector, *(normalise(rescale(read_grey(f), zoom)) for f in half_a_second))

    def greys() -> Iterator[np.ndarray]:
        for done, frame in enumerate(frames.tolist()):
            progress("Detecting", done / len(frames))
            yield rescale(read_grey(frame), zoom)

    key_step = max(1, round(settings.detect_every_s * fps))
    scan = scan_frames(greys(), len(frames), fps, key_step, network)
    times_s = frames / fps if video.frame_times_s is None else video.frame_times_s[frames]
    background_speed_um_s = np.hypot(*scan.background_step_px.T) * DETECTOR_PIXEL_SIZE_UM * fps
    field_of_frame = number_fields(times_s, scan.likeness, background_speed_um_s)
    points = link_scan(scan, times_s, field_of_frame, fps, settings, progress)

    pixels_per_working = shape / np.round(shape * zoom)
    points[["y_px", "x_px"]] = (points[["y_px", "x_px"]] + 0.5) * pixels_per_working - 0.5
    points[["y_px", "x_px"]] += np.array([top, left])
    for pair in ["height_px", "width_px"], ["drift_y_px", "drift_x_px"]:
        points[pair] *= pixels_per_working
    if video.frame_times_s is not None:
        points["time_s"] = times_s[points["frame"]]
    points["frame"] += frames[0]
    if scan.sharpness < _MIN_SHARPNESS and len(points):
        warnings.append(
            "The heads look out of focus, so cells and tail beats may be missed. "
            "Refocus, or check the pixel size."
        )
    record = {
        "settings": settings.model_dump(mode="json"),
        "model": model.record(detector.weights),
        "zoom": round(zoom, 4),
        "frames": [int(frames[0]), int(frames[-1])],
        "frames_per_field": np.bincount(field_of_frame[field_of_frame >= 0]).tolist(),
    }
    return Tracks(
        points,
        video.calibration,
        float(shape.prod()),
        zoom * DETECTOR_PIXEL_SIZE_UM,
        record,
        tuple(warnings),
    )


def as_video(recording: Recording) -> Recording:
    """Read a plain stack's one unnamed axis as time: asking for tracks says that it is."""
    if "T" not in recording.axes and recording.axes.count(UNKNOWN_AXIS) == 1:
        recording = replace(recording, axes=recording.axes.replace(UNKNOWN_AXIS, "T"))
    if recording.n_frames < 2:
        recording.plane()  # an axis that may be time is the better thing to report
        if recording.sizes.get("Z", 1) > 1:
            as_time = recording.axes.replace("Z", "T")
            raise InputError(
                f"This is a z-stack. If its planes are frames, set the axes to {as_time}."
            )
        raise InputError("This is a single picture. Tracking needs a video or a stack of frames.")
    return recording


def _frame_range(video: Recording, settings: TrackingSettings) -> np.ndarray:
    frames = np.array(settings.frames_of(video.n_frames))
    if len(frames) < 2:
        raise InputError("Tracking needs two frames or more. Choose a longer range.")
    return frames


def _region(video: Recording, settings: TrackingSettings) -> list[int]:
    height, width = video.frame_shape
    region = np.clip(settings.region_px or (0, 0, height, width), 0, (height, width) * 2)
    if (region[2:] <= region[:2]).any():
        raise InputError(f"The region is empty, or lies outside the {width} × {height} px picture.")
    return region.tolist()


def _choose_zoom(
    network: Network,
    read_grey: Callable[[int], np.ndarray],
    frames: np.ndarray,
    shape: np.ndarray,
    video: Recording,
    progress: Progress,
) -> float:
    progress("Finding the scale", 0)
    pixel_size_um = video.calibration.pixel_size_um
    stated = None if pixel_size_um is None else pixel_size_um / DETECTOR_PIXEL_SIZE_UM
    if stated is not None:
        if (
            not _MIN_WORKING_SIDE_PX
            <= stated * shape.min()
            <= stated * shape.max()
            <= MAX_WORKING_SIDE_PX
        ):
            raise InputError(
                f"At {pixel_size_um:g} µm a pixel, the field is {shape[1] * pixel_size_um:.4g}"
                f" × {shape[0] * pixel_size_um:.4g} µm. Tracking takes sides of "
                f"{_MIN_WORKING_SIDE_PX * DETECTOR_PIXEL_SIZE_UM:g} to "
                f"{MAX_WORKING_SIDE_PX * DETECTOR_PIXEL_SIZE_UM:g} µm: check the pixel size."
            )
        stated = 1.0 if abs(stated - 1) < 0.04 else stated  # too close to be worth resampling

    def read_frames(count: int) -> list[np.ndarray]:
        return [
            read_grey(frames[round(share * (len(frames) - 1))]) for share in (0, 0.5, 0.9)[:count]
        ]

    found = find_zoom(network, read_frames, stated)
    if found is None or not found * shape.min() >= _MIN_WORKING_SIDE_PX:
        if shape.min() < _MIN_WORKING_SIDE_PX and stated is None:
            raise InputError(f"A picture of {shape[1]} × {shape[0]} px is too small to track in.")
        return stated or 1.0
    return stated if stated and 1 / SCALE_TOLERANCE < found / stated < SCALE_TOLERANCE else found
