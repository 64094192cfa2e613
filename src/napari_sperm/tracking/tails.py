"""Measure whether a tail beats, which a head's path cannot show.

The pixels around a head are unrolled by angle and distance. The tail is the strongest line that
leaves the head, and its activity is the share of that line that has moved between two frames.
"""

import cv2
import numpy as np
from scipy.ndimage import uniform_filter1d

_NOISE_MARGIN = 1.5
_MIN_CONTRAST = 0.004
_SECTOR_ANGLES = 5  # to each side of the tail
_INNER_RADII = 5
_N_ANGLES = 72
_RADII_PX = np.arange(7, 34, 2)
_DIRECTIONS = np.exp(2j * np.pi * np.arange(_N_ANGLES) / _N_ANGLES)
_RAYS = np.outer(_RADII_PX, _DIRECTIONS).astype(np.complex64).ravel()
_BANDS = (slice(1, 6), slice(5, 10), slice(9, 14))


def tail_activity(
    picture: np.ndarray, yx_px: np.ndarray, earlier: np.ndarray, earlier_yx_px: np.ndarray
) -> np.ndarray:
    """Return about 0 for a still tail, 1 for one that has moved, and NaN where none shows.

    The pictures are normalised and lightly blurred, at the detector's scale.
    """
    now = _unroll(picture, yx_px)
    # A dead cell may lie still or float along, so it gets the benefit of both.
    return np.fmin(*(_moved_share(now, _unroll(earlier, at)) for at in (earlier_yx_px, yx_px)))


def _unroll(picture: np.ndarray, yx_px: np.ndarray) -> np.ndarray:
    """Return (head, radius, angle) pictures that keep only the lines pointing at each head."""
    map_y, map_x = yx_px[:, :1] + _RAYS.imag, yx_px[:, 1:] + _RAYS.real
    polar = cv2.remap(picture, map_x, map_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    polar = uniform_filter1d(polar.reshape(-1, len(_RADII_PX), _N_ANGLES), 3, axis=1)
    return polar - uniform_filter1d(polar, 9, axis=2, mode="wrap")


def _moved_share(now: np.ndarray, earlier: np.ndarray) -> np.ndarray:
    line = np.abs(now[:, :_INNER_RADII].mean(axis=1)) + np.abs(
        earlier[:, :_INNER_RADII].mean(axis=1)
    )
    direction = uniform_filter1d(line, 3, axis=1, mode="wrap").argmax(axis=1)
    sector = (direction[:, None] + np.arange(-_SECTOR_ANGLES, _SECTOR_ANGLES + 1)) % _N_ANGLES
    change, strength = (now - earlier) ** 2, now**2 + earlier**2
    shares = []
    for band in _BANDS:
        band_change, band_strength = change[:, band].mean(axis=1), strength[:, band].mean(axis=1)
        noise = np.median(band_change, axis=1)
        moved, shown = (
            np.take_along_axis(values, sector, axis=1).mean(axis=1)
            for values in (band_change, band_strength)
        )
        floor = _MIN_CONTRAST**2
        share = (moved - _NOISE_MARGIN * noise) / (shown + floor)
        shares.append(np.where(shown - noise > noise + floor, np.clip(share, 0, 1), np.nan))
    return np.fmax.reduce(shares)
