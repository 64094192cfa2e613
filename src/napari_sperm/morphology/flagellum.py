"""The size and course of a traced midpiece and tail."""

from typing import Any

import numpy as np

from napari_sperm.parts import Part
from napari_sperm.segmentation.flagella import STEP, Flagellum, beyond_end, parts_at

FLAGELLUM_COLUMNS = (
    "flagellum", "midpiece_length_px", "midpiece_width_px", "midpiece_angle_deg", "cytoplasm_pct",
    "tail_length_px", "tail_bend_deg", "tail_coil_deg",
)  # fmt: skip
WHOLE = "whole"
_ACROSS = np.linspace(0.01, 0.49, 25)  # in head lengths, like the next
_SLENDER_WIDTH = 0.33
_CHORD_STEPS = 3


def measure_flagellum(region: Any, flagellum: Flagellum, parts: np.ndarray) -> tuple[Any, ...]:
    """Return `FLAGELLUM_COLUMNS`. A tail is measured only where all of it shows."""
    path_px, step_px = flagellum.path_px, STEP * flagellum.head_length_px
    is_midpiece, is_tail = flagellum.parts == Part.MIDPIECE, flagellum.parts == Part.TAIL
    # The midpiece ends where the most points before it are midpiece, and the most after it tail.
    n_midpiece = int(np.argmax(np.cumsum(np.append(0, is_midpiece * 1 - is_tail))))
    has_tail = len(path_px) - n_midpiece > 2 * _CHORD_STEPS
    if flagellum.leaves_field:
        state = "leaves the field"
    elif is_midpiece[n_midpiece + 10 :].sum() > 3:
        state = "runs into another cell"
    elif (
        has_tail and np.isin(parts_at(parts, beyond_end(flagellum, 0.8, 0.5)), list(Part)).sum() > 3
    ):
        state = "may go on past a gap"
    else:
        state = WHOLE if has_tail else "not found"
    midpiece = (np.nan,) * 4
    if has_tail and n_midpiece > 1:
        midpiece = _measure_midpiece(region, flagellum, n_midpiece, parts)
    if state != WHOLE:
        return state, *midpiece, np.nan, np.nan, np.nan
    tail_px = path_px[max(0, n_midpiece - 1) :]
    chords_px = tail_px[_CHORD_STEPS:] - tail_px[:-_CHORD_STEPS]
    headings_deg = np.degrees(np.unwrap(np.angle(chords_px)))
    bend_deg = np.abs(headings_deg[_CHORD_STEPS:] - headings_deg[:-_CHORD_STEPS]).max()
    # Chords cut the zigzag of the steps short.
    length_px = np.abs(chords_px).mean() / _CHORD_STEPS * (len(tail_px) - 1)
    return state, *midpiece, min(length_px, step_px * len(tail_px)), bend_deg, np.ptp(headings_deg)


def _measure_midpiece(
    region: Any, flagellum: Flagellum, n_points: int, parts: np.ndarray
) -> tuple[float, float, float, float]:
    path_px, scale_px = flagellum.path_px, flagellum.head_length_px
    across = 1j * np.exp(1j * np.angle(path_px[2 : n_points + 2] - path_px[:n_points]))
    offsets_px = np.multiply.outer(across * scale_px, np.outer((1, -1), _ACROSS))
    is_inside = parts_at(parts, path_px[:n_points, None, None] + offsets_px) == Part.MIDPIECE
    widths = np.cumprod(is_inside, axis=2).sum(axis=(1, 2)) * (_ACROSS[1] - _ACROSS[0])
    swollen_px2 = widths[widths > _SLENDER_WIDTH].sum() * STEP * scale_px**2
    axis = complex(np.sin(region.orientation), np.cos(region.orientation))
    axis *= np.sign(((path_px[0] - complex(*region.centroid[::-1])) * axis.conjugate()).real) or 1
    angle_deg = abs(np.angle((path_px[min(n_points, 7)] - path_px[0]) / axis, deg=True))
    length_px = (n_points - 0.5) * STEP * scale_px
    width_px = np.median(widths[widths > 0]) * scale_px if widths.any() else np.nan
    return length_px, width_px, angle_deg, 100 * swollen_px2 / region.area
