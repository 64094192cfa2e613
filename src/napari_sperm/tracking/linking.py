"""ByteTrack's two passes, with a likelihood in µm in place of box overlap.

Sure detections are matched first, and start tracks. Tracks that are left over then take unsure
ones. Each track learns how well it can be predicted, so a still cell claims only its own spot
while a fast one casts a wide net. No position is filtered: the filter only predicts.
"""

from dataclasses import dataclass

import numpy as np

from napari_sperm.matching import choose_pairs, nearby_pairs
from napari_sperm.progress import Progress, silent

_POSITION_NOISE_UM = 0.45
_BOX_NOISE_UM = 2.0
_NEW_TRACK_WANDER_UM_S = 35.0
_BASE_ERROR_UM_S, _SPEED_ERROR_SHARE = 3.0, 0.15
_SLACK_UM = 6.0
_VELOCITY_MEMORY_S, _WANDER_MEMORY_S, _LOOKS_MEMORY_S = 0.08, 0.25, 0.1
_TAIL_POWER = 4.0  # of the Student distribution of prediction errors
# These three are log odds.
_SAME_CELL_PRIOR, _UNSURE_COST, _MAX_LOOKS_COST = 10.5, 2.0, 3.0

_STATE = np.dtype(
    [
        ("id", np.int64),
        ("yx_um", float, 2),
        ("velocity_um_s", float, 2),
        ("wander_um_s", float),  # the usual error of the predicted velocity
        ("seen_s", float),
        ("confirmed_s", float),
        ("n_seen", np.int64),
        ("looks", float, 4),
    ]
)


@dataclass(frozen=True)
class Candidates:
    """Possible heads of one field, ordered by time.

    `looks` has four features that a cell keeps between frames (size, brightness, orientation),
    each in units of its usual change, and NaN where unknown.
    """

    time_s: np.ndarray
    yx_um: np.ndarray
    looks: np.ndarray
    is_sure: np.ndarray
    is_detected: np.ndarray  # false for a spot that the detector has not vouched for
    is_rough: np.ndarray  # true where the position is only a box's centre among finer ones


def link_candidates(
    candidates: Candidates, max_speed_um_s: float, max_gap_s: float, progress: Progress = silent
) -> np.ndarray:
    """Return each candidate's track number, from 0, or -1 for none."""
    ids = np.full(len(candidates.time_s), -1)
    times_s, starts = np.unique(candidates.time_s, return_index=True)
    interval_s = float(np.median(np.diff(times_s))) if len(times_s) > 1 else 1.0
    tracks, n_tracks = np.empty(0, _STATE), 0
    for now_s, rows in zip(times_s, np.split(np.arange(len(ids)), starts[1:]), strict=False):
        progress("Linking", rows[0] / len(ids))
        tracks = tracks[now_s - tracks["confirmed_s"] <= max_gap_s + 1.5 * interval_s]
        track, row, gain = _score_pairs(tracks, candidates, rows, interval_s, max_speed_um_s)
        is_sure = candidates.is_sure[row]
        chosen = choose_pairs(track, row - rows[0], gain * is_sure)
        is_free = np.ones(len(tracks), bool)
        is_free[track[chosen]] = False
        unsure_gain = (gain - _UNSURE_COST) * (~is_sure & is_free[track])
        chosen = np.append(chosen, choose_pairs(track, row - rows[0], unsure_gain))
        tracks[track[chosen]] = _update(tracks[track[chosen]], candidates, row[chosen], now_s)
        ids[row[chosen]] = tracks["id"][track[chosen]]

        fresh = rows[candidates.is_sure[rows] & (ids[rows] < 0)]
        if fresh.size:
            born = np.zeros(len(fresh), _STATE)
            ids[fresh] = born["id"] = n_tracks + np.arange(len(fresh))
            born["yx_um"], born["looks"] = candidates.yx_um[fresh], candidates.looks[fresh]
            born["seen_s"] = born["confirmed_s"] = now_s
            born["wander_um_s"], born["n_seen"] = _NEW_TRACK_WANDER_UM_S, 1
            tracks, n_tracks = np.concatenate([tracks, born]), n_tracks + len(fresh)
    return ids


def _score_pairs(
    tracks: np.ndarray,
    candidates: Candidates,
    rows: np.ndarray,
    interval_s: float,
    max_speed_um_s: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return possible (track, candidate) pairs with the log odds that they are one cell."""
    gap_s = candidates.time_s[rows[0]] - tracks["seen_s"]
    predicted_um = tracks["yx_um"] + tracks["velocity_um_s"] * gap_s[:, None]
    speed_um_s = np.hypot(*tracks["velocity_um_s"].T)
    # A head's sway comes and goes, while an error of heading grows with the gap.
    variance_um2 = (
        _POSITION_NOISE_UM**2
        + tracks["wander_um_s"] ** 2 * interval_s * gap_s
        + ((_BASE_ERROR_UM_S + _SPEED_ERROR_SHARE * speed_um_s) * gap_s) ** 2
    )
    reach_um = max(15.0, max_speed_um_s * interval_s) + _SLACK_UM
    track, column, distance_um = nearby_pairs(predicted_um, candidates.yx_um[rows], reach_um)
    row = rows[column]
    variance_um2 = variance_um2[track] + _BOX_NOISE_UM**2 * candidates.is_rough[row]
    # Heavy tails, since cells start, stop and collide.
    gain = (
        _SAME_CELL_PRIOR
        - np.log(variance_um2)
        - _TAIL_POWER * np.log1p(distance_um**2 / variance_um2 / (2 * _TAIL_POWER - 2))
    )
    change = (candidates.looks[row] - tracks["looks"][track]) ** 2
    gain -= np.minimum(np.nansum(np.log1p(change), axis=1), _MAX_LOOKS_COST)
    gain -= np.log(gap_s[track] / interval_s)
    step_um = np.hypot(*(candidates.yx_um[row] - tracks["yx_um"][track]).T)
    return track, row, gain * (step_um <= max_speed_um_s * gap_s[track] + _SLACK_UM)


def _update(
    tracks: np.ndarray, candidates: Candidates, rows: np.ndarray, now_s: float
) -> np.ndarray:
    gap_s = now_s - tracks["seen_s"]
    surprise_um_s = (candidates.yx_um[rows] - tracks["yx_um"]) / gap_s[:, None]
    surprise_um_s -= tracks["velocity_um_s"]

    def rate(memory_s: float, head_start: float = 0) -> np.ndarray:
        return np.maximum(-np.expm1(-gap_s / memory_s), 1 / (tracks["n_seen"] + head_start))

    tracks["velocity_um_s"] += rate(_VELOCITY_MEMORY_S)[:, None] * surprise_um_s
    error2 = (surprise_um_s**2).mean(axis=1) - tracks["wander_um_s"] ** 2
    tracks["wander_um_s"] = np.sqrt(
        tracks["wander_um_s"] ** 2 + rate(_WANDER_MEMORY_S, 0.5) * error2
    )
    looks = candidates.looks[rows]
    blended = tracks["looks"] + rate(_LOOKS_MEMORY_S, 1)[:, None] * (looks - tracks["looks"])
    tracks["looks"] = np.where(np.isnan(blended), np.fmax(looks, tracks["looks"]), blended)
    tracks["yx_um"], tracks["seen_s"] = candidates.yx_um[rows], now_s
    tracks["confirmed_s"][candidates.is_detected[rows]] = now_s
    tracks["n_seen"] += 1
    return tracks
