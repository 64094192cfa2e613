"""Notice when the stage moves to a new field, and which frames it blurs on the way."""

import cv2
import numpy as np

STAGE_SPEED_UM_S = 90.0
_MIN_FIELD_S = 0.4


def thumbnail(picture: np.ndarray) -> np.ndarray:
    """Return a normalised frame as a short unit vector. A dot product gives a likeness."""
    small = cv2.pyrDown(cv2.pyrDown(picture)).ravel()
    return small / max(float(np.sqrt(np.einsum("i,i", small, small))), 1e-9)


def number_fields(
    times_s: np.ndarray, likeness: np.ndarray, background_speed_um_s: np.ndarray
) -> np.ndarray:
    """Return each frame's field, from 0, or -1 while the stage moves.

    `likeness` and `background_speed_um_s` describe the step into each frame. The speed is NaN
    where the background could not be followed.
    """
    usual = np.median(likeness[1:]) if len(likeness) > 1 else 1.0
    # Where only swimmers show and frames are far apart, no two frames are alike anyway.
    is_unlike = (likeness < 0.55 * usual) & (usual > 0.4) & np.isnan(background_speed_um_s)
    is_cut = is_unlike | (background_speed_um_s > STAGE_SPEED_UM_S)
    is_cut[0] = True
    starts = np.flatnonzero(is_cut)
    durations_s = times_s[np.append(starts[1:], len(times_s)) - 1] - times_s[starts]
    is_field = durations_s >= min(_MIN_FIELD_S, durations_s.max())
    return np.where(is_field, np.cumsum(is_field) - 1, -1)[np.cumsum(is_cut) - 1]
