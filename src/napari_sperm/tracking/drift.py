"""Estimate the motion of the liquid or the stage, which would make dead cells look progressive."""

import cv2
import numpy as np
import pandas as pd

from napari_sperm.models.layout import DETECTOR_PIXEL_SIZE_UM

_STILL_UM_S = 2.0
_MAX_FLOW_UM_S = 45.0
_MAX_PASSIVE_SWAY_UM = 0.6
_CELL_RADIUS_PX = 9  # at half the detector's scale
_LUCAS_KANADE = {"winSize": (9, 9), "maxLevel": 3}


def background_view(picture: np.ndarray) -> np.ndarray:
    """Reduce a normalised frame to the small 8-bit picture in which debris is followed."""
    return cv2.convertScaleAbs(np.clip(cv2.pyrDown(picture), -0.8, 0.8), alpha=155, beta=128)


def background_shift_px(
    earlier: np.ndarray, later: np.ndarray, heads_yx_px: np.ndarray, interval_s: float
) -> np.ndarray | None:
    """Return how far debris moved between two `background_view`s, or None if too little shows.

    Cells are masked out, because they may really swim one way.
    """
    mask = np.full(earlier.shape, 255, np.uint8)
    for y, x in np.round(heads_yx_px / 2).astype(int).tolist():
        cv2.circle(mask, (x, y), _CELL_RADIUS_PX, 0, cv2.FILLED)
    start = cv2.goodFeaturesToTrack(earlier, 60, 0.01, 6, mask=mask)
    if start is None:
        return None
    end, found, error = cv2.calcOpticalFlowPyrLK(earlier, later, start, None, **_LUCAS_KANADE)
    back = cv2.calcOpticalFlowPyrLK(later, earlier, end, None, **_LUCAS_KANADE)[0]
    is_kept = (found.ravel() == 1) & (np.abs(back - start).reshape(-1, 2).max(axis=1) < 0.2)
    is_kept &= error.ravel() < 6  # tails change their shape, debris does not
    shifts_px = 2 * (end - start).reshape(-1, 2)[is_kept, ::-1]
    velocities = shifts_px * DETECTOR_PIXEL_SIZE_UM / interval_s
    alike = _alike(velocities)
    support = alike.sum(axis=1)
    if support.max(initial=0) < max(4, 0.1 * len(is_kept)):
        return None
    # Dust on the glass stays put in any flow, so a large moving group outranks it.
    is_flow = (np.hypot(*velocities.T) > 2 * _STILL_UM_S) & (support >= max(6, support.max() / 2))
    best = np.argmax(support * (is_flow if is_flow.any() else 1))
    return np.median(shifts_px[alike[best]], axis=0)


def _alike(velocities_um_s: np.ndarray) -> np.ndarray:
    vectors = velocities_um_s @ np.array([1, 1j])
    return np.abs(vectors[:, None] - vectors) < 1.2 + 0.12 * np.abs(vectors)[:, None]


def drift_from_tracks_px(points: pd.DataFrame, pixel_size_um: float, fps: float) -> np.ndarray:
    """Return each point's drift (y, x), from the motion that the slowest objects share."""
    if points.empty:
        return np.empty((0, 2))
    frames_per_block = max(3, round(fps))
    table = pd.DataFrame(
        {
            "block": points["frame"] // frames_per_block,
            "track": points["track_id"],
            "t": points["frame"] % frames_per_block / fps,
            "y": points["y_px"] * pixel_size_um,
            "x": points["x_px"] * pixel_size_um,
        }
    )
    # A straight line through each object's second gives its velocity, and its sway about it.
    keys = [table["block"], table["track"]]
    t, y, x = (table[name] - table[name].groupby(keys).transform("mean") for name in "tyx")
    moments = pd.DataFrame({"tt": t * t, "ty": t * y, "tx": t * x, "rr": y * y + x * x})
    moments = moments.groupby(keys).mean().query("tt > 0.008")
    moments["sway"] = moments["rr"] - (moments["ty"] ** 2 + moments["tx"] ** 2) / moments["tt"]
    blocks, velocities = [], []
    for block, objects in moments.groupby(level=0):
        velocity = objects[["ty", "tx"]].to_numpy() / objects[["tt"]].to_numpy()
        blocks.append(block)
        velocities.append(_slowest_shared(velocity, objects["sway"].to_numpy()))
    if not blocks:
        return np.zeros((len(points), 2))
    frames, frame_of_point = np.unique(points["frame"], return_inverse=True)
    block_of_frame = np.searchsorted(blocks, frames // frames_per_block).clip(max=len(blocks) - 1)
    steps_um = np.array(velocities)[block_of_frame] * np.diff(frames, prepend=frames[0])[:, None]
    return np.cumsum(steps_um / fps, axis=0)[frame_of_point] / pixel_size_um


def _slowest_shared(velocities_um_s: np.ndarray, sway_um2: np.ndarray) -> np.ndarray:
    speeds = np.hypot(*velocities_um_s.T)
    # A swimmer sways about its course, while a cell that floats along does not.
    is_passive = sway_um2 < _MAX_PASSIVE_SWAY_UM**2
    passive = velocities_um_s[is_passive & (speeds < _MAX_FLOW_UM_S)][:2000]
    alike = _alike(passive)
    support = alike.sum(axis=1)
    if support.max(initial=0) < max(3, 0.1 * len(speeds)):
        return np.zeros(2)
    shared = np.median(passive[alike[support.argmax()]], axis=0)
    speed = np.hypot(*shared)
    n_still = ((speeds < _STILL_UM_S) & is_passive).sum()
    is_slowest = n_still < support.max() / 3 and (speeds < 0.7 * speed).sum() < support.max()
    return (
        shared if speed > _STILL_UM_S / 2 and (is_slowest or speed < _STILL_UM_S) else np.zeros(2)
    )
