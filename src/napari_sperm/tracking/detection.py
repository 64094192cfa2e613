"""Find heads in a normalised frame with YOLOv8n, and the scale at which it sees them best."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from napari_sperm.matching import nearby_pairs
from napari_sperm.models import layout
from napari_sperm.models.preprocess import normalise, rescale, to_batch
from napari_sperm.models.runtime import Network

MIN_SCORE = 0.08
_SAME_HEAD_PX = 5.5
_TRIAL_ZOOMS = (1.0, 0.5, 0.25, 2.0, 0.125)
_TRIAL_SIDE_PX = 768
_SURE_SCORE = 0.4
_CLEAR_EVIDENCE, _CLEAR_ENLARGED_EVIDENCE = 0.24, 0.38
_DARK_HEAD_GAIN = np.float32(2)


def detect_heads(network: Network, picture: np.ndarray) -> np.ndarray:
    """Return a row for each head: y, x, box height, box width (all in pixels) and score."""
    maps = network(to_batch(picture, 1, layout.DETECTOR_SIZE_MULTIPLE_PX))[0]
    rows, columns = np.nonzero(maps[0] > np.log(MIN_SCORE / (1 - MIN_SCORE)))
    scores = 1 / (1 + np.exp(-maps[0, rows, columns]))
    logits = maps[1:, rows, columns].reshape(4, layout.DETECTOR_SIDE_BINS, len(rows))
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    left, top, right, bottom = np.arange(odds.shape[1]) @ odds / odds.sum(axis=1)
    boxes = layout.DETECTOR_STRIDE_PX * np.column_stack(
        [
            rows + (bottom - top + 1) / 2,
            columns + (right - left + 1) / 2,
            top + bottom,
            left + right,
        ]
    )
    boxes[:, :2] -= 0.5
    heads = _merge_duplicates(boxes, scores)
    return heads[(heads[:, :2] < np.add(picture.shape, 1)).all(axis=1)]


def _merge_duplicates(boxes: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Average the boxes of one head. Overlap would also merge the loose boxes of neighbours."""
    first, second, _ = nearby_pairs(boxes[:, :2], boxes[:, :2], _SAME_HEAD_PX)
    rank = np.argsort(np.argsort(-scores, kind="stable"))
    is_best = np.ones(len(boxes), bool)
    is_best[first[rank[second] < rank[first]]] = False
    sums = np.zeros((len(boxes), 5))
    weighted = np.column_stack([boxes, np.ones(len(boxes))]) * scores[:, None] ** 2
    np.add.at(sums, first, weighted[second])
    return np.column_stack([sums[:, :4] / sums[:, 4:], scores])[is_best]


def suited_to(network: Network, picture: np.ndarray, later: np.ndarray) -> Network:
    """Strengthen the detector's input if the heads that swim between two pictures are dark.

    In phase contrast, from which it learned most, a faint dark blob is debris.
    """
    rows, columns = detect_heads(network, picture)[:, :2].astype(int).T
    at = rows.clip(0, picture.shape[0] - 1), columns.clip(0, picture.shape[1] - 1)
    first, then = (cv2.blur(p, (7, 7))[at] for p in (picture, later))
    has_left = np.abs(then) < np.abs(first) / 2
    is_dark = np.sign(first[has_left]).sum() <= -2
    return (lambda batch: network(_DARK_HEAD_GAIN * batch)) if is_dark else network


def find_zoom(
    network: Network, read_frames: Callable[[int], list[np.ndarray]], stated: float | None
) -> float | None:
    """Return the zoom that gives heads their trained size, or None if no heads show at any.

    Some debris looks like heads at some zoom, so the `stated` one yields only to clear evidence.
    """
    needed = 0.0
    if stated:
        evidence, correction = _try_zoom(network, read_frames(1), stated)
        if evidence > 0.2 and 0.75 < correction < 1.33:
            return stated
        needed = max(_CLEAR_EVIDENCE, 1.5 * evidence)
    frames = read_frames(3)
    trials = {zoom: _try_zoom(network, frames[:2], zoom) for zoom in _TRIAL_ZOOMS}
    zoom = max(trials, key=lambda zoom: trials[zoom][0])
    evidence, correction = trials[zoom]
    for _ in range(3):
        if 0.9 < correction < 1.1:
            break
        zoom *= correction
        evidence, correction = _try_zoom(network, frames, zoom)
    if stated and zoom > stated:  # enlarged specks are the likeliest mistake
        needed = max(needed, _CLEAR_ENLARGED_EVIDENCE)
    return zoom if evidence > needed else None


def _try_zoom(network: Network, frames: Sequence[np.ndarray], zoom: float) -> tuple[float, float]:
    """Return the evidence for heads at this zoom, and the factor by which they are too small."""
    found = []
    for frame in frames:
        side_px = round(_TRIAL_SIDE_PX / zoom)
        top, left = (max(0, (length - side_px) // 2) for length in frame.shape)
        middle = frame[top : top + side_px, left : left + side_px]
        found.append(detect_heads(network, normalise(rescale(middle, zoom))))
    heads = np.concatenate(found)
    sure = heads[heads[:, 4] > _SURE_SCORE]
    if not len(sure):
        return 0.0, 1.0
    # Specks outnumber heads at too high a zoom, so sureness counts for more than number.
    sureness = (heads[:, 4] ** 3).sum() / (heads[:, 4].sum() + 2)
    correction = layout.DETECTOR_BOX_PX / float(np.median(sure[:, 2:4].mean(axis=1)))
    return float(sureness * np.exp(-(np.log(correction) ** 2))), correction
