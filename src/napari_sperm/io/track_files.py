"""Open and write tracks in every supported format."""

from os import PathLike
from pathlib import Path

import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.mot import write_mot
from napari_sperm.io.opening import stored_tracks
from napari_sperm.io.results import SUMMARY_FILE, TRACKS_FILE
from napari_sperm.io.track_tables import read_track_table, write_tracks_csv
from napari_sperm.recording import Calibration
from napari_sperm.tracking.tracks import Tracks


def read_tracks(
    path: str | PathLike[str], pixel_size_um: float | None = None, fps: float | None = None
) -> Tracks:
    """Open our CSV or results folder, MOT, TrackMate's spots, GEFF, or VISEM's frame graphs.

    `pixel_size_um` and `fps` replace what the file, or the `summary.json` beside it, states.
    """
    path, given = Path(path), Calibration().with_values(pixel_size_um, fps)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    folder = path.parent if path.name == TRACKS_FILE else path
    if (folder / SUMMARY_FILE).is_file() and (tracks := stored_tracks(folder)):
        tracks = tracks.recalibrated(tracks.calibration.with_values(pixel_size_um, fps))
    elif path.is_dir():
        from napari_sperm.io import track_graphs

        if (path / "nodes").is_dir():
            tracks = Tracks(*track_graphs.read_geff(path, given))
        else:
            tracks = Tracks(track_graphs.read_frame_graphs(path), given)
    elif path.suffix.lower() == ".graphml":
        raise InputError(
            f"{path.name} holds no whole tracks. Give the folder of frame_graph_<n>.graphml files."
        )
    else:
        tracks = Tracks(*read_track_table(path, given))
    _require_linked(tracks.points, path.name)
    return tracks


def _require_linked(points: pd.DataFrame, name: str) -> None:
    if (points["track_id"] == -1).any():
        raise InputError(f"{name} holds unlinked detections (id -1). Run `link` on it.")
    twice = points[points.duplicated(["track_id", "frame"])]
    if len(twice):
        raise InputError(
            f"{name} puts track {twice['track_id'].iloc[0]} in two places on frame "
            f"{twice['frame'].iloc[0]}. A track must not split, merge or repeat a row."
        )


def write_tracks(tracks: Tracks, path: str | PathLike[str]) -> None:
    """Write tracks as our CSV (.csv), as MOT (.txt) or as GEFF (.geff)."""
    path = Path(path)
    match path.suffix.lower():
        case ".csv":
            write_tracks_csv(tracks, path)
        case ".txt":
            write_mot(tracks.points, path)
        case ".geff":
            from napari_sperm.io.track_graphs import write_geff

            if path.exists():
                raise InputError(f"{path} exists already. Choose another name.")
            write_geff(tracks, path)
        case _:
            raise InputError(f"End {path.name} in .csv, in .txt for MOT, or in .geff.")
