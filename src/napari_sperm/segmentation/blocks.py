"""Segment one picture block by block, so that memory grows with the masks alone."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage
from scipy.special import expit

from napari_sperm.models import layout
from napari_sperm.models.preprocess import estimate_contrast
from napari_sperm.models.runtime import Network
from napari_sperm.parts import Part
from napari_sperm.progress import Progress, part_of
from napari_sperm.segmentation.instances import full_size_masks
from napari_sperm.segmentation.owners import drop_stray_tails
from napari_sperm.segmentation.prediction import (
    Box,
    overlapping_boxes,
    predict_logits,
    within,
    working_picture,
)
from napari_sperm.segmentation.scale import working_zoom
from napari_sperm.segmentation.settings import SegmentationSettings

_BLOCK_PX = 1728  # at the working scale, where with its margins a block is 3 × 3 tiles
_MARGIN_PX = 96
_LARGEST_BLOCK_PX = 4400  # in the picture's own pixels
_CONTRAST_SAMPLES = 9


@dataclass
class PictureMasks:
    labels: np.ndarray
    parts: np.ndarray | None
    probability_pct: np.ndarray | None


def segment_picture(
    network: Network,
    picture: np.ndarray,
    head_length_px: float,
    settings: SegmentationSettings,
    progress: Progress,
    logits: np.ndarray | None = None,
) -> PictureMasks:
    """Return a picture's masks. `logits` are the whole picture's, if they are at hand."""
    zoom, resolves_parts = working_zoom(head_length_px)

    def masks_of(logits: np.ndarray, shape: tuple[int, ...]) -> PictureMasks:
        labels, parts = full_size_masks(logits, shape[:2], settings.head_threshold, resolves_parts)
        probability_pct = None
        if settings.probability_map:
            coarse_pct = np.round(100 * expit(logits[layout.HEAD])).astype(np.uint8)
            probability_pct = cv2.resize(coarse_pct, shape[1::-1])
        return PictureMasks(labels, parts, probability_pct)

    side_px = min(round(_BLOCK_PX / zoom), _LARGEST_BLOCK_PX)
    blocks = overlapping_boxes(picture.shape, side_px, round(_MARGIN_PX / zoom))
    if logits is None and len(blocks) == 1:
        logits = predict_logits(network, picture, zoom, progress)
    if logits is not None:
        masks = masks_of(logits, picture.shape)
        if masks.parts is not None:
            drop_stray_tails(masks.labels, masks.parts)
        return masks

    # One contrast for all blocks keeps an empty one from being stretched.
    sampled = blocks[:: -(-len(blocks) // _CONTRAST_SAMPLES)]
    contrasts = [estimate_contrast(working_picture(picture[read], zoom)) for _, read in sampled]
    contrast, shape = float(np.quantile(contrasts, 0.75)), picture.shape[:2]
    whole = PictureMasks(
        np.zeros(shape, np.uint16),
        np.zeros(shape, np.uint8) if resolves_parts else None,
        np.zeros(shape, np.uint8) if settings.probability_map else None,
    )
    n_labels = 0
    for done, (filled, read) in enumerate(blocks):
        report = part_of(progress, done, len(blocks))
        logits = predict_logits(network, picture[read], zoom, report, contrast)
        n_labels = _paste(masks_of(logits, picture[read].shape), whole, filled, read, n_labels)
    return whole


def _paste(block: PictureMasks, whole: PictureMasks, filled: Box, read: Box, n_labels: int) -> int:
    """Copy each head that reaches into the block's own part, unless a neighbour gave it."""
    own = within(filled, read)
    if n_labels + block.labels.max() > np.iinfo(whole.labels.dtype).max:
        whole.labels = whole.labels.astype(np.int32)
    if whole.probability_pct is not None and block.probability_pct is not None:
        whole.probability_pct[filled] = block.probability_pct[own]
    if whole.parts is not None and block.parts is not None:
        is_flagellum = (block.parts[own] >= Part.MIDPIECE) & (whole.labels[filled] == 0)
        np.copyto(whole.parts[filled], block.parts[own], where=is_flagellum)
    for label, box in enumerate(ndimage.find_objects(block.labels), start=1):
        if all(a.start < b.stop and b.start < a.stop for a, b in zip(box, own, strict=True)):
            inside, target = block.labels[box] == label, whole.labels[read][box]
            if (target[inside] > 0).mean() < 0.5:
                inside &= target == 0
                n_labels += 1
                target[inside] = n_labels
                if whole.parts is not None and block.parts is not None:
                    whole.parts[read][box][inside] = block.parts[box][inside]
    return n_labels
