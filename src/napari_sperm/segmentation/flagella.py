"""Follow each cell's midpiece and tail from its neck, straight on where tails cross.

Positions are complex, x + iy, in pixels. Distances are in head lengths, so each cell is traced by
itself and at any magnification.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from napari_sperm.parts import Part

STEP = 0.12
_MAX_STEPS = 150
_MAX_GAP_STEPS = 5
_OUTSIDE = len(Part) + 1
# What a sample is worth, by its part. A tail may pass under a head or out of the picture.
_AT_NECK = np.array([0, 0, 0, 0, 1, 0.3, 0])
_ALONG = np.array([0, 0.3, 0.3, 0.3, 1, 1, 0.3])
_TURNS = np.radians([0, -8, 8, -16, 16, -26, 26, -38, 38, -52, 52, -70, 70, -95, 95])
_LOOK = np.add.outer([0.06, 0.12, 0.19, 0.27, 0.36, 0.46], [0, -0.035j, 0.035j]).ravel()
_LOOK_WEIGHTS = np.repeat([0.22, 0.22, 0.18, 0.15, 0.13, 0.1], 3) / 3
_AROUND = np.exp(2j * np.pi * np.arange(48) / 48)
_BEYOND_GAP = np.outer(np.arange(3, 3 + _MAX_GAP_STEPS), np.exp(1j * _TURNS[:3]))
_TURN_COST = 0.22


@dataclass(frozen=True)
class Flagellum:
    path_px: np.ndarray  # from the neck on, in even steps; empty where none was found
    parts: np.ndarray  # the part under each point
    head_length_px: float
    leaves_field: bool


def trace_flagella(regions: Sequence[Any], parts: np.ndarray) -> list[Flagellum]:
    """Return the flagellum of each head's skimage region."""
    if not regions:
        return []
    lengths_px = np.array([1.27 * region.equivalent_diameter_area for region in regions])
    starts = [_neck(r, parts, length) for r, length in zip(regions, lengths_px, strict=True)]
    necks, headings = np.array(starts).T
    paths = np.full((len(regions), _MAX_STEPS + 1), np.nan, complex)
    paths[:, 0] = necks
    n_points, active = np.zeros(len(regions), int), np.flatnonzero(headings != 0)
    headings, n_lost = headings[active], np.zeros(len(regions))
    for step in range(1, _MAX_STEPS + 1):
        if not active.size:
            break
        here, scale = paths[active, step - 1], lengths_px[active]
        options = headings[:, None] * np.exp(1j * _TURNS)
        samples = here[:, None, None] + (options * scale[:, None])[..., None] * _LOOK
        worth = _ALONG[parts_at(parts, samples)] @ _LOOK_WEIGHTS - _TURN_COST * np.abs(_TURNS)
        headings = options[np.arange(len(active)), worth.argmax(axis=1)]
        for stuck in np.flatnonzero((worth.max(axis=1) < 0.25) & (n_points[active] >= step - 1)):
            hairpin = _hairpin(paths[active[stuck], :step], scale[stuck], parts)
            headings[stuck] = hairpin or headings[stuck]
        paths[active, step] = here = here + STEP * scale * headings
        under = parts_at(parts, here)
        n_points[active[(under == Part.MIDPIECE) | (under == Part.TAIL)]] = step + 1
        # A tail that passes under a head is not lost meanwhile.
        n_lost[active] = np.where(
            n_points[active] > step, 0, n_lost[active] + np.where(under, 0.3, 1)
        )
        goes_on = (under != _OUTSIDE) & (n_lost[active] <= _MAX_GAP_STEPS + 1)
        if step % 3 == 0:
            goes_on &= ~_retraces(paths[active, : step + 1], STEP * scale)
        active, headings = active[goes_on], headings[goes_on]
    return [
        Flagellum(path[:n], parts_at(parts, path[:n]), length, _at_border(path[:n], length, parts))
        for path, n, length in zip(paths, n_points, lengths_px, strict=True)
    ]


def parts_at(parts: np.ndarray, points_px: np.ndarray) -> np.ndarray:
    rows, columns = (
        np.rint(points_px.imag).astype(np.int64),
        np.rint(points_px.real).astype(np.int64),
    )
    # Seen as unsigned, a negative index is too large.
    inside = (rows.view(np.uint64) < parts.shape[0]) & (columns.view(np.uint64) < parts.shape[1])
    if inside.all():
        return parts[rows, columns]
    return np.where(inside, parts[rows * inside, columns * inside], _OUTSIDE)


def _neck(region: Any, parts: np.ndarray, length_px: float) -> tuple[complex, complex]:
    """Return where the flagellum leaves the head, and its heading there (0 if it has none)."""
    step = 1 + int(length_px / 40)
    rows, columns = np.nonzero(
        region.image[::step, ::step] if region.image[::step, ::step].any() else [[1]]
    )
    pixels = step * (columns + 1j * rows)
    centre, pixels = pixels.mean() + complex(*region.bbox[1::-1]), pixels - pixels.mean()
    radii_px = np.zeros(len(_AROUND))
    np.maximum.at(radii_px, np.rint(np.angle(pixels) * 24 / np.pi).astype(int) % 48, np.abs(pixels))
    outline = centre + _AROUND * np.maximum(radii_px + step / 2, 0.3 * length_px)
    # A flagellum starts at the nucleus' end of the head. Others may only pass by.
    is_nucleus = parts[region.slice][step * rows, step * columns] == Part.NUCLEUS
    rear = pixels[is_nucleus].sum() / max(1, is_nucleus.sum()) / (0.1 * length_px)
    toward_rear = (_AROUND * np.conj(rear) / max(1, abs(rear))).real
    prior = 1 + 0.35 * toward_rear + 0.3 * (radii_px / radii_px.max(initial=1) - 1)
    turns = _TURNS[np.abs(_TURNS) < 1.3]
    options = _AROUND[:, None] * np.exp(1j * turns)
    samples = outline[:, None, None] + length_px * options[..., None] * _LOOK
    worth = (_AT_NECK[parts_at(parts, samples)] @ _LOOK_WEIGHTS) * prior[:, None]
    worth *= 1 - 0.15 * np.abs(turns)
    best = np.unravel_index(worth.argmax(), worth.shape)
    return outline[best[0]], options[best] * (worth[best] > 0.13)


def _hairpin(path_px: np.ndarray, length_px: float, parts: np.ndarray) -> complex:
    """Return the heading in which an untraced flagellum leaves a dead end, or 0 if none does."""
    if len(path_px) > 1:
        ahead_px = path_px[-1] + (path_px[-1] - path_px[-2]) * _BEYOND_GAP
        if (_ALONG[parts_at(parts, ahead_px)] == 1).sum() > 2:
            return 0  # only a gap
    samples = path_px[-1] + 1.8 * length_px * _AROUND[:, None] * _LOOK[6::3]
    is_new = np.abs(samples[..., None] - path_px[-12:]).min(axis=2) > 0.13 * length_px
    worth = ((_ALONG[parts_at(parts, samples)] == 1) & is_new).mean(axis=1)
    return _AROUND[worth.argmax()] * (worth.max() >= 0.75)


def _retraces(paths_px: np.ndarray, step_px: np.ndarray) -> np.ndarray:
    """Say which paths now run along an earlier piece of themselves, as at the end of a coil."""
    earlier = paths_px[:, None, :-8]
    distances = np.abs(paths_px[:, -4:, None] - earlier).min(axis=2, initial=np.inf)
    return distances.max(axis=1) < 0.75 * step_px


def _at_border(path_px: np.ndarray, length_px: float, parts: np.ndarray) -> bool:
    if not path_px.size:
        return False
    y, x = path_px[-1].imag, path_px[-1].real
    return bool(min(y, x, parts.shape[0] - 1 - y, parts.shape[1] - 1 - x) < 0.4 * length_px)


def beyond_end(flagellum: Flagellum, reach: float, spread_rad: float) -> np.ndarray:
    """Return the places where a trace would go on, if a gap in the mask had ended it."""
    path_px, length_px = flagellum.path_px, flagellum.head_length_px
    if len(path_px) < 2:
        return np.empty(0, complex)
    heading = np.exp(1j * np.angle(path_px[-1] - path_px[-4:][0]))
    turns = np.exp(1j * np.arange(-spread_rad, spread_rad, 0.08))
    places_px = (
        path_px[-1] + length_px * heading * np.outer(np.arange(0.25, reach, 0.06), turns).ravel()
    )
    return places_px[np.abs(places_px[:, None] - path_px).min(axis=1) > 0.2 * length_px]
