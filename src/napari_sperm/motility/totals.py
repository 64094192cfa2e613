"""A recording's percentages, concentration and warnings, from the grade of each track point."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.proportions import percentage
from napari_sperm.tracking.tracks import SCALE_TOLERANCE, Tracks

GRADES = ("a", "b", "c", "d")
GRADE_COLOURS = {"a": "#00d9a0", "b": "#56b4e9", "c": "#f0e442", "d": "#ff6b3d", "": "#d0d0d0"}
UNGRADED = -1
ENOUGH_CELLS = 200
TOO_FEW_CELLS = "Too few cells"
_MIN_FPS = 40
_NOTABLE_DRIFT_UM_S = 2.0
_CROWDED_CELLS_MM2 = 800  # 40 million/mL in a chamber 20 µm deep
_CLUMP_REACH_UM = 5.0
_MIN_CLUMP_CELLS = 4
_MOTILE_MEANS = (
    "vcl_um_s",
    "vsl_um_s",
    "vap_um_s",
    "lin_pct",
    "str_pct",
    "wob_pct",
    "alh_um",
    "bcf_hz",
)


def sum_up(
    tracks: Tracks, grades: np.ndarray, measures: pd.DataFrame, settings: MotilitySettings
) -> dict[str, Any]:
    """Average the cells present at an instant over each field, and add up the fields.

    `grades` and `measures` have a row for each track point.
    """
    points, calibration = tracks.points, tracks.calibration
    weights = _cell_weights(tracks)
    in_clump = _in_clump(tracks, grades)
    is_counted = (grades != UNGRADED) & ~in_clump
    a, b, c, d = np.bincount(grades[is_counted], weights[is_counted], len(GRADES))
    n_graded, n_present = a + b + c + d, weights.sum()
    is_calibrated = bool(calibration.pixel_size_um and calibration.fps)
    n_graded *= is_calibrated  # a few grades given by hand are no sample
    n_fields = int(points["field"][weights > 0].nunique())

    totals: dict[str, Any] = {
        "rule": settings.rule,
        "n_cells": int(np.ceil((n_graded if is_calibrated else n_present) - 0.5)),
        "n_tracks": int(points["track_id"].nunique()),
        "n_fields": n_fields,
        "n_by_grade": {
            grade: round(float(n * is_calibrated), 4)
            for grade, n in zip(GRADES, (a, b, c, d), strict=True)
        },
        **percentage("progressive", a + b, n_graded),
        **percentage("non_progressive", c, n_graded),
        **percentage("immotile", d, n_graded),
        **percentage("motile", a + b + c, n_graded),
    }
    if settings.rule == "who-2021":
        totals |= percentage("rapid", a, n_graded) | percentage("slow", b, n_graded)
    hyperactivated = (weights * measures["hyperactivated"].fillna(0))[is_counted].sum()
    totals |= percentage("hyperactivated", hyperactivated, n_graded)
    for name, flags in ("ungraded_pct", grades == UNGRADED), ("clumped_pct", in_clump):
        totals[name] = (
            round(float(100 * weights[flags].sum() / n_present), 2) if n_present else None
        )

    is_slow = is_counted & (grades >= GRADES.index("c"))
    by_tail = weights[is_slow & measures["tail_active_share"].notna()].sum()
    totals["c_from_d_by"] = "tail activity" if by_tail else "head movement"
    totals["tail_seen_pct"] = round(100 * by_tail / (c + d), 2) if c + d else None
    motile = weights * (is_counted & (grades != GRADES.index("d")) & is_calibrated)
    totals["motile_means"] = {name: _mean(measures[name], motile) for name in _MOTILE_MEANS}
    totals["drift_um_s"] = _drift_um_s(tracks) if is_calibrated else None

    totals["cells_per_mm2"] = None
    if calibration.pixel_size_um and tracks.area_px2:
        per_um2 = n_present / max(1, n_fields) / (tracks.area_px2 * calibration.pixel_size_um**2)
        totals["cells_per_mm2"] = round(per_um2 * 1e6, 3)
    return with_concentration(totals, settings)


def with_concentration(totals: dict[str, Any], settings: MotilitySettings) -> dict[str, Any]:
    density, depth_um = totals["cells_per_mm2"], settings.semen_depth_um
    is_known = density is not None and depth_um is not None
    return totals | {"concentration_million_ml": round(density / depth_um, 2) if is_known else None}


def _cell_weights(tracks: Tracks) -> np.ndarray:
    """Weigh each point so that a cell that stays for its whole field counts once."""
    points = tracks.points
    by_field = points.groupby("field")["frame"]
    step = int(np.gcd.reduce(np.diff(np.unique(points["frame"])))) or 1
    n_frames = (by_field.transform("max") - by_field.transform("min")) / step + 1
    if (scanned := tracks.record.get("frames_per_field")) and len(points):
        n_frames = points["field"].map(dict(enumerate(scanned))).fillna(n_frames)
    elif len(points):
        # Without a video, a long run of empty frames is a stage move or was never analysed.
        frames = points[["field", "frame"]].drop_duplicates().sort_values("frame")
        skipped = (frames.groupby("field")["frame"].diff() / step - 1).fillna(0)
        skipped = skipped.where(skipped * step > tracks.working_fps / 2, 0)
        n_frames -= points["field"].map(skipped.groupby(frames["field"]).sum())
    return 1 / n_frames.to_numpy(float)


def _in_clump(tracks: Tracks, grades: np.ndarray) -> np.ndarray:
    """Flag cells that do not progress and lie in a chain of touching heads."""
    in_clump = np.zeros(len(grades), bool)
    resting = np.flatnonzero(grades >= GRADES.index("c"))
    points = tracks.points.iloc[resting]
    # One look a second is enough, as these cells go nowhere.
    keys = [points["frame"] // max(1, round(tracks.working_fps)), points["track_id"]]
    groups = points[["y_px", "x_px"]].groupby(keys)
    places = groups.mean() * tracks.working_pixel_size_um
    if len(places) >= _MIN_CLUMP_CELLS:
        seconds = places.index.get_level_values(0).to_numpy() * 10 * _CLUMP_REACH_UM
        tree = KDTree(np.column_stack([places, seconds]))
        pairs = tree.query_pairs(_CLUMP_REACH_UM, output_type="ndarray")
        graph = coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(places),) * 2)
        clump = connected_components(graph, directed=False)[1]
        in_clump[resting] = (np.bincount(clump)[clump] >= _MIN_CLUMP_CELLS)[groups.ngroup()]
    return in_clump & (tracks.points["manual_grade"] == "").to_numpy()


def _mean(values: pd.Series, weights: np.ndarray) -> float | None:
    weights = weights * values.notna().to_numpy()
    return round(float(np.average(values.fillna(0), weights=weights)), 2) if weights.any() else None


def _drift_um_s(tracks: Tracks) -> float:
    """Return the mean speed of the drift, taken over whole seconds so that noise cancels."""
    columns = ["frame", "drift_y_px", "drift_x_px"]
    frames = tracks.points.drop_duplicates("frame").sort_values("frame")
    seconds = frames.groupby(["field", frames["frame"] // max(2, round(tracks.working_fps))])[
        columns
    ]
    n_steps, y_px, x_px = (seconds.last() - seconds.first()).fillna(0).to_numpy().T
    distance_um = np.hypot(y_px, x_px).sum() * tracks.working_pixel_size_um
    return round(float(distance_um * tracks.working_fps / max(1, n_steps.sum())), 2)


def motility_warnings(tracks: Tracks, totals: dict[str, Any]) -> list[str]:
    calibration, warnings = tracks.calibration, []
    if not totals["n_tracks"]:
        warnings.append("No cells were found. Check the focus, the channel and the pixel size.")
    missing = [
        name
        for name, value in (
            ("the pixel size (--pixel-size)", calibration.pixel_size_um),
            ("the frame rate (--fps)", calibration.fps),
        )
        if not value
    ]
    if missing:
        return [*warnings, f"There are no grades or µm values. Enter {' and '.join(missing)}."]
    if not totals["n_tracks"]:
        return warnings
    size_ratio = tracks.working_pixel_size_um / (tracks.estimated_pixel_size_um or np.nan)
    if "zoom" in tracks.record and abs(np.log(size_ratio)) >= np.log(SCALE_TOLERANCE):
        warnings.append(
            f"At {calibration.pixel_size_um:g} µm a pixel, these heads are {size_ratio:.1f} times "
            "the size of human ones. Check the pixel size: every µm value and grade rests on it."
        )
    if totals["n_cells"] < ENOUGH_CELLS:
        warnings.append(
            f"{TOO_FEW_CELLS}: {totals['n_cells']} were graded, and WHO asks for {ENOUGH_CELLS}. "
            "Record more fields."
        )
    if totals["ungraded_pct"] > 10:
        warnings.append(
            f"{totals['ungraded_pct']:.0f}% of the cells were followed too briefly to be graded."
        )
    if totals["drift_um_s"] > _NOTABLE_DRIFT_UM_S:
        warnings.append(
            f"The sample drifts at {totals['drift_um_s']:.1f} µm/s. Uneven flow cannot be fully "
            "removed, so let the slide settle before recording."
        )
    if (totals["cells_per_mm2"] or 0) > _CROWDED_CELLS_MM2:
        warnings.append(
            f"The field is crowded ({totals['cells_per_mm2']:.0f} cells/mm²), so collisions may "
            "swap tracks. Dilute the sample."
        )
    if totals["clumped_pct"] >= 1:
        warnings.append(
            f"{totals['clumped_pct']:.0f}% of the cells lie in clumps, and are left out of the "
            "percentages."
        )
    if tracks.working_fps < _MIN_FPS:
        warnings.append(
            f"The frame rate is low ({tracks.working_fps:g} fps), so VCL, ALH and BCF read too "
            "low. If that is only the playback rate, enter the camera's (--fps)."
        )
    return warnings
