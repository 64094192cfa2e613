"""Run the segmenter over a picture of any size, in overlapping tiles."""

from itertools import product

import numpy as np

from napari_sperm.models import layout
from napari_sperm.models.preprocess import normalise, rescale, to_batch, to_float
from napari_sperm.models.runtime import Network
from napari_sperm.progress import Progress, silent

_TILE_PX = 640
_MARGIN_PX = 64  # of context around each tile; both keep the encoder's grid in step

type Box = tuple[slice, slice]


def working_picture(picture: np.ndarray, zoom: float) -> np.ndarray:
    return rescale(to_float(picture), zoom)


def predict_logits(
    network: Network,
    picture: np.ndarray,
    zoom: float,
    progress: Progress = silent,
    contrast: float | None = None,
) -> np.ndarray:
    """Return the network's (channel, Y, X) outputs for the picture resized by `zoom`."""
    working = normalise(working_picture(picture, zoom), contrast)
    logits = np.empty((layout.SEGMENTER_OUTPUTS, *working.shape[:2]), np.float32)
    tiles = overlapping_boxes(working.shape, _TILE_PX, _MARGIN_PX)
    for done, (filled, read) in enumerate(tiles):
        progress("Segmenting", done / len(tiles))
        batch = to_batch(working[read], 3, layout.SEGMENTER_SIZE_MULTIPLE_PX)
        logits[:, *filled] = network(batch)[0][:, *within(filled, read)]
    return logits


def overlapping_boxes(
    shape: tuple[int, ...], side_px: int, margin_px: int
) -> list[tuple[Box, Box]]:
    """Cover a picture. Return the part that each box fills, and the wider part that it reads."""

    def spans(length: int) -> list[tuple[slice, slice]]:
        step = side_px if length > side_px + 2 * margin_px else length
        return [
            (
                slice(start, min(start + step, length)),
                slice(max(0, start - margin_px), min(start + step + margin_px, length)),
            )
            for start in range(0, length, step)
        ]

    return [((y[0], x[0]), (y[1], x[1])) for y, x in product(spans(shape[0]), spans(shape[1]))]


def within(inner: Box, outer: Box) -> Box:
    """Return a box as counted from the corner of one that holds it."""
    rows, columns = (
        slice(a.start - b.start, a.stop - b.start) for a, b in zip(inner, outer, strict=True)
    )
    return rows, columns


def widened(box: tuple[slice, ...], margin_px: int, shape: tuple[int, ...]) -> Box:
    rows, columns = (
        slice(max(0, span.start - margin_px), min(length, span.stop + margin_px))
        for span, length in zip(box, shape, strict=False)
    )
    return rows, columns


def touches_border(box: tuple[slice, ...], shape: tuple[int, ...]) -> bool:
    return any(s.start == 0 or s.stop == n for s, n in zip(box, shape, strict=True))
