"""Measure the position of every head-sized spot in a frame, to a fraction of a pixel.

This runs on every frame, and the detector only says which spots are sperm. So a position never
depends on a box, nor on whether the detector saw that frame.
"""

import cv2
import numpy as np

from napari_sperm.matching import match_points

_BLUR_PX = 1.1  # at half the detector's scale
_MIN_CONTRAST = 0.06
_BOX_TO_SPOT_PX = 7.0

SPOT = np.dtype(
    [
        ("frame", np.int64),
        ("yx", np.float32, 2),
        ("strength", np.float32),
        ("stretch", np.float32, 2),  # elongation, as a vector at twice the long axis' angle
        ("box", np.float32, 2),
        ("score", np.float32),  # NaN on frames that the detector skipped
        ("tail_activity", np.float32),
        ("measured", bool),
    ]
)
_NEIGHBOURS = np.mgrid[-1:2, -1:2].reshape(2, 9, 1)


def find_spots(picture: np.ndarray, frame: int) -> np.ndarray:
    """Return the peaks of a normalised frame's contrast, bright or dark, as `SPOT` rows."""
    energy = cv2.GaussianBlur(cv2.pyrDown(picture * picture), (7, 7), _BLUR_PX)
    floor = max(_MIN_CONTRAST**2, 3 * float(np.median(energy[::8, ::8])))
    is_peak = (energy >= cv2.dilate(energy, None)) & (energy > floor)
    rows, columns = np.divmod(np.flatnonzero(is_peak), energy.shape[1])
    # The border mirrors the picture, which pulls the peak of a cut head onto it.
    is_inside = (rows % (energy.shape[0] - 1) > 0) & (columns % (energy.shape[1] - 1) > 0)
    rows, columns = rows[is_inside], columns[is_inside]
    around = np.log(energy[rows + _NEIGHBOURS[0], columns + _NEIGHBOURS[1]] + 1e-12)
    nw, north, ne, west, middle, east, sw, south, se = around
    slope_y, slope_x = (south - north) / 2, (east - west) / 2
    bend_yy, bend_xx = 2 * middle - north - south + 1e-4, 2 * middle - east - west + 1e-4
    limit = 0.9 * np.sqrt(bend_yy * bend_xx)
    bend_xy = np.clip((ne + sw - nw - se) / 4, -limit, limit)
    determinant = bend_yy * bend_xx - bend_xy**2
    offset_y = np.clip((bend_xx * slope_y - bend_xy * slope_x) / determinant, -1, 1)
    offset_x = np.clip((bend_yy * slope_x - bend_xy * slope_y) / determinant, -1, 1)

    spots = _blank_spots(len(rows), frame)
    spots["yx"] = 2 * np.column_stack([rows + offset_y, columns + offset_x])
    spots["strength"], spots["measured"] = np.exp(middle / 2), True
    spots["stretch"] = (np.array([bend_yy - bend_xx, -2 * bend_xy]) / (bend_yy + bend_xx)).T
    return spots


def attach_detections(spots: np.ndarray, heads: np.ndarray, frame: int) -> np.ndarray:
    """Give each detection's score and box to its spot. One with no spot is added, unmeasured."""
    head, spot = match_points(heads[:, :2], spots["yx"], _BOX_TO_SPOT_PX)
    spots = spots.copy()
    spots["score"] = 0
    spots["score"][spot], spots["box"][spot] = heads[head, 4], heads[head, 2:4]
    rest = np.delete(heads, head, axis=0)
    unmeasured = _blank_spots(len(rest), frame)
    unmeasured["yx"], unmeasured["box"], unmeasured["score"] = rest[:, :2], rest[:, 2:4], rest[:, 4]
    return np.concatenate([spots, unmeasured])


def _blank_spots(count: int, frame: int) -> np.ndarray:
    return np.full(count, np.array((frame, *[np.nan] * 6, False), SPOT))
