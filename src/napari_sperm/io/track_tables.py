"""Tracks as delimited text: our own CSV, MOT, and TrackMate's spot table."""

from pathlib import Path

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.columns import Table
from napari_sperm.io.mot import mot_boxes
from napari_sperm.io.tables import read_table
from napari_sperm.motility.totals import GRADES
from napari_sperm.recording import Calibration
from napari_sperm.tracking.tracks import POINT_DEFAULTS, Tracks
from napari_sperm.units import to_micrometres, to_seconds

_OUR_COLUMNS = ("track_id", "frame", "y_px", "x_px")
_TRACKMATE_COLUMNS = ("track_id", "frame", "position_y", "position_x")
_MOT_HEADER = ("frame", "id")


def write_tracks_csv(tracks: Tracks, path: Path) -> None:
    points = tracks.points.astype({"measured": int})
    points.round(dict.fromkeys(points.columns, 4) | {"time_s": 7}).to_csv(path, index=False)


def read_track_table(path: Path, given: Calibration) -> tuple[pd.DataFrame, Calibration]:
    """Return track points, and `given` filled up with what the file states."""
    table = read_table(path)
    if all(table.find(name) is not None for name in _OUR_COLUMNS):
        return _our_points(table), given
    if all(table.find(name) is not None for name in _TRACKMATE_COLUMNS):
        return _trackmate_points(table, given)
    names_columns = any(sum(map(bool, header)) > 2 for header in table.headers)
    if not names_columns or tuple(map(table.find, _MOT_HEADER)) == (0, 1):
        return mot_boxes(table), given
    missing = [name for name in _OUR_COLUMNS if table.find(name) is None]
    raise InputError(
        f"{path.name} has no column {', '.join(missing)}. Tracks need {', '.join(_OUR_COLUMNS)}, "
        "or the columns of a MOT file or of TrackMate's spot table."
    )


def _column(table: Table, name: str, **options: bool) -> np.ndarray:
    return table.numbers(table.position(name), name, **options)


def _our_points(table: Table) -> pd.DataFrame:
    points = pd.DataFrame(
        {name: _column(table, name, whole=not name.endswith("_px")) for name in _OUR_COLUMNS}
    )
    for name, default in POINT_DEFAULTS.items():
        position = table.find(name)
        if position is None:
            continue
        if name == "manual_grade":
            points[name] = table.choices(
                position, name, dict(zip(GRADES, GRADES, strict=True)) | {"": ""}
            )
        elif name == "measured":
            flags = {"1": True, "true": True, "": True, "0": False, "false": False}
            points[name] = table.choices(position, name, flags)
        else:
            points[name] = pd.Series(_column(table, name, optional=True)).fillna(default)
    return points


def _trackmate_points(table: Table, given: Calibration) -> tuple[pd.DataFrame, Calibration]:
    def unit(name: str) -> str:
        position = table.find(name)
        cells = [
            row[position] for row in table.headers if position is not None and position < len(row)
        ]
        return next((cell[1:-1] for cell in cells if cell.startswith("(")), "")

    # Spots outside any track have an empty id, or None in older versions.
    ids = table.rows.reindex(columns=[table.find("track_id")], fill_value="").iloc[:, 0]
    table = Table(table.name, table.headers, table.rows[~ids.str.strip().isin(["", "None"])])
    points = pd.DataFrame(
        {
            ours: _column(table, theirs, whole=ours == theirs)
            for ours, theirs in zip(_OUR_COLUMNS, _TRACKMATE_COLUMNS, strict=True)
        }
    )
    times = _column(table, "position_t") if table.find("position_t") is not None else None
    return calibrate_points(
        points, table.name, unit("position_x"), times, unit("position_t"), given
    )


def calibrate_points(
    points: pd.DataFrame,
    name: str,
    space_unit: str,
    times: np.ndarray | None,
    time_unit: str,
    given: Calibration,
) -> tuple[pd.DataFrame, Calibration]:
    """Bring positions that a file gives in `space_unit` to pixels, and read its frame rate."""
    calibration = given
    if unit_um := to_micrometres(1.0, space_unit):
        if given.pixel_size_um is None:
            calibration = given.with_values(1.0, None, f"none: {name} gives positions in µm")
        points[["y_px", "x_px"]] *= unit_um / (given.pixel_size_um or 1.0)
    elif space_unit not in ("", "px", "pixel", "pixels"):
        raise InputError(
            f"{name} gives positions in '{space_unit}'. Export them in µm or in pixels."
        )
    unit_s, frames = to_seconds(1.0, time_unit), points["frame"].to_numpy()
    if given.fps is None and times is not None and unit_s and len(set(frames)) > 1:
        interval_s = np.ptp(times) * unit_s / np.ptp(frames)
        # One second a frame is what an uncalibrated stack reports.
        if interval_s > 0 and not np.isclose(interval_s, 1):
            calibration = calibration.with_values(None, 1 / interval_s, f"the times in {name}")
    return points, calibration
