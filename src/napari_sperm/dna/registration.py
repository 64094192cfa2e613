"""Bring a fluorescence picture into register with the head masks."""

from dataclasses import dataclass

import cv2
import numpy as np

from napari_sperm.models.preprocess import estimate_background

_MIN_PEAK_TO_NOISE = 6.0
_MAX_RIVAL_SHARE = 0.8


@dataclass(frozen=True)
class Registration:
    shift_yx_px: tuple[float, float]  # of the fluorescence against the masks
    is_doubtful: bool


def register(
    is_head: np.ndarray, fluorescence: np.ndarray, head_px: float, max_shift_px: int
) -> Registration:
    """Find the shift at which most of the glow falls on heads."""
    if not max_shift_px or not is_head.any():
        return Registration((0.0, 0.0), False)
    flat = fluorescence - estimate_background(fluorescence, max(8, round(head_px)))
    flat = cv2.GaussianBlur(flat, (0, 0), max(0.7, head_px / 20))
    noise = max(1.48 * float(np.median(np.abs(flat[::3, ::3]))), 1e-3 * float(flat.max()), 1e-12)
    # Levelling the brightness lets faint negative cells vote, and keeps one speck from ruling.
    glow = np.arcsinh(flat / (3 * noise))
    glow -= np.median(glow[::3, ::3])
    padded = cv2.copyMakeBorder(glow, *[max_shift_px] * 4, cv2.BORDER_CONSTANT)
    overlap = cv2.matchTemplate(padded, is_head.astype(np.float32), cv2.TM_CCORR)
    overlap -= np.median(overlap)
    peak = np.unravel_index(overlap.argmax(), overlap.shape)
    top = overlap[peak]
    if top < 0.15 * is_head.sum() and top < _MIN_PEAK_TO_NOISE * np.median(np.abs(overlap)) * 1.48:
        return Registration((0.0, 0.0), False)  # nothing glows, so there is nothing to misplace
    rows, columns = np.indices(overlap.shape)
    is_far = np.hypot(rows - peak[0], columns - peak[1]) > 0.7 * head_px
    at_limit = not all(0 < index < 2 * max_shift_px for index in peak)
    if at_limit or overlap[is_far].max(initial=0) > _MAX_RIVAL_SHARE * top:
        return Registration((0.0, 0.0), bool(overlap[max_shift_px, max_shift_px] < 0.7 * top))
    weights = np.maximum(overlap - 0.9 * top, 0) * ~is_far
    y_px, x_px = (np.average(index, weights=weights) - max_shift_px for index in (rows, columns))
    return Registration((round(float(y_px), 2), round(float(x_px), 2)), False)


def undo_shift(fluorescence: np.ndarray, registration: Registration) -> np.ndarray:
    """Return the picture in register, with NaN where it does not reach."""
    y_px, x_px = registration.shift_yx_px
    if not (y_px or x_px):
        return fluorescence
    back = np.array([[1, 0, -x_px], [0, 1, -y_px]])
    return cv2.warpAffine(fluorescence, back, fluorescence.shape[::-1], borderValue=np.nan)
