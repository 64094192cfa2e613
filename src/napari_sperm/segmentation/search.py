"""Find the size of the heads in a picture, by asking the segmenter at several scales."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage
from scipy.special import expit

from napari_sperm.models import layout
from napari_sperm.models.preprocess import normalise, rescale, to_grey
from napari_sperm.models.runtime import Network
from napari_sperm.progress import Progress
from napari_sperm.segmentation.instances import split_heads
from napari_sperm.segmentation.prediction import predict_logits
from napari_sperm.segmentation.scale import working_zoom

_SURE_EVIDENCE = 0.6
_MIN_EVIDENCE = 0.12
_TRIAL_LENGTHS_PX = (10.0, 25.0, 70.0, 200.0)
_LARGEST_GUESS_PX = 150.0
_TRIAL_SIDE_PX = 640
_TOLERANCE = 1.2
_LEAD = 1.1  # by which a scale must beat a likelier one


@dataclass(frozen=True)
class Trial:
    """What the segmenter saw when heads were taken to be `assumed_px` long."""

    assumed_px: float
    found_px: float
    evidence: float  # from 0 to 1
    logits: np.ndarray | None  # where the whole picture was seen

    @property
    def agrees(self) -> bool:
        return 1 / _TOLERANCE < self.found_px / self.assumed_px < _TOLERANCE

    @property
    def merit(self) -> float:
        return self.evidence * (1 if self.agrees else 0.5)


def try_length(network: Network, picture: np.ndarray, length_px: float) -> Trial:
    zoom = working_zoom(length_px)[0]
    shown = _busiest_part(picture, round(_TRIAL_SIDE_PX / zoom))
    logits = predict_logits(network, shown, zoom)
    evidence, found_px = 0.0, length_px
    heads = split_heads(logits)
    if boxes := ndimage.find_objects(heads):
        found = [
            _sureness_and_length(logits[:, *box], heads[box] == n) for n, box in enumerate(boxes, 1)
        ]
        sureness, lengths_px = np.transpose(found) / [[1], [zoom]]
        order = np.argsort(lengths_px)
        weights = np.cumsum((sureness**4 * lengths_px)[order])
        found_px = float(lengths_px[order][np.searchsorted(weights, weights[-1] / 2)])
        fit = np.exp(-(np.log(lengths_px / found_px) ** 2))
        # One blob is all that a crop holds, but in a field it may be any piece of debris.
        doubt = np.clip(max(picture.shape[:2]) / found_px / 12, 0.2, 1.2)
        # A sliver of a head at the border should not count as much as a whole one.
        sizes = np.minimum(lengths_px / found_px, 1) ** 2
        evidence = float((sureness**4 * fit * sizes).sum() / (sizes.sum() + doubt))
    return Trial(length_px, found_px, evidence, logits if shown.shape == picture.shape else None)


def _sureness_and_length(logits: np.ndarray, inside: np.ndarray) -> tuple[float, float]:
    head, core = (expit(logits[channel][inside]) for channel in (layout.HEAD, layout.CORE))
    m = cv2.moments(inside.view(np.uint8))
    variance = (
        (m["mu20"] + m["mu02"] + np.hypot(m["mu20"] - m["mu02"], 2 * m["mu11"])) / 2 / m["m00"]
    )
    return float(head.mean() * core.max()), max(4 * np.sqrt(variance), 1)


def find_head_length(
    network: Network, picture: np.ndarray, expected_px: float | None, progress: Progress
) -> Trial | None:
    """Return the trial that fits best, or None if no heads show at any scale."""
    shortest, longest = sorted(picture.shape[:2])
    # The likeliest scale goes first: a crop is filled by its cell, a field holds many.
    first_px = expected_px or (
        longest / 3 if longest < 300 else min(longest / 15, _LARGEST_GUESS_PX)
    )
    best = _refine(network, picture, try_length(network, picture, first_px))
    if best.evidence > _SURE_EVIDENCE and best.agrees:
        return best
    tried_px = [first_px, best.assumed_px]
    lengths_px = [length for length in _TRIAL_LENGTHS_PX if length < shortest]
    for done, length_px in enumerate(lengths_px):
        progress("Finding the scale", done / len(lengths_px))
        if _is_new(length_px, tried_px):
            trial = try_length(network, picture, length_px)
            if trial.evidence > 0.6 * best.evidence and _is_new(trial.found_px, tried_px):
                trial = _refine(network, picture, trial)
                tried_px.append(trial.assumed_px)
            if trial.merit > _LEAD * best.merit:
                best = trial
    return _refine(network, picture, best) if best.evidence > _MIN_EVIDENCE else None


def _is_new(length_px: float, tried_px: list[float]) -> bool:
    return all(not 0.78 < length_px / tried < 1.28 for tried in tried_px)


def _refine(network: Network, picture: np.ndarray, trial: Trial) -> Trial:
    for _ in range(2):
        if not trial.agrees:
            trial = try_length(network, picture, max(trial.found_px, 5))
    return trial


def _busiest_part(picture: np.ndarray, side_px: int) -> np.ndarray:
    if max(picture.shape[:2]) <= side_px:
        return picture
    zoom = min(1, 512 / max(picture.shape[:2]))
    step = max(1, int(0.25 / zoom))  # so that a huge picture is not copied whole
    energy = normalise(rescale(to_grey(picture[::step, ::step]), zoom * step)) ** 2
    window = max(1, round(side_px * zoom))
    sums = cv2.blur(energy, (window, window), borderType=cv2.BORDER_CONSTANT)
    centre = np.array(np.unravel_index(sums.argmax(), sums.shape)) / zoom
    limit = np.maximum(np.subtract(picture.shape[:2], side_px), 0)
    top, left = np.clip(centre - side_px / 2, 0, limit).astype(int)
    return picture[top : top + side_px, left : left + side_px]
