"""Read polygons saved by labelme as head labels and parts."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage
from skimage.draw import polygon

from napari_sperm.errors import InputError
from napari_sperm.parts import HEAD_PARTS, Part

_PAINTING_ORDER = (Part.TAIL, Part.MIDPIECE, Part.ACROSOME, Part.NUCLEUS, Part.VACUOLE)


def read_labelme(path: Path, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray | None]:
    """Return head labels, and parts if the polygons are named after parts.

    Polygons named acrosome, nucleus, vacuole, midpiece or tail join the cell of their `group_id`.
    In a file with no such names, each polygon is a head.
    """
    try:
        document = json.loads(path.read_bytes())
        shapes = [
            (item["label"].upper(), item.get("group_id"), _outline(item, path))
            for item in document["shapes"]
        ]
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path.name} is not a labelme file, or is cut short.") from error
    height, width = document.get("imageHeight") or shape[0], document.get("imageWidth") or shape[1]
    if (height, width) != shape:
        raise InputError(
            f"{path.name} was drawn on {width} × {height} px, but the image has "
            f"{shape[1]} × {shape[0]} px."
        )
    labels, parts = np.zeros(shape, np.int32), np.zeros(shape, np.uint8)
    if not any(name in ("ACROSOME", "NUCLEUS") for name, _, _ in shapes):
        heads = [points for name, _, points in shapes if name not in Part.__members__]
        for label, points in enumerate(heads, start=1):
            labels[_inside(points, shape)] = label
        return labels, None
    label_of_group: dict[int, int] = {}
    for part in _PAINTING_ORDER:
        for name, group, points in shapes:
            if name == part.name:
                inside = _inside(points, shape)
                parts[inside] = part
                if part in HEAD_PARTS and group is not None:
                    labels[inside] = label_of_group.setdefault(group, len(label_of_group) + 1)
    if not label_of_group:
        raise InputError(f"{path.name} does not group its parts. Give each cell a group id.")
    _close_seams(labels)
    return labels, parts


def _outline(item: dict[str, Any], path: Path) -> np.ndarray:
    points, kind = (
        np.array(item["points"], float).reshape(-1, 2),
        item.get("shape_type") or "polygon",
    )
    if kind == "circle":
        angles_rad = np.linspace(0, 2 * np.pi, 64, endpoint=False)
        rim = np.column_stack([np.cos(angles_rad), np.sin(angles_rad)])
        return points[0] + np.hypot(*(points[-1] - points[0])) * rim
    if kind != "polygon" and item["label"].upper() not in Part.__members__:
        raise InputError(f"{path.name} holds a {kind}. Outline each head with a polygon.")
    return points if kind == "polygon" else points[:1]


def _close_seams(labels: np.ndarray) -> None:
    """Fill the slivers left inside a head where its parts' polygons do not quite meet."""
    for label, box in enumerate(ndimage.find_objects(labels), start=1):
        if box:
            closed = ndimage.binary_closing(np.pad(labels[box] == label, 2), iterations=2)
            labels[box][ndimage.binary_fill_holes(closed)[2:-2, 2:-2] & (labels[box] == 0)] = label


def _inside(points_xy: np.ndarray, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    return polygon(points_xy[:, 1], points_xy[:, 0], shape)
