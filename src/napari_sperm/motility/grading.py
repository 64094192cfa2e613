"""Grade each window of each track, and derive the table and the totals from those grades."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.motility.kinematics import MEASURES, measure_windows, place_windows
from napari_sperm.motility.paths import Paths, lay_out_paths
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.motility.totals import (
    GRADES,
    UNGRADED,
    motility_warnings,
    sum_up,
    with_concentration,
)
from napari_sperm.tracking.drift import drift_from_tracks_px
from napari_sperm.tracking.tracks import Tracks

CATEGORIES = ("progressive", "progressive", "non-progressive", "immotile")
_RAPID, _SLOW, _NON_PROGRESSIVE, _IMMOTILE = range(4)
_MIN_HEAD_SPREAD_UM = 0.4
_MAX_JITTER_UM = 0.5
_AT_REST_UM = 2.5
_PATH_SHAPE = ["lin_pct", "str_pct", "wob_pct", "mad_deg", "fractal_dimension"]


@dataclass(frozen=True, eq=False)
class Motility:
    """The motility of one recording.

    Attributes
    ----------
    table
        A row for each track: its commonest grade, and the medians of its windows.
    windows
        A row for each window, with its `track_id`, `frame`, `grade` and measures.
    totals
        The sample's figures, as in `summary.json`. What cannot be known is None.
    """

    tracks: Tracks
    settings: MotilitySettings
    table: pd.DataFrame
    windows: pd.DataFrame
    totals: dict[str, Any]
    warnings: tuple[str, ...]

    @property
    def n_cells(self) -> int:
        return self.totals["n_cells"]

    @property
    def progressive_pct(self) -> float | None:
        return self.totals["progressive_pct"]

    @property
    def non_progressive_pct(self) -> float | None:
        return self.totals["non_progressive_pct"]

    @property
    def immotile_pct(self) -> float | None:
        return self.totals["immotile_pct"]


def grade_motility(tracks: Tracks, settings: MotilitySettings | None = None) -> Motility:
    """Measure and grade tracks.

    Notes
    -----
    The percentages count the cells that are present at an instant, not the tracks: swimmers keep
    entering the field, so the share of progressive rows in the table overstates them.
    Without a pixel size and a frame rate, the grades are empty and speeds are in pixels a frame.
    """
    settings = settings or MotilitySettings()
    tracks = _with_drift(tracks)
    points = tracks.points
    if points.empty:
        names = ["track_id", "frame", "grade", *MEASURES, "hyperactivated", "tail_active_share"]
        windows, window_of_point = pd.DataFrame(columns=names, dtype=float), np.empty(0, int)
    else:
        paths = lay_out_paths(tracks, settings.smoothing_s, settings.remove_drift)
        windows, window_of_point = _grade_windows(paths, points, settings)
    of_point = windows.reindex(window_of_point).reset_index(drop=True)
    grades = of_point["grade"].fillna(UNGRADED).to_numpy(int)
    if not _is_calibrated(tracks):
        grades = np.full(len(points), UNGRADED)
    manual = pd.Index(GRADES).get_indexer(points["manual_grade"])
    grades = np.where(manual >= 0, manual, grades)

    totals = sum_up(tracks, grades, of_point, settings)
    table = _track_table(tracks, windows, grades, settings)
    warnings = (*tracks.warnings, *motility_warnings(tracks, totals))
    windows = _in_known_units(windows, tracks)
    windows["grade"] = _names(windows["grade"], GRADES) if _is_calibrated(tracks) else ""
    return Motility(tracks, settings, table, windows, totals, warnings)


def with_chamber(motility: Motility, settings: MotilitySettings) -> Motility:
    """Take settings that differ only in the chamber or the dilution, which change no grade."""
    return replace(
        motility, settings=settings, totals=with_concentration(motility.totals, settings)
    )


def _is_calibrated(tracks: Tracks) -> bool:
    return bool(tracks.calibration.pixel_size_um and tracks.calibration.fps)


def _with_drift(tracks: Tracks) -> Tracks:
    """Estimate drift from the tracks themselves, where no video has supplied it."""
    if tracks.points["drift_y_px"].notna().any():
        return tracks
    drift_px = drift_from_tracks_px(tracks.points, tracks.working_pixel_size_um, tracks.working_fps)
    points = tracks.points.assign(drift_y_px=drift_px[:, 0], drift_x_px=drift_px[:, 1])
    return replace(tracks, points=points)


def _grade_windows(
    paths: Paths, points: pd.DataFrame, settings: MotilitySettings
) -> tuple[pd.DataFrame, np.ndarray]:
    first, last, window_of_slot = place_windows(paths, settings.window_s)
    windows = measure_windows(paths, first, last)
    activity = np.where(paths.point >= 0, points["tail_activity"].to_numpy()[paths.point], np.nan)
    active, seen = (
        np.concatenate([[0], np.cumsum(flags)])
        for flags in (activity >= settings.tail_activity, ~np.isnan(activity))
    )
    # A passing swimmer's tail disturbs a few looks at a dead cell, but not most of them.
    n_seen = seen[last + 1] - seen[first]
    share = (active[last + 1] - active[first]) / np.maximum(n_seen, 1)
    windows["tail_active_share"] = np.where(n_seen >= 2, share, np.nan)
    windows["grade"] = _apply_rule(windows, settings)

    # The steps of a dead cell are only position noise, which would read as tens of µm/s.
    is_still = windows["grade"] == _IMMOTILE
    windows.loc[is_still, list(MEASURES)] = 0.0
    windows.loc[is_still, _PATH_SHAPE] = np.nan
    windows["hyperactivated"] = (
        (windows["vcl_um_s"] >= settings.hyperactive_vcl_um_s)
        & (windows["lin_pct"] <= settings.hyperactive_lin_pct)
        & (windows["alh_max_um"] >= settings.hyperactive_alh_um)
    ).astype(float)
    frames = points["frame"].to_numpy()
    windows["track_id"] = points["track_id"].to_numpy()[paths.point[first]]
    windows["frame"] = (frames[paths.point[first]] + frames[paths.point[last]]) // 2
    return windows, window_of_slot[paths.point >= 0]


def _apply_rule(windows: pd.DataFrame, settings: MotilitySettings) -> np.ndarray:
    speed = windows["vsl_um_s"] + 1e-9  # a threshold belongs to the grade above it
    is_progressive = speed >= settings.progressive_um_s
    if settings.rule == "shape-geometry":
        is_progressive &= windows["str_pct"] >= settings.circling_str_pct
        is_active = windows["reach_um"] >= _AT_REST_UM
    else:
        jitter_um = windows["jitter_um"][~is_progressive].quantile(0.25)
        noise_um = min(np.nan_to_num(jitter_um), _MAX_JITTER_UM)
        head_moves = windows["spread_um"] > max(_MIN_HEAD_SPREAD_UM, 1.6 * noise_um)
        tail = windows["tail_active_share"]
        is_active = np.where(tail.notna(), tail > 0.5, head_moves)
    return np.select(
        [is_progressive & (speed >= settings.rapid_um_s), is_progressive, is_active],
        [_RAPID, _SLOW, _NON_PROGRESSIVE],
        _IMMOTILE,
    )


def _names(grades: Any, names: tuple[str, ...]) -> np.ndarray:
    return np.array([*names, ""])[np.asarray(grades, int)]


def _track_table(
    tracks: Tracks, windows: pd.DataFrame, grades: np.ndarray, settings: MotilitySettings
) -> pd.DataFrame:
    points = tracks.points
    table = points.groupby("track_id").agg(
        first_frame=("frame", "min"),
        last_frame=("frame", "max"),
        n_measured=("measured", "sum"),
        field=("field", "first"),
    )
    row_of_point = table.index.get_indexer(points["track_id"])
    votes = np.zeros((len(table), len(GRADES) + 1))
    np.add.at(votes, (row_of_point, grades), 1)
    votes[:, UNGRADED] = 0.5
    if settings.rule != "who-2021":  # a and b vote together
        is_rapid = votes[:, _RAPID] >= votes[:, _SLOW]
        votes[:, :2] = votes[:, :2].sum(axis=1)[:, None] * np.column_stack([is_rapid, ~is_rapid])
    grade = votes.argmax(axis=1)
    table.insert(0, "grade", _names(grade, GRADES))
    table.insert(1, "category", _names(grade, CATEGORIES))
    by_track = windows.groupby("track_id")
    measures = by_track[[*MEASURES, "tail_active_share"]].median().reindex(table.index)
    measures.loc[measures["vcl_um_s"] == 0, _PATH_SHAPE] = np.nan
    measures["hyperactivated_pct"] = 100 * by_track["hyperactivated"].mean()
    table["regraded"] = (points["manual_grade"] != "").groupby(points["track_id"]).any()
    table = pd.concat(
        [table.iloc[:, :2], _in_known_units(measures, tracks), table.iloc[:, 2:]], axis=1
    )
    return table.rename_axis("track_id").reset_index()


def _in_known_units(measures: pd.DataFrame, tracks: Tracks) -> pd.DataFrame:
    """Without a calibration, give pixel columns and blank the ones in µm or seconds."""
    measures = measures.drop(columns=["reach_um", "spread_um", "jitter_um"], errors="ignore")
    if _is_calibrated(tracks):
        return measures
    for speed in "vcl", "vsl", "vap":
        per_frame = measures[f"{speed}_um_s"] / tracks.working_fps
        measures[f"{speed}_px_frame"] = per_frame / tracks.working_pixel_size_um
    measures["alh_px"] = measures["alh_um"] / tracks.working_pixel_size_um
    unknown = "_um|hyperactivated" + ("" if tracks.calibration.fps else "|_hz")
    measures[measures.filter(regex=unknown).columns] = np.nan
    return measures
