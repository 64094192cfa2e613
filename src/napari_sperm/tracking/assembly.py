"""Turn linked spots into tracks: drop what is not a cell, trim the ends and bridge the gaps."""

import numpy as np
import pandas as pd

from napari_sperm.matching import match_points

_SWIMMER_SCORE, _STILL_SCORE = 0.7, 1.25  # the least mean, in detection thresholds
_LIFELESS_SCORE = 0.48
_SWIMMING_PX_S = 8.0
_BACKWARD_REACH_PX = 5.0
_MIN_DURATION_S = 0.15


def keep_confirmed(
    ids: np.ndarray, spots: np.ndarray, is_key_frame: np.ndarray, min_score: float, fps: float
) -> np.ndarray:
    """Return `ids` without the tracks, and the ends of tracks, that the detector does not back."""
    linked = np.flatnonzero(ids >= 0)
    track, frame, score = ids[linked], spots["frame"][linked], spots["score"][linked]
    n_tracks = ids.max(initial=-1) + 1
    first, last = np.full(n_tracks, len(is_key_frame)), np.zeros(n_tracks, int)
    np.minimum.at(first, track, frame)
    np.maximum.at(last, track[score > 0], frame[score > 0])
    keys_before = np.concatenate([[0], np.cumsum(is_key_frame)])
    n_keys = keys_before[last + 1] - keys_before[first]
    mean_score = np.bincount(track, np.nan_to_num(score), n_tracks) / n_keys
    # Debris does not swim, so a track that stays put must convince the detector more.
    yx_px = pd.DataFrame(spots["yx"][linked]).groupby(track)
    span_px = np.hypot(*(yx_px.max() - yx_px.min()).reindex(range(n_tracks)).to_numpy().T)
    swims = span_px > np.clip((last - first) / fps, 0.75, 10) * _SWIMMING_PX_S
    is_cell = mean_score >= np.where(swims, _SWIMMER_SCORE, _STILL_SCORE) * min_score
    if not (is_cell & swims).any():  # the field may hold debris alone, whose contrast is stretched
        is_cell &= mean_score >= _LIFELESS_SCORE
    is_cell &= (last - first) >= min(_MIN_DURATION_S * fps, (len(is_key_frame) - 1) / 2)
    # Past its last detection a head is followed only up to the next key frame, which missed it.
    is_kept = is_cell[track] & (keys_before[frame + 1] <= keys_before[last + 1][track])
    kept = np.full(len(ids), -1)
    kept[linked[is_kept]] = track[is_kept]
    return kept


def extend_backwards(ids: np.ndarray, spots: np.ndarray, n_steps: int) -> None:
    """Follow each new track back to where its head came into view, before it was detected."""
    order = np.flatnonzero(ids >= 0)
    order = order[np.argsort(ids[order], kind="stable")]
    _, starts, counts = np.unique(ids[order], return_index=True, return_counts=True)
    first, later = order[starts], order[starts + np.minimum(counts - 1, n_steps + 1)]
    elapsed = np.maximum(spots["frame"][later] - spots["frame"][first], 1)
    steps_px = (spots["yx"][later] - spots["yx"][first]) / elapsed[:, None]
    for _ in range(n_steps):
        free = np.flatnonzero(ids < 0)
        # Frames are laid side by side, so that one search serves them all.
        wanted = spots["yx"][first] - steps_px + np.outer(spots["frame"][first] - 1, (0, 1e5))
        free = free[np.isin(spots["frame"][free], spots["frame"][first] - 1)]
        offered = spots["yx"][free] + np.outer(spots["frame"][free], (0, 1e5))
        track, spot = match_points(wanted, offered, _BACKWARD_REACH_PX)
        ids[free[spot]] = ids[first[track]]
        first, steps_px = free[spot], steps_px[track]


def bridge_gaps(points: pd.DataFrame, frames: np.ndarray) -> pd.DataFrame:
    """Add an unmeasured point wherever a track skips one of `frames`, and fill in the boxes."""
    if points.empty:
        return points.assign(measured=True)
    points = points.sort_values(["track_id", "frame"])
    slots = np.searchsorted(frames, points["frame"])
    is_last = points["track_id"].ne(points["track_id"].shift(-1)).to_numpy()
    repeats = np.where(is_last, 1, np.diff(slots, append=0))
    originals = np.cumsum(repeats) - repeats
    rows = np.arange(repeats.sum())
    ahead = rows - np.repeat(originals, repeats)
    full = points.iloc[np.repeat(np.arange(len(points)), repeats)].reset_index(drop=True)
    full["frame"] = frames[np.repeat(slots, repeats) + ahead]
    full["measured"] = full.get("measured", True) & (ahead == 0)
    for axis in "y_px", "x_px":
        full[axis] = np.interp(rows, originals, points[axis])
    for name in full.columns.intersection(["score", "tail_activity"]):
        full[name] = full[name].where(ahead == 0)
    for side in "height_px", "width_px":
        full[side] = full.groupby("track_id")[side].ffill()
        full[side] = full.groupby("track_id")[side].bfill()
    return full


def number_in_order(points: pd.DataFrame) -> pd.DataFrame:
    """Number the tracks from 1, in their order of appearance."""
    return points.assign(track_id=np.unique(points["track_id"], return_inverse=True)[1] + 1)
