"""Segment the heads of an image, or of each frame of a stack."""

from typing import Any

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.card import open_model
from napari_sperm.models.layout import FINE_HEAD_PX
from napari_sperm.models.runtime import Network, load_network
from napari_sperm.parts import TYPICAL_HEAD_LENGTH_UM
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.instances import full_size_masks
from napari_sperm.segmentation.masks import Segmentation, empty_stack
from napari_sperm.segmentation.prediction import predict_logits
from napari_sperm.segmentation.scale import working_zoom
from napari_sperm.segmentation.search import Trial, find_head_length
from napari_sperm.segmentation.settings import SegmentationSettings

MAX_MEGAPIXELS = 100


def segment(
    image: Recording, settings: SegmentationSettings | None = None, progress: Progress = silent
) -> Segmentation:
    """Label each sperm head with U-Net++ and, at high magnification, the cells' parts.

    Notes
    -----
    On a stack, every frame from `first_frame` to `last_frame` is segmented by itself, so a label
    does not follow a cell from one frame to the next.
    """
    settings = settings or SegmentationSettings()
    frames = settings.frames_of(image.n_frames)
    channel = image.channel_for("brightfield", settings.channel)
    _require_size(image, 1.0)
    picture = image.plane(frames[0], channel)
    progress("Loading the segmenter", 0)
    model = open_model("segmenter", settings.model)
    network = load_network(model, settings.device)
    scale, warnings = _choose_scale(network, picture, image, settings, progress)
    zoom, resolves_parts = working_zoom(scale.assumed_px)
    _require_size(image, zoom)

    is_stack = "T" in image.axes
    labels: Any = empty_stack((image.n_frames, *image.frame_shape), np.int32) if is_stack else None
    parts: Any = empty_stack(labels.shape, np.uint8) if is_stack and resolves_parts else None
    n_heads = 0
    for done, frame in enumerate(frames):

        def report(step: str, share_done: float, done: int = done) -> None:
            progress(step, (done + share_done) / len(frames))

        logits = None if done else scale.logits
        if logits is None:
            picture = image.plane(frame, channel) if done else picture
            logits = predict_logits(network, picture, zoom, report)
        masks = full_size_masks(logits, image.frame_shape, settings.head_threshold, resolves_parts)
        n_heads += int(masks[0].max())
        if not is_stack:
            labels, parts = masks
            continue
        labels[frame] = masks[0]
        if resolves_parts:
            parts[frame] = masks[1]
    if not n_heads:
        warnings.append("No heads were found. Check the focus, the channel and the pixel size.")
    record = {
        "settings": settings.model_dump(mode="json"),
        "model": model.record(),
        "head_length_px": round(scale.assumed_px, 2),
    }
    return Segmentation(labels, parts, tuple(frames) if is_stack else None, record, tuple(warnings))


def _require_size(image: Recording, zoom: float) -> None:
    height, width = image.frame_shape
    if height * width * zoom**2 > MAX_MEGAPIXELS * 1e6:
        enlarged = f", enlarged {zoom:.1f} times for its small heads," if zoom > 1 else ""
        raise InputError(
            f"The image of {width} × {height} px{enlarged} is over the limit of "
            f"{MAX_MEGAPIXELS} megapixels. Crop it into fields."
        )


def _choose_scale(
    network: Network,
    picture: np.ndarray,
    image: Recording,
    settings: SegmentationSettings,
    progress: Progress,
) -> tuple[Trial, list[str]]:
    if settings.head_length_px:
        return Trial(settings.head_length_px, settings.head_length_px, 1, None), []
    pixel_size_um = image.calibration.pixel_size_um
    expected_px = TYPICAL_HEAD_LENGTH_UM / pixel_size_um if pixel_size_um else None
    is_plausible = expected_px is not None and 3 <= expected_px <= 2 * min(picture.shape[:2])
    progress("Finding the scale", 0)
    best = find_head_length(network, picture, expected_px if is_plausible else None, progress)
    if best is None:
        length_px = expected_px if expected_px and is_plausible else FINE_HEAD_PX
        return Trial(length_px, length_px, 0, None), [
            "No scale fits this image well, so check its masks. Setting the head length may help."
        ]
    if pixel_size_um and not 0.55 < best.found_px * pixel_size_um / TYPICAL_HEAD_LENGTH_UM < 1.8:
        return best, [
            f"At {pixel_size_um:g} µm a pixel these heads are {best.found_px * pixel_size_um:.3g} "
            "µm long, where human ones are 4 to 5. Check the pixel size."
        ]
    return best, []
