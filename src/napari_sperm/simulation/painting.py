"""Paint simulated bodies into density maps and true masks."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from napari_sperm.parts import Part
from napari_sperm.simulation.anatomy import MIDPIECE_LENGTH_UM, Body

N_PLANES = 3
_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class Specimen:
    """What lies on the slide. The density maps have one layer for each focal plane."""

    heads: np.ndarray
    tails: np.ndarray
    labels: np.ndarray
    parts: np.ndarray


def paint(
    bodies: Iterable[Body],
    shape: tuple[int, int],
    pixel_size_um: float,
    acrosome_density: float = 0.5,
) -> Specimen:
    specimen = Specimen(
        np.zeros((N_PLANES, *shape), np.float32),
        np.zeros((N_PLANES, *shape), np.uint8),
        np.zeros(shape, np.int32),
        np.zeros(shape, np.uint8),
    )
    bodies = list(bodies)
    for body in bodies:
        if body.tail_um is not None:
            _paint_tail(specimen, body.plane, body.tail_um, pixel_size_um)
    for body in bodies:
        _paint_head(specimen, body, pixel_size_um, acrosome_density)
    tails = specimen.tails * np.float32(1 / 255)
    return Specimen(specimen.heads, tails, specimen.labels, specimen.parts)


def _paint_tail(specimen: Specimen, plane: int, tail_um: np.ndarray, pixel_size_um: float) -> None:
    points = np.column_stack([tail_um.real, tail_um.imag]) / pixel_size_um * 2**_SUBPIXEL_BITS
    points = points.round().astype(np.int32)
    joint = round(MIDPIECE_LENGTH_UM / abs(tail_um[1] - tail_um[0]))
    cuts = [0, joint, *np.linspace(joint, len(points) - 1, 5)[1:].astype(int)]
    widths_um, densities = (0.75, 0.45, 0.4, 0.35, 0.3), (1, 0.75, 0.6, 0.45, 0.3)
    for section in reversed(range(5)):
        line = [points[cuts[section] : cuts[section + 1] + 1]]
        width_px = widths_um[section] / pixel_size_um
        drawn_px = max(1, round(width_px - 0.6))
        shade = 255 * densities[section] * min(1, width_px / (drawn_px + 0.4))
        part = Part.TAIL if section else Part.MIDPIECE
        cv2.polylines(
            specimen.tails[plane], line, False, shade, drawn_px, cv2.LINE_AA, _SUBPIXEL_BITS
        )
        cv2.polylines(specimen.parts, line, False, int(part), drawn_px, cv2.LINE_8, _SUBPIXEL_BITS)


def _paint_head(
    specimen: Specimen, body: Body, pixel_size_um: float, acrosome_density: float
) -> None:
    head, centre_px = body.head, body.centre_um / pixel_size_um
    reach_px = 0.65 * max(head.length_um, head.width_um) / pixel_size_um + 2
    rows, columns = (
        np.arange(max(0, int(middle - reach_px)), min(length, int(middle + reach_px) + 1))
        for middle, length in zip(
            (centre_px.imag, centre_px.real), specimen.labels.shape, strict=True
        )
    )
    if not (rows.size and columns.size):
        return
    window = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    points_um = (columns + 1j * rows[:, None] - centre_px) * pixel_size_um
    points_um = points_um * np.exp(-1j * body.angle_rad)
    radius = head.radius(points_um)
    coverage = np.clip((1 - radius) * head.width_um / 2 / pixel_size_um + 0.5, 0, 1)
    density = coverage * (0.55 + 0.45 * np.sqrt(np.clip(1 - radius**2, 0, 1))) * body.density
    past_equator_um = points_um.real - (0.5 - head.acrosome_share) * 0.8 * head.length_um
    if head.acrosome_share:
        density *= 1 - (1 - acrosome_density) / (1 + np.exp(-past_equator_um / 0.3))
    parts = np.where(past_equator_um > 0, Part.ACROSOME, Part.NUCLEUS)
    for centre_um, radius_um in head.vacuoles:
        distance = np.abs(points_um - centre_um) / radius_um
        density *= 1 - 0.5 * np.exp(-(distance**4))
        parts[distance < 1] = Part.VACUOLE
    specimen.heads[body.plane][window] += density
    if body.label:
        inside = radius < 1
        specimen.labels[window][inside] = body.label
        specimen.parts[window][inside] = parts[inside]
