"""Segment the heads of an image, or of each frame of a stack."""

from __future__ import annotations  # or inspecting a signature would look up unimported names

from typing import TYPE_CHECKING, Any

import numpy as np

from napari_sperm.limits import require_image_size
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.models.layout import FINE_HEAD_PX
from napari_sperm.models.runtime import Network, load_network
from napari_sperm.parts import TYPICAL_HEAD_LENGTH_UM
from napari_sperm.progress import Progress, part_of, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.blocks import segment_picture
from napari_sperm.segmentation.masks import Segmentation, empty_stack
from napari_sperm.segmentation.search import Trial, find_head_length
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.segmentation.track_ids import TrackNumbering

if TYPE_CHECKING:
    from napari_sperm.tracking.tracks import Tracks


def segment(
    image: Recording,
    settings: SegmentationSettings | None = None,
    progress: Progress = silent,
    tracks: Tracks | None = None,
) -> Segmentation:
    """Label each sperm head with U-Net++ and, at high magnification, the cells' parts.

    Notes
    -----
    On a stack, every frame from `first_frame` to `last_frame` is segmented by itself. A label
    follows its cell from frame to frame only if `tracks` are given: it is then the track's id.
    """
    settings = settings or SegmentationSettings()
    frames = settings.frames_of(image.n_frames)
    require_image_size(*image.frame_shape)
    picture = image.cell_picture(frames[0], settings.channel)
    progress("Loading the segmenter", 0)
    model = open_model(ModelKind.SEGMENTER, settings.model)
    network = load_network(model, settings.device)
    scale, warnings = _choose_scale(network, picture, image, settings, progress)

    is_stack = "T" in image.axes
    numbering = TrackNumbering(tracks) if tracks is not None and is_stack else None
    arrays: dict[str, Any] = {}
    has_heads = False
    for done, frame in enumerate(frames):
        picture = image.cell_picture(frame, settings.channel) if done else picture
        report, logits = part_of(progress, done, len(frames)), None if done else scale.logits
        masks = segment_picture(network, picture, scale.assumed_px, settings, report, logits)
        has_heads |= bool(masks.labels.any())
        if numbering:
            masks.labels = numbering.renumber(masks.labels, frame, scale.assumed_px)
        for name, array in vars(masks).items():
            if array is None or not is_stack:
                arrays[name] = array
                continue
            if not done:
                dtype = np.int32 if name == "labels" else array.dtype
                arrays[name] = empty_stack((image.n_frames, *array.shape), dtype)
            arrays[name][frame] = array
    if not has_heads:
        warnings.append("No heads were found. Check the focus, the channel and the pixel size.")
    record = {
        "settings": settings.model_dump(mode="json"),
        "model": model.record(network.weights),
        "head_length_px": round(scale.assumed_px, 2),
        "track_ids_below": numbering and numbering.first_untracked,
    }
    return Segmentation(
        **arrays,
        frames=tuple(frames) if is_stack else None,
        record=record,
        warnings=tuple(warnings),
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
