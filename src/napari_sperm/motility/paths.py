"""Lay all tracks end to end on one grid of frames, free of drift, with their average paths."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.ndimage import correlate1d

from napari_sperm.tracking.tracks import Tracks

_MAX_GAP_S = 1.0
_STUCK_UM_S = 1.5


@dataclass(frozen=True)
class Paths:
    """Arrays with an element for each slot: one frame of one run (a track without long gaps).

    Positions are complex, x + iy, in µm (in working µm when there is no calibration).
    """

    run: np.ndarray
    point: np.ndarray  # the row of `Tracks.points` in this slot, or -1
    time_s: np.ndarray
    raw_um: np.ndarray
    average_um: np.ndarray
    drift_um: np.ndarray  # what was subtracted
    is_measured: np.ndarray
    is_interior: np.ndarray  # whether the smoothing window fits inside the run
    interval_s: float


def lay_out_paths(tracks: Tracks, smoothing_s: float, remove_drift: bool) -> Paths:
    points, fps = tracks.points, tracks.working_fps
    frames = points["frame"].to_numpy()
    is_new_track = np.diff(points["track_id"], prepend=-(2**62)) != 0
    is_new_track |= np.diff(points["field"], prepend=-1) != 0
    skips = np.diff(frames, prepend=0)
    step = int(np.gcd.reduce(skips[~is_new_track])) or 1  # files may hold every nth frame
    is_new_run = is_new_track | (skips > max(_MAX_GAP_S * fps, step))
    slots = np.cumsum(np.where(is_new_run, 1, skips // step)) - 1
    everywhere = np.arange(slots[-1] + 1)

    def spread(values: np.ndarray) -> np.ndarray:
        return np.interp(everywhere, slots, values)

    run_of_point = np.cumsum(is_new_run) - 1
    run = run_of_point[np.searchsorted(slots, everywhere)]
    point = np.full(len(run), -1)
    point[slots] = np.arange(len(points))
    is_measured = (point >= 0) & points["measured"].to_numpy()[point]
    times_s = points["time_s"] if points["time_s"].notna().all() else frames / fps
    raw_um, drift_um = (
        (points[f"{kind}x_px"] + 1j * points[f"{kind}y_px"]).to_numpy()
        * tracks.working_pixel_size_um
        for kind in ("", "drift_")
    )
    drift_um = np.nan_to_num(drift_um) * remove_drift
    drift_um *= ~_is_stuck(raw_um, np.asarray(times_s), run_of_point)
    positions_um = spread(raw_um - drift_um)
    interval_s = step / fps
    average_um, is_interior = _smooth(positions_um, run, smoothing_s / interval_s)
    return Paths(
        run, point, spread(times_s), positions_um, average_um, spread(drift_um), is_measured,
        is_interior, interval_s,
    )  # fmt: skip


def _is_stuck(raw_um: np.ndarray, times_s: np.ndarray, run: np.ndarray) -> np.ndarray:
    """Flag cells that stay put on the glass: taking the flow from them would make them swim."""
    table = pd.DataFrame({"x": raw_um.real, "y": raw_um.imag, "t": times_s})
    variance = table.groupby(run).var(ddof=0)
    spread_um2 = variance["x"] + variance["y"]
    return (spread_um2 < _STUCK_UM_S**2 * np.minimum(variance["t"], 1) + 0.2).to_numpy()[run]


def _smooth(
    positions_um: np.ndarray, run: np.ndarray, width_slots: float
) -> tuple[np.ndarray, ...]:
    """Fit a line under a Hann window. Inside a run that is the weighted mean; at its ends it
    keeps the path from shrinking."""
    half = max(1, int(np.ceil(width_slots / 2)) - 1)
    offsets = np.arange(-half, half + 1)
    hann = np.cos(np.pi * offsets / max(width_slots, 4)) ** 2
    padded = np.arange(len(run)) + half * run
    present, values = np.zeros(padded[-1] + 1), np.zeros(padded[-1] + 1, complex)
    present[padded], values[padded] = 1, positions_um

    def moment(series: np.ndarray, power: int) -> np.ndarray:
        return correlate1d(series, hann * offsets**power, mode="constant")[padded]

    s0, s1, s2 = (moment(present, power) for power in range(3))
    s2 += 1e-12  # a run of one point has no slope
    average_um = (s2 * moment(values, 0) - s1 * moment(values, 1)) / (s0 * s2 - s1**2)
    is_short = np.bincount(run)[run] < 3.5 * half
    return average_um, (s0 > hann.sum() - 1e-9) | is_short


def path_of(tracks: Tracks, track_id: int, smoothing_s: float, remove_drift: bool) -> pd.DataFrame:
    """Return one track's raw and average path in the image's pixels, and their speeds.

    Speeds are in µm/s when the tracks are calibrated, and else in pixels a frame.
    """
    own = replace(tracks, points=tracks.points[tracks.points["track_id"] == track_id])
    paths, size_um = lay_out_paths(own, smoothing_s, remove_drift), tracks.working_pixel_size_um
    is_calibrated = tracks.calibration.pixel_size_um and tracks.calibration.fps
    unit_um_s = 1 if is_calibrated else size_um * tracks.working_fps
    is_step = (
        paths.is_measured & np.roll(paths.is_measured, 1) & (np.diff(paths.run, prepend=-1) == 0)
    )
    table = pd.DataFrame({"frame": own.points["frame"].reindex(paths.point).to_numpy()})
    for name, path_um in ("raw", paths.raw_um), ("average", paths.average_um):
        path_px = (path_um + paths.drift_um) / size_um
        speeds = np.abs(np.diff(path_um, prepend=0)) / np.diff(paths.time_s, prepend=-np.inf).clip(
            1e-9
        )
        table[f"{name}_y_px"], table[f"{name}_x_px"] = path_px.imag, path_px.real
        table[f"{name}_speed"] = np.where(is_step, speeds / unit_um_s, np.nan)
    return table.dropna(subset="frame")
