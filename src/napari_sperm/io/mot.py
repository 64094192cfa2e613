"""MOTChallenge text files: frame, id, left, top, width, height and score, counted from 1."""

from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.columns import Table
from napari_sperm.io.tables import read_table

_COLUMNS = ("frame", "id", "left", "top", "width", "height", "score")


def read_mot(path: str | PathLike[str]) -> pd.DataFrame:
    """Return `track_id, frame, y_px, x_px, height_px, width_px, score`, counted from 0."""
    return mot_boxes(read_table(Path(path)))


def mot_boxes(table: Table) -> pd.DataFrame:
    if not table.rows.empty and table.rows.shape[1] < 6:
        raise InputError(
            f"{table.name} is not a MOT file: its rows need {', '.join(_COLUMNS[:6])}."
        )
    values = {
        name: table.numbers(index, name, whole=index < 2)
        for index, name in enumerate(_COLUMNS[: table.rows.shape[1] or 6])
    }
    frames = values["frame"]
    return pd.DataFrame(
        {
            "track_id": values["id"],
            "frame": frames - (1 if frames.min(initial=1) > 0 else 0),
            "y_px": values["top"] + values["height"] / 2 - 1.5,
            "x_px": values["left"] + values["width"] / 2 - 1.5,
            "height_px": values["height"],
            "width_px": values["width"],
            "score": values.get("score", np.ones(len(frames))),
        }
    )


def write_mot(points: pd.DataFrame, path: Path) -> None:
    """Write track points. Points that have no box get one of a single pixel."""
    points = points.sort_values(["frame", "track_id"])
    given = points.reindex(columns=["height_px", "width_px", "score"]).fillna(1.0)
    columns = (
        points["frame"] + 1,
        points["track_id"],
        points["x_px"] - given["width_px"] / 2 + 1.5,
        points["y_px"] - given["height_px"] / 2 + 1.5,
        given["width_px"],
        given["height_px"],
        given["score"],
    )
    table = pd.concat(columns, axis=1).assign(x=-1, y=-1, z=-1)
    table.to_csv(path, header=False, index=False, float_format="%.3f")
