"""Run the segmenter over a picture of any size, in overlapping tiles."""

from itertools import product

import numpy as np

from napari_sperm.models import layout
from napari_sperm.models.preprocess import normalise, rescale, to_batch, to_float
from napari_sperm.models.runtime import Network
from napari_sperm.progress import Progress, silent

_TILE_PX = 640
_MARGIN_PX = 64  # of context around each tile; both keep the encoder's grid in step


def predict_logits(
    network: Network, picture: np.ndarray, zoom: float, progress: Progress = silent
) -> np.ndarray:
    """Return the network's (channel, Y, X) outputs for the picture resized by `zoom`."""
    working = normalise(rescale(to_float(picture), zoom))
    height, width = working.shape[:2]
    logits = np.empty((layout.SEGMENTER_OUTPUTS, height, width), np.float32)
    tiles = list(product(_spans(height), _spans(width)))
    for done, ((rows, read_rows), (columns, read_columns)) in enumerate(tiles):
        progress("Segmenting", done / len(tiles))
        batch = to_batch(working[read_rows, read_columns], 3, layout.SEGMENTER_SIZE_MULTIPLE_PX)
        top, left = rows.start - read_rows.start, columns.start - read_columns.start
        kept = logits[:, rows, columns]
        kept[:] = network(batch)[0, :, top : top + kept.shape[1], left : left + kept.shape[2]]
    return logits


def _spans(length: int) -> list[tuple[slice, slice]]:
    """Return the part that each tile fills, and the wider part that it reads."""
    step = _TILE_PX if length > _TILE_PX + 2 * _MARGIN_PX else length
    return [
        (slice(start, start + step), slice(max(0, start - _MARGIN_PX), start + step + _MARGIN_PX))
        for start in range(0, length, step)
    ]
