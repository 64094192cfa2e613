"""Turn the segmenter's outputs into a label for each head, and parts, at the image's own size."""

import cv2
import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from napari_sperm.models import layout
from napari_sperm.parts import Part
from napari_sperm.segmentation.prediction import touches_border

_MIN_CORE_PX2 = 6
# Of the typical area. Coarse heads are not classified, so only their size tells them from specks.
_MIN_FINE_SHARE, _MIN_COARSE_SHARE = 0.27, 0.42
_MAX_COARSE_PX2 = 1.5 * layout.COARSE_HEAD_PX**2  # three heads, at the working scale


def split_heads(logits: np.ndarray, threshold: float = 0.5) -> np.ndarray:
    """Label the heads at the working scale. Each grows from a core, which parts touching ones."""
    cutoff = np.log(threshold / (1 - threshold))
    is_head = logits[layout.HEAD] > cutoff
    n_blobs, blobs, boxes, _ = cv2.connectedComponentsWithStats(
        is_head.view(np.uint8), connectivity=4
    )
    heads, n_heads = np.zeros(is_head.shape, np.int32), 0
    for blob in range(1, n_blobs):
        left, top, width, height, _ = boxes[blob]
        box = np.s_[top : top + height, left : left + width]
        inside, core = blobs[box] == blob, logits[layout.CORE][box]
        cores, _ = ndimage.label(inside & (core > min(cutoff, 0)))
        areas = np.bincount(cores.ravel(), minlength=2)[1:]
        is_seed = areas >= max(_MIN_CORE_PX2, 0.12 * areas.max())
        seeds = np.concatenate([[0], np.cumsum(is_seed) * is_seed])[cores]
        if is_seed.any():
            pieces = watershed(-core, seeds, mask=inside) if is_seed.sum() > 1 else inside
            heads[box][inside] = pieces[inside] + np.int32(n_heads)
            n_heads += int(is_seed.sum())
    return heads


def full_size_masks(
    logits: np.ndarray, shape: tuple[int, ...], threshold: float, with_parts: bool
) -> tuple[np.ndarray, np.ndarray | None]:
    """Return labels and parts. Outlines come from resized logits, so they show no steps."""
    heads = split_heads(logits, threshold)
    labels = np.zeros(shape, np.int32)
    parts = _flagella(logits, shape) if with_parts else None
    step = np.divide(heads.shape, shape)
    areas, n_labels = np.bincount(heads.ravel())[1:], 0
    least_share = _MIN_FINE_SHARE if with_parts else _MIN_COARSE_SHARE
    least_area = least_share * np.median(areas) if areas.size else 0
    for head, tight in enumerate(ndimage.find_objects(heads), start=1):
        is_cut = touches_border(tight, heads.shape)
        is_debris = not with_parts and areas[head - 1] > _MAX_COARSE_PX2
        if is_debris or (areas[head - 1] < least_area and not is_cut):
            continue
        source = tuple(slice(max(0, s.start - 3), s.stop + 3) for s in tight)
        box = tuple(
            slice(max(0, int((s.start - 1) / k)), min(n, int((s.stop + 1) / k) + 1))
            for s, k, n in zip(tight, step, shape, strict=True)
        )
        shift = [
            (b.start + 0.5) * k - 0.5 - s.start for b, k, s in zip(box, step, source, strict=True)
        ]
        to_source = np.array([[step[1], 0, shift[1]], [0, step[0], shift[0]]])
        # Where heads touch, a pixel goes to the nearer one.
        own, others = heads[source] == head, (heads[source] != head) & (heads[source] > 0)
        claim = cv2.GaussianBlur(own - others.astype(np.float32), (5, 5), 0)
        layers = [logits[layout.HEAD][source], claim, *logits[layout.HEAD_PART][:, *source]]
        head_logit, claim, *part_logits = (
            cv2.warpAffine(
                layer,
                to_source,
                labels[box].shape[::-1],
                flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                borderMode=cv2.BORDER_REPLICATE,
            )
            for layer in layers
        )
        inside = (head_logit > np.log(threshold / (1 - threshold))) & (claim > 0)
        inside = ndimage.binary_fill_holes(inside) & (labels[box] == 0)
        if inside.any():
            n_labels += 1
            labels[box][inside] = n_labels
            if parts is not None:
                parts[box][inside] = np.argmax(part_logits, axis=0)[inside] + Part.ACROSOME
    return labels, parts


def _flagella(logits: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    neither, midpiece, tail = logits[layout.FLAGELLUM]
    is_flagellum, is_tail = (
        cv2.resize(margin, shape[::-1], interpolation=cv2.INTER_LINEAR) > 0
        for margin in (np.logaddexp(midpiece, tail) - neither, tail - midpiece)
    )
    return is_flagellum * (is_tail + np.uint8(Part.MIDPIECE))
