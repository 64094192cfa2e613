"""Corrections to tracks. Each returns new tracks, so undoing one is keeping the old."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.motility.totals import GRADES
from napari_sperm.tracking.assembly import bridge_gaps
from napari_sperm.tracking.tracks import Tracks


def _edited(tracks: Tracks, points: pd.DataFrame, description: str) -> Tracks:
    return replace(tracks, points=points, edits=(*tracks.edits, description))


def _select(tracks: Tracks, track_ids: Collection[int]) -> tuple[pd.Series, str]:
    unknown = set(track_ids) - set(tracks.points["track_id"].unique())
    if unknown or not len(track_ids):
        raise InputError(
            f"There is no track {min(unknown)}." if unknown else "Select a track first."
        )
    return tracks.points["track_id"].isin(track_ids), ", ".join(map(str, sorted(track_ids)))


def next_track_id(tracks: Tracks) -> int:
    return int(tracks.points["track_id"].to_numpy().max(initial=0)) + 1


def delete_tracks(tracks: Tracks, track_ids: Collection[int]) -> Tracks:
    is_chosen, names = _select(tracks, track_ids)
    return _edited(tracks, tracks.points[~is_chosen], f"deleted {names}")


def regrade_tracks(tracks: Tracks, track_ids: Collection[int], grade: str) -> Tracks:
    """Give tracks a grade from a to d, or with "" the measured one again."""
    if grade not in (*GRADES, ""):
        raise InputError(f"A grade is a, b, c or d, not '{grade}'.")
    is_chosen, names = _select(tracks, track_ids)
    points = tracks.points.assign(manual_grade=tracks.points["manual_grade"].mask(is_chosen, grade))
    return _edited(tracks, points, f"graded {names} as {grade or 'measured'}")


def split_track(tracks: Tracks, track_id: int, frame: int) -> Tracks:
    """Give a track a new id from `frame` on."""
    is_chosen, _ = _select(tracks, [track_id])
    is_later = is_chosen & (tracks.points["frame"] >= frame)
    if is_later.sum() in (0, is_chosen.sum()):
        raise InputError(
            f"Frame {frame} is not inside track {track_id}. Go to where it should part."
        )
    new_id = next_track_id(tracks)
    points = tracks.points.assign(track_id=tracks.points["track_id"].mask(is_later, new_id))
    return _edited(tracks, points, f"split {new_id} from {track_id} at frame {frame}")


def join_tracks(tracks: Tracks, track_ids: Collection[int]) -> Tracks:
    """Make one track, with the earliest one's id, of pieces that follow each other."""
    is_chosen, names = _select(tracks, track_ids)
    pieces = tracks.points[is_chosen].sort_values("frame", kind="stable")
    if len(set(track_ids)) < 2:
        raise InputError("Select two or more tracks to join.")
    if (shared := pieces["frame"][pieces["frame"].duplicated()]).size:
        raise InputError(
            f"Two of tracks {names} are both on frame {shared.iloc[0]}, so they are not one cell. "
            "Split off the wrong piece first."
        )
    if pieces["field"].nunique() > 1:
        raise InputError(f"The stage moved between tracks {names}, so they are not one cell.")
    joined = pieces.assign(track_id=pieces["track_id"].iloc[0])
    joined = bridge_gaps(joined, np.unique(tracks.points["frame"]))
    points = pd.concat([tracks.points[~is_chosen], _with_frame_data(joined, tracks)])
    return _edited(tracks, points, f"joined {names}")


def add_track(tracks: Tracks, positions: pd.DataFrame) -> Tracks:
    """Add a track from a table with `frame, y_px, x_px`, such as `follow_head` returns."""
    if positions.empty or positions["frame"].duplicated().any():
        raise InputError("A new track needs one position for each of its frames.")
    new_id = next_track_id(tracks)
    added = _with_frame_data(Tracks(positions.assign(track_id=new_id)).points, tracks)
    return _edited(tracks, pd.concat([tracks.points, added]), f"added {new_id}")


def _with_frame_data(points: pd.DataFrame, tracks: Tracks) -> pd.DataFrame:
    """Fill in what belongs to a frame and not to a cell: its time, drift and field."""
    frames = tracks.points.drop_duplicates("frame").sort_values("frame")
    if frames.empty:
        return points
    data = {
        name: np.interp(points["frame"], frames["frame"], frames[name])
        for name in ("time_s", "drift_y_px", "drift_x_px", "field")
    }
    return points.assign(**data | {"field": data["field"].astype(int)})
