"""One pass over a video's pixels, which leaves small tables for the linker."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import cv2
import numpy as np

from napari_sperm.matching import match_points, nearby_pairs
from napari_sperm.models.preprocess import estimate_contrast, normalise
from napari_sperm.models.runtime import Network
from napari_sperm.tracking.detection import detect_heads
from napari_sperm.tracking.drift import background_shift_px, background_view
from napari_sperm.tracking.fields import thumbnail
from napari_sperm.tracking.spots import attach_detections, find_spots
from napari_sperm.tracking.tails import tail_activity

_PROBE_INTERVAL_S = 0.2  # between measurements of drift and of tails
_TAIL_LAGS_S = (0.06, 0.14)  # two, so that no beat frequency hides by aliasing
_SLOW_HEAD_REACH_PX = 8
_SPOT_REACH_PX = 40  # spots further from every detection are dropped, to save memory
_KEY_FRAMES_IN_FLIGHT = 2


@dataclass(frozen=True)
class Scan:
    """In the detector's pixels, with frames counted from the first one scanned."""

    spots: np.ndarray
    is_key_frame: np.ndarray
    likeness: np.ndarray  # of each frame to the one before it
    background_step_px: np.ndarray  # (y, x) into each frame; NaN where unknown
    sharpness: float  # of the heads; NaN if there are none


@dataclass
class _Frame:
    index: int
    picture: np.ndarray
    spots: np.ndarray
    heads: Future[np.ndarray] | None


def scan_frames(
    greys: Iterable[np.ndarray], n_frames: int, fps: float, key_step: int, network: Network
) -> Scan:
    """Scan float32 frames at the detector's scale. The detector runs beside the rest."""
    scanner = _Scanner(n_frames, fps, key_step)
    waiting: deque[_Frame] = deque()
    likeness, previous, contrast = np.ones(n_frames), None, 1.0
    is_key_frame = np.arange(n_frames) % key_step == 0
    is_key_frame[-1] = True
    with ThreadPoolExecutor(1) as detector:
        for index, grey in enumerate(greys):
            # Light may change slowly, and at once when the field does.
            if index % max(1, round(fps)) == 0 or likeness[index - 1] < 0.5:
                contrast = estimate_contrast(grey)
            picture = normalise(grey, contrast)
            heads = detector.submit(detect_heads, network, picture) if is_key_frame[index] else None
            waiting.append(_Frame(index, picture, find_spots(picture, index), heads))
            small = thumbnail(picture)
            if previous is not None:
                likeness[index] = np.einsum("i,i", small, previous)
            previous = small
            if len(waiting) > _KEY_FRAMES_IN_FLIGHT * key_step:
                scanner.take(waiting.popleft())
        for frame in waiting:
            scanner.take(frame)
    sharpness = float(np.median(scanner.sharpness)) if scanner.sharpness else np.nan
    return Scan(np.concatenate(scanner.spots), is_key_frame, likeness, scanner.steps_px, sharpness)


class _Scanner:
    """Finishes each frame, in order, once the detector has answered."""

    def __init__(self, n_frames: int, fps: float, key_step: int) -> None:
        self.spots: list[np.ndarray] = []
        self.steps_px = np.full((n_frames, 2), np.nan)
        self.sharpness: list[float] = []
        self._fps = fps
        self._lags = sorted({max(1, round(lag_s * fps)) for lag_s in _TAIL_LAGS_S})
        self._probe_step = key_step * max(1, round(_PROBE_INTERVAL_S * fps / key_step))
        self._recent: deque[_Frame] = deque(maxlen=self._lags[-1])
        self._since_key_frame: list[np.ndarray] = []
        self._heads_yx = np.empty((0, 2))
        self._last_probe: tuple[int, np.ndarray, np.ndarray] | None = None

    def take(self, frame: _Frame) -> None:
        if frame.heads is None:
            self._since_key_frame.append(frame.spots)
        else:
            heads = frame.heads.result()
            spots = attach_detections(frame.spots, heads, frame.index)
            if frame.index % self._probe_step == 0 or frame.index == len(self.steps_px) - 1:
                self._probe_background(frame, heads[heads[:, 4] > 0.2, :2])
                self._probe_heads(frame, spots)
            spots = np.concatenate([*self._since_key_frame, spots])
            nearby = np.concatenate([self._heads_yx, heads[:, :2]])
            self.spots.append(
                spots[np.unique(nearby_pairs(spots["yx"], nearby, _SPOT_REACH_PX)[0])]
            )
            self._since_key_frame, self._heads_yx = [], heads[:, :2]
        self._recent.append(frame)

    def _probe_background(self, frame: _Frame, heads_yx: np.ndarray) -> None:
        view = background_view(frame.picture)
        if self._last_probe:
            index, earlier, earlier_heads_yx = self._last_probe
            n_steps = frame.index - index
            shift_px = background_shift_px(earlier, view, earlier_heads_yx, n_steps / self._fps)
            if shift_px is not None:
                self.steps_px[index + 1 : frame.index + 1] = shift_px / n_steps
        self._last_probe = frame.index, view, heads_yx

    def _probe_heads(self, frame: _Frame, spots: np.ndarray) -> None:
        heads = np.flatnonzero((spots["score"] > 0) & spots["measured"])
        if not heads.size:
            return
        smooth = _soften(frame.picture)
        for lag in self._lags:
            if lag <= len(self._recent):
                earlier = self._recent[-lag]
                now, then = match_points(
                    spots["yx"][heads], earlier.spots["yx"], _SLOW_HEAD_REACH_PX
                )
                if now.size:
                    slow = heads[now]
                    activity = tail_activity(
                        smooth,
                        spots["yx"][slow],
                        _soften(earlier.picture),
                        earlier.spots["yx"][then],
                    )
                    spots["tail_activity"][slow] = np.fmax(spots["tail_activity"][slow], activity)
        self.sharpness.append(_sharpness(smooth, spots["yx"][heads]))


def _soften(picture: np.ndarray) -> np.ndarray:
    return cv2.GaussianBlur(picture, (3, 3), 0)


def _sharpness(picture: np.ndarray, heads_yx_px: np.ndarray) -> float:
    """Return the typical head's steepest slope, as a share of its contrast for each pixel."""
    patches = np.array([cv2.getRectSubPix(picture, (15, 15), yx[::-1]) for yx in heads_yx_px[:50]])
    slopes = np.hypot(*np.gradient(patches, axis=(1, 2))).max(axis=(1, 2))
    return float(np.median(slopes / np.abs(patches).max(axis=(1, 2)).clip(1e-6)))
