"""Tracks as graphs: GEFF, and VISEM-Tracking's GraphML file for each frame."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import networkx
import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from napari_sperm.errors import InputError
from napari_sperm.io.track_tables import calibrate_points
from napari_sperm.recording import Calibration
from napari_sperm.tracking.tracks import POINT_DEFAULTS, Tracks
from napari_sperm.units import to_micrometres, to_seconds

_VISEM_SHAPE_PX = (480, 640)  # its graphs give fractions of a picture whose size they omit
_RENAMED = {"frame": "t", "y_px": "y", "x_px": "x"}


def write_geff(tracks: Tracks, path: Path) -> None:
    import geff
    from geff.core_io import write_arrays
    from geff_spec import Axis

    points, calibration = tracks.points.rename(columns=_RENAMED), tracks.calibration
    seconds = {"scale": 1 / calibration.fps, "scaled_unit": "second"} if calibration.fps else {}
    size_um = calibration.pixel_size_um
    micrometres = {"scale": size_um, "scaled_unit": "micrometer"} if size_um else {}
    metadata = geff.GeffMetadata(
        directed=True,
        axes=[
            Axis(name="t", type="time", unit="frame", **seconds),
            *(Axis(name=name, type="space", unit="pixel", **micrometres) for name in "yx"),
        ],
        node_props_metadata={},
        edge_props_metadata={},
        track_node_props={"tracklet": "track_id"},
    )
    nodes = np.arange(len(points), dtype=np.uint64)
    sources = nodes[:-1][np.diff(points["track_id"]) == 0]
    properties: dict[str, Any] = {
        name: {"values": values.to_numpy("U1" if name == "manual_grade" else None), "missing": None}
        for name, values in points.items()
    }
    write_arrays(path, nodes, properties, np.column_stack([sources, sources + 1]), {}, metadata)


def read_geff(path: Path, given: Calibration) -> tuple[pd.DataFrame, Calibration]:
    from geff.core_io import read_to_memory

    try:
        graph = read_to_memory(path)
    except Exception as error:  # zarr, pydantic and geff each raise their own types
        raise InputError(f"{path.name} is not a whole GEFF store ({error}).") from error
    values = {name: item["values"] for name, item in graph["node_props"].items()}
    axes = {axis.name.lower(): axis for axis in graph["metadata"].axes or ()}
    time = next((a for name, a in axes.items() if a.type == "time" or name in ("t", "frame")), None)
    y, x = (next((a for name, a in axes.items() if name.endswith(end)), None) for end in "yx")
    if time is None or y is None or x is None:
        raise InputError(f"{path.name} needs a time axis, and axes named y and x.")

    times = values[time.name].astype(float)
    frames = times
    if to_seconds(1, time.unit or "") and len(steps := np.diff(np.unique(times))):
        frames = times / np.median(steps)
    edges = pd.Index(graph["node_ids"]).get_indexer(graph["edge_ids"].ravel()).reshape(-1, 2)
    links = coo_array((np.ones(len(edges)), tuple(edges.T)), shape=(len(times),) * 2)
    tracklet = (graph["metadata"].track_node_props or {}).get("tracklet")
    points = pd.DataFrame(
        {
            "track_id": values[tracklet] if tracklet else connected_components(links, False)[1] + 1,
            "frame": np.round(frames),
            "y_px": values[y.name].astype(float),
            "x_px": values[x.name].astype(float),
            **{name: values[name] for name in POINT_DEFAULTS if name in values},
        }
    )
    if to_micrometres(1, x.unit or ""):
        stated_um = None
    else:
        stated_um = to_micrometres(x.scale or 0, x.scaled_unit or "") or None
    interval_s = to_seconds(time.scale or 0, time.scaled_unit or "")
    given = given.with_values(
        None if given.pixel_size_um else stated_um,
        None if given.fps or not interval_s else 1 / interval_s,
        "GEFF metadata",
    )
    return calibrate_points(points, path.name, x.unit or "", times, time.unit or "", given)


def read_frame_graphs(folder: Path) -> pd.DataFrame:
    """Read the sperm (class 0) of every `frame_graph_<n>.graphml` in or under a folder."""
    paths = sorted(folder.rglob("frame_graph_*.graphml"))
    if len({path.parent for path in paths}) != 1:
        raise InputError(
            f"{folder.name} must be a GEFF store, a results folder, or hold the "
            "frame_graph_<n>.graphml files of one video."
        )
    rows = []
    for path in paths:
        try:
            for name, node in networkx.read_graphml(path).nodes(data=True):
                if str(node["class_name"]) == "0":
                    box = (node[key] for key in ("y_center", "x_center", "height", "width"))
                    rows.append((name, int(node["frame_number"]), *map(float, box)))
        except (ParseError, networkx.NetworkXError, KeyError, ValueError) as error:
            raise InputError(f"{path.name} is not a whole VISEM-Tracking frame graph.") from error
    sizes = ["y_px", "x_px", "height_px", "width_px"]
    points = pd.DataFrame(rows, columns=["track_id", "frame", *sizes])
    points[sizes] = points[sizes].to_numpy(float) * (_VISEM_SHAPE_PX * 2) - (0.5, 0.5, 0, 0)
    names = points["track_id"].astype(str)
    is_numbered = names.str.fullmatch(r"\d{1,15}").all()
    return points.assign(track_id=names.astype(int) if is_numbered else pd.factorize(names)[0] + 1)
