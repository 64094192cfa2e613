"""One-click corrections to a frame's labels. Each returns the pixels to set, and their label."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from scipy import ndimage

from napari_sperm.errors import InputError
from napari_sperm.models.preprocess import normalise, to_float
from napari_sperm.models.runtime import Network
from napari_sperm.segmentation.instances import full_size_masks
from napari_sperm.segmentation.prediction import Box, predict_logits, widened
from napari_sperm.segmentation.scale import working_zoom

type Pixel = tuple[int, int]
type Edit = tuple[tuple[np.ndarray, ...], int]


def _cell_at(labels: np.ndarray, pixel: Pixel) -> tuple[Box, np.ndarray]:
    if not labels[pixel]:
        raise InputError("There is no cell at that spot. Click inside its mask.")
    is_cell = labels == labels[pixel]
    left, top, width, height = cv2.boundingRect(is_cell.view(np.uint8))
    box = np.s_[top : top + height, left : left + width]
    return box, is_cell[box]


def _edit(box: Box, inside: np.ndarray, label: Any) -> Edit:
    rows, columns = np.nonzero(inside)
    return (rows + box[0].start, columns + box[1].start), int(label)


def _local(pixel: Pixel, box: Box) -> Pixel:
    return pixel[0] - box[0].start, pixel[1] - box[1].start


def delete_cell(labels: np.ndarray, pixel: Pixel) -> Edit:
    return _edit(*_cell_at(labels, pixel), 0)


def merge_cell(labels: np.ndarray, pixel: Pixel) -> Edit:
    """Join a cell to the neighbour nearest the click, with no seam. The larger's id stays."""
    own, is_cell = _cell_at(labels, pixel)
    near = widened(own, max(is_cell.shape) // 2 + 2, labels.shape)
    others = np.argwhere((labels[near] > 0) & (labels[near] != labels[pixel]))
    if not len(others):
        raise InputError("No other cell lies close enough to merge with.")
    y, x = others[np.hypot(*(others - _local(pixel, near)).T).argmin()]
    neighbour = (y + near[0].start, x + near[1].start)
    other, is_other = _cell_at(labels, neighbour)
    spans = (
        slice(min(a.start, b.start), max(a.stop, b.stop)) for a, b in zip(own, other, strict=True)
    )
    box = widened(tuple(spans), 3, labels.shape)
    both = np.isin(labels[box], (labels[pixel], labels[neighbour]))
    seam = ndimage.binary_closing(both, iterations=2) & (labels[box] == 0)
    return _edit(box, both | seam, labels[pixel if is_cell.sum() >= is_other.sum() else neighbour])


def split_cell(labels: np.ndarray, pixel: Pixel, new_label: int) -> Edit:
    """Cut a cell at its waist, near the click. The smaller piece gets `new_label`."""
    box, is_cell = _cell_at(labels, pixel)
    blobs, n_blobs = ndimage.label(is_cell, np.ones((3, 3)))
    y, x = _local(pixel, box)
    if n_blobs > 1:
        piece = blobs == blobs[y, x]
    else:
        start, end = _waist(is_cell, complex(x, y))
        rows, columns = np.indices(is_cell.shape)
        piece = is_cell & (((columns + 1j * rows - start) * np.conj(end - start)).imag > 0)
    piece = min(piece, is_cell & ~piece, key=np.count_nonzero)
    if not piece.any():
        raise InputError("That cell is too small to split.")
    return _edit(box, piece, new_label)


def _waist(is_cell: np.ndarray, click: complex) -> tuple[complex, complex]:
    """Return the ends of the chord that is shortest for the area that it cuts off."""
    contour = cv2.findContours(is_cell.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][
        0
    ]
    outline = (contour.reshape(-1, 2) @ np.array([1, 1j]))[:: 1 + len(contour) // 200]
    swept = np.cumsum((np.roll(outline, 1).conj() * outline).imag) / 2
    starts, ends = outline[:, None], outline
    cut_off = np.abs(swept - swept[:, None] + (ends.conj() * starts).imag / 2)
    smaller = np.triu(np.minimum(cut_off, abs(swept[-1]) - cut_off)).clip(1e-9)
    length = np.abs(ends - starts) + 1
    aside = np.abs(((click - starts) * np.conj(ends - starts)).imag) / length
    cost = length / smaller**0.75 * (1 + 0.7 * aside / np.sqrt(is_cell.sum()))
    first, second = np.unravel_index(cost.argmin(), cost.shape)
    return outline[first], outline[second]


def add_cell(
    labels: np.ndarray,
    pixel: Pixel,
    new_label: int,
    picture: np.ndarray,
    network: Network,
    head_length_px: float,
) -> Edit:
    """Outline the head at a click: by the segmenter at a low threshold, else by its contrast."""
    if labels[pixel]:
        raise InputError("That cell has a mask already.")
    spot = tuple(slice(index, index + 1) for index in pixel)
    box = widened(spot, round(2.2 * head_length_px), labels.shape)
    click, usual_px2 = _local(pixel, box), 0.5 * head_length_px**2
    for candidates in _outlines(picture[box], click, network, head_length_px):
        free = (candidates == candidates[click]) & (candidates > 0) & (labels[box] == 0)
        blobs = ndimage.label(free)[0]
        inside = ndimage.binary_fill_holes(blobs == blobs[click]) & (labels[box] == 0)
        if free[click] and 0.25 < inside.sum() / usual_px2 < 3.5:
            return _edit(box, inside, new_label)
    raise InputError("No outline of a head shows at that spot. Paint it with the brush.")


def _outlines(
    picture: np.ndarray, click: Pixel, network: Network, head_length_px: float
) -> Iterator[np.ndarray]:
    zoom, resolves_parts = working_zoom(head_length_px)
    logits = predict_logits(network, picture, zoom)
    for threshold in 0.5, 0.15, 0.03:
        yield full_size_masks(logits, picture.shape[:2], threshold, resolves_parts)[0]
    flat = cv2.GaussianBlur(normalise(to_float(picture)), (0, 0), head_length_px / 20)
    likeness = np.atleast_3d(flat * flat[click]).sum(axis=2)
    side_px = 2 * round(head_length_px / 7) + 1  # wider than a midpiece, which the opening cuts off
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side_px, side_px))
    yield cv2.morphologyEx((likeness > 0.5 * likeness[click]).view(np.uint8), cv2.MORPH_OPEN, disc)
