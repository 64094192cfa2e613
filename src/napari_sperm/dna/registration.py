"""Bring a fluorescence picture into register with the head masks."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.preprocess import estimate_background

_HEAD_PX = 10  # pictures are reduced until a head is this long
_MIN_PEAK_TO_NOISE = 6.0
_MAX_RIVAL_SHARE = 0.85


@dataclass(frozen=True)
class Registration:
    shift_yx_px: tuple[float, float] = (0.0, 0.0)  # of the fluorescence against the masks
    is_doubtful: bool = False


def resize_to(picture: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Undo a different binning."""
    if picture.shape == shape:
        return picture
    binning = np.divide(shape, picture.shape)
    binning = np.maximum(binning, 1 / binning)
    if np.ptp(binning) > 0.02 or abs(binning[0] - round(binning[0])) > 0.02:
        raise InputError(
            f"The fluorescence picture ({picture.shape[1]} × {picture.shape[0]} px) does not cover "
            f"the same field as the cells' picture ({shape[1]} × {shape[0]} px)."
        )
    return cv2.resize(picture, shape[::-1], interpolation=cv2.INTER_LINEAR)


def in_noise_units(picture: np.ndarray, block_px: int = 24) -> np.ndarray:
    """Return a float32 picture above its background, in units of its noise."""
    flat = cv2.GaussianBlur(picture - estimate_background(picture, block_px), (0, 0), 0.7)
    flat -= np.median(flat[::3, ::3])
    noise = max(1.48 * float(np.median(np.abs(flat[::3, ::3]))), 2e-3 * float(flat.max()), 1e-12)
    return flat / np.float32(noise)


def register(
    is_head: np.ndarray, fluorescence: np.ndarray, head_px: float, max_shift_px: int
) -> Registration:
    """Find the shift at which most of the glow falls on heads."""
    if not max_shift_px or not is_head.any():
        return Registration()
    step = max(1, min(int(head_px / _HEAD_PX), min(is_head.shape) // 8))
    height, width = np.floor_divide(is_head.shape, step)
    heads, small = (
        cv2.resize(
            p[: height * step, : width * step], (width, height), interpolation=cv2.INTER_AREA
        )
        for p in (is_head.astype(np.float32), fluorescence)
    )
    # Levelling the brightness lets faint negative cells vote, and keeps one speck from ruling.
    flat = in_noise_units(small, 16)
    glow, reach = np.arcsinh(flat / 3), max_shift_px // step + 2
    padded = cv2.copyMakeBorder(glow, *[reach] * 4, cv2.BORDER_CONSTANT)
    overlap = cv2.matchTemplate(padded, heads, cv2.TM_CCORR)
    overlap -= np.median(overlap)
    peak = np.unravel_index(overlap.argmax(), overlap.shape)
    top = overlap[peak]
    n_glowing_heads = np.count_nonzero(glow > 2) / (0.5 * (head_px / step) ** 2)
    if n_glowing_heads < 1 and top < _MIN_PEAK_TO_NOISE * np.median(np.abs(overlap)) * 1.48:
        return Registration()  # nothing glows, so there is nothing to misplace
    rows, columns = np.indices(overlap.shape)
    is_far = np.hypot(rows - peak[0], columns - peak[1]) > 0.7 * head_px / step
    at_limit = not all(0 < index < 2 * reach for index in peak)
    if at_limit or overlap[is_far].max(initial=0) > _MAX_RIVAL_SHARE * top:
        is_off = overlap[reach, reach] < 0.7 * top
        return Registration(
            is_doubtful=bool(is_off) or _misses_heads(glow, heads, (0, 0), head_px / step)
        )
    shift = np.subtract(peak, reach)
    if _misses_heads(glow, heads, shift, head_px / step):
        return Registration(is_doubtful=True)
    y_px, x_px = step * _refined(flat, heads, shift, head_px / step)
    return Registration((round(float(y_px), 2), round(float(x_px), 2)))


def _refined(
    flat: np.ndarray, heads: np.ndarray, shift_yx: np.ndarray, head_px: float
) -> np.ndarray:
    """Add the fraction of a pixel. Cut at half its own peak, each glow has its head's outline."""
    side = 2 * round(0.7 * head_px) + 1
    peaks = np.maximum(cv2.dilate(flat, np.ones((side, side), np.uint8)), 8)
    outlines, reach = np.clip(2.5 * flat / peaks - 0.75, 0, 1), 2
    back = np.array([[1.0, 0, reach - shift_yx[1]], [0, 1, reach - shift_yx[0]]])
    padded = cv2.warpAffine(outlines, back, tuple(n + 2 * reach for n in flat.shape[::-1]))
    overlap = cv2.matchTemplate(padded, heads, cv2.TM_CCORR)
    y, x = np.add(np.unravel_index(overlap[1:-1, 1:-1].argmax(), (3, 3)), 1)
    before, middle, after = np.array([overlap[y - 1 : y + 2, x], overlap[y, x - 1 : x + 2]]).T
    fraction = (after - before) / (2 * (2 * middle - before - after) + 1e-9)
    return shift_yx + (np.subtract((y, x), reach) + fraction.clip(-1, 1)) * (middle[0] > 1)


def _misses_heads(glow: np.ndarray, heads: np.ndarray, shift_yx: Any, head_px: float) -> bool:
    """Say whether most bright spots of a head's size lie on no head, as in another field."""
    is_bright = glow > max(2, np.quantile(glow, 0.9995) - 1.2)
    _, _, boxes, centres = cv2.connectedComponentsWithStats(is_bright.view(np.uint8))
    areas = boxes[:, cv2.CC_STAT_AREA] / (0.5 * head_px**2)
    spots = np.round(centres[(areas > 0.4) & (areas < 3), ::-1] - shift_yx).astype(int)
    spots = spots[((spots >= 0) & (spots < heads.shape)).all(axis=1)]
    return len(spots) >= 4 and bool((heads[*spots.T] > 0).mean() < 0.35)


def undo_shift(fluorescence: np.ndarray, registration: Registration) -> np.ndarray:
    """Return the picture in register, with NaN where it does not reach."""
    y_px, x_px = registration.shift_yx_px
    if np.hypot(y_px, x_px) < 0.25:
        return fluorescence
    back = np.array([[1, 0, -x_px], [0, 1, -y_px]])
    return cv2.warpAffine(fluorescence, back, fluorescence.shape[::-1], borderValue=np.nan)
