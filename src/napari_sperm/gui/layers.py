"""Build every layer's data, with no viewer. Results take their place from the image's layer."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from napari.utils import Colormap, DirectLabelColormap

from napari_sperm.motility.grading import Motility
from napari_sperm.motility.totals import GRADE_COLOURS
from napari_sperm.parts import Part
from napari_sperm.recording import Calibration, Recording

type LayerData = tuple[Any, dict[str, Any], str]
TAG = "napari-sperm"
RING_WIDTH = 0.05
_BY_AXIS = ("scale", "translate", "units", "axis_labels")
PLACEMENT = (*_BY_AXIS, "rotate", "shear", "affine")
_ROLE_COLOURMAPS = {"green": "green", "red": "red", "counterstain": "blue"}
_PART_COLOURS = dict(
    zip(Part, ("#56b4e9", "#d55e00", "#ffffff", "#f0e442", "#009e73"), strict=True)
)
CALL_COLOURS = {
    "normal": "#00d9a0",
    "abnormal": "#e69f00",
    "negative": "#56b4e9",
    "positive": "#ff3d7f",
    "": "#909090",
}


@dataclass(frozen=True, eq=False)
class Tag:
    """Travels in a layer's metadata, and says whose it is. A renamed layer keeps it."""

    owner: Any
    role: str

    def __deepcopy__(self, memo: Any) -> Tag:
        return self


def calibrated_placement(calibration: Calibration, axes: str) -> dict[str, Any]:
    """Time stays in frames, with its seconds in the scale."""
    known = dict.fromkeys("YX", (calibration.pixel_size_um, "um"))
    known["T"] = (calibration.fps and 1 / calibration.fps, "s")
    steps = [known[a] if known.get(a, (None,))[0] else (1.0, "pixel") for a in axes]
    scale, units = zip(*steps, strict=True)
    return {"scale": scale, "units": units, "axis_labels": tuple(axes.lower().replace("q", "?"))}


def placement_of(layer: Any, ndim: int) -> dict[str, Any]:
    """Return what puts a layer of the last `ndim` dimensions exactly over this one."""
    shear = np.eye(layer.ndim)
    shear[np.triu_indices(layer.ndim, 1)] = layer.shear
    return {name: tuple(getattr(layer, name))[-ndim:] for name in _BY_AXIS} | {
        "rotate": layer.rotate[-ndim:, -ndim:],
        "shear": shear[-ndim:, -ndim:],
        "affine": layer.affine.affine_matrix[-ndim - 1 :, -ndim - 1 :],
    }


def image_layers(recording: Recording, name: str) -> list[LayerData]:
    """Return a layer for each channel."""
    layers, names = [], recording.channel_names
    for index, role in enumerate(recording.channel_roles):
        channel = recording.one_channel(index)
        options = {
            "name": name if len(names) == 1 else f"{name} {names[index]}",
            "rgb": "S" in channel.axes,
            **calibrated_placement(recording.calibration, channel.axes.removesuffix("S")),
        }
        first = np.asarray(channel.pixels[(0,) * channel.axes.index("Y")])
        low, high = float(np.nanmin(first)), float(np.nanmax(first))
        if role in _ROLE_COLOURMAPS and len(names) > 1:
            low = float(np.nanmedian(first))  # or its background would tint the channels below
        if high > low and (first.ndim == 2 or first.dtype != np.uint8):
            options["contrast_limits"] = (low, high)  # or napari would read the whole stack
        if len(names) > 1:
            options |= {
                "colormap": _ROLE_COLOURMAPS.get(role or "", "gray"),
                "blending": "additive",
            }
        layers.append((channel.pixels, options, "image"))
    return layers


def tracks_layer(motility: Motility) -> LayerData:
    points, grades = motility.tracks.points, _grade_of_point(motility)
    colours = Colormap(list(GRADE_COLOURS.values()), interpolation="zero")
    places = (pd.Index(GRADE_COLOURS).get_indexer(grades) + 0.5) / len(GRADE_COLOURS)
    speeds = (
        motility.table.set_index("track_id").filter(regex="^v(cl|sl|ap)_").dropna(axis=1, how="all")
    )
    # One NaN in the colour column would hide every track.
    features = speeds.reindex(points["track_id"]).fillna(0).reset_index().assign(grade=places)
    options = {
        "features": features,
        "color_by": "grade",
        "colormaps_dict": {"grade": colours},
        "blending": "translucent",
        "tail_length": min(300, round(motility.tracks.working_fps)),
    }
    return points[["track_id", "frame", "y_px", "x_px"]].to_numpy(float), options, "tracks"


def heads_layer(motility: Motility) -> LayerData:
    """A ring on each head, since a still cell's track has no length to show."""
    points, grades = motility.tracks.points, _grade_of_point(motility)
    options = _rings(grades, GRADE_COLOURS, 11 / motility.tracks.working_pixel_size_um)
    options["features"] = pd.DataFrame({"track_id": points["track_id"], "grade": grades})
    return points[["frame", "y_px", "x_px"]].to_numpy(float), options, "points"


def _grade_of_point(motility: Motility) -> np.ndarray:
    return motility.table.set_index("track_id")["grade"][
        motility.tracks.points["track_id"]
    ].to_numpy()


def cells_layer(cells: pd.DataFrame) -> LayerData:
    """A ring for each cell, coloured by its DNA call if it has one, else by its class."""
    classes = cells["head_class"].where(cells["head_class"].isin(["normal", ""]), "abnormal")
    calls = cells.get("dna_call", classes).where(~cells["excluded"], "")
    options = _rings(
        calls.to_numpy(), CALL_COLOURS, np.nan_to_num(1.7 * cells["major_axis_px"].median()) + 4
    )
    options["features"] = pd.DataFrame(cells).reset_index(drop=True)
    return cells.filter(["frame", "y_px", "x_px"]).to_numpy(float), options, "points"


def _rings(names: np.ndarray, colours: dict[str, str], size_px: float) -> dict[str, Any]:
    palette = Colormap(list(colours.values())).colors
    return {
        "size": size_px,
        "face_color": "transparent",
        "border_color": palette[pd.Index(colours).get_indexer(names)] if len(names) else "white",
        "border_width": RING_WIDTH,
    }


def parts_layer(parts: Any) -> LayerData:
    colours: dict[Any, str] = {
        None: "transparent",
    }
    colours |= {int(part): colour for part, colour in _PART_COLOURS.items()}
    return parts, {"colormap": DirectLabelColormap(color_dict=colours), "opacity": 0.35}, "labels"


def heat_layer(values: Any, top: float) -> LayerData:
    options = {"colormap": "inferno", "contrast_limits": (0, top), "opacity": 0.55, "rgb": False}
    return values, options, "image"


def path_layer(path: pd.DataFrame) -> LayerData:
    """The raw path in white, and the average path in magenta."""
    lines = [path[[f"{name}_y_px", f"{name}_x_px"]].to_numpy() for name in ("raw", "average")]
    vectors = np.concatenate(
        [np.stack([line[:-1], np.diff(line, axis=0)], axis=1) for line in lines]
    )
    colours = np.repeat([(1, 1, 1, 1), (1, 0, 1, 1)], len(vectors) // 2, axis=0).astype(float)
    options = {
        "edge_color": colours if len(vectors) else "white",
        "edge_width": 0.5,
        "vector_style": "line",
    }
    return vectors, options, "vectors"
