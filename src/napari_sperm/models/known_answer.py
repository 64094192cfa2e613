"""What a model's float weights give for a few drawn cells, against which its int8 graph is held.

int8 kernels differ between processors, and some have given chance-level output without an error.
The cells are drawn, so that a model folder holds no pixel of its training data.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from safetensors.numpy import load, save

from napari_sperm.models.card import ModelKind
from napari_sperm.models.layout import COARSE_HEAD_PX, CROP_PX, FINE_HEAD_PX

MAX_ERROR = 0.5
"""Rounding to int8 gives up to about 0.2, and an output that ignores its input 1 or more."""

_HEADS = (
    # length in pixels, and contrast
    (1.6 * FINE_HEAD_PX, -1.0),  # as in a classifier's crop
    (FINE_HEAD_PX, -0.8),
    (COARSE_HEAD_PX, -0.6),
    (0.5 * COARSE_HEAD_PX, 1.0),  # a live cell in phase contrast
)
_NOISE_SD = 0.03


@dataclass(frozen=True)
class KnownAnswer:
    """A batch and its output. The batch is stored too, so it may be drawn otherwise later."""

    batch: np.ndarray
    output: np.ndarray

    def error_of(self, output: np.ndarray) -> float:
        """Return how far an output is off, as a share of how much the right one varies."""
        # Each channel's own mean is left out, or getting just the biases right would pass.
        other_axes = (0, *range(2, self.output.ndim))
        variance = self.output.var(axis=other_axes).mean()
        with np.errstate(all="ignore"):
            return float(np.sqrt(np.mean((output - self.output) ** 2) / variance))

    def save(self, path: Path) -> None:
        path.write_bytes(save({"batch": self.batch, "output": np.ascontiguousarray(self.output)}))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**load(path.read_bytes()))


def drawn_cells(kind: ModelKind) -> np.ndarray:
    """Return a normalised batch of one cell a picture, at a size that every network takes."""
    rng, middle = np.random.default_rng(0), CROP_PX // 2
    pictures = np.zeros((len(_HEADS), CROP_PX, CROP_PX), np.float32)
    for picture, (length_px, contrast) in zip(pictures, _HEADS, strict=True):
        half_axes_px = round(length_px / 3.2), round(length_px / 2)
        tail_end = middle + half_axes_px[0], CROP_PX
        cv2.line(picture, (middle, middle), tail_end, contrast / 3, max(1, round(length_px / 12)))
        cv2.ellipse(picture, (middle, middle), half_axes_px, 0, 0, 360, contrast, cv2.FILLED)
        picture[:middle] *= 0.6  # the paler acrosome
        picture[:] = cv2.GaussianBlur(picture, (0, 0), 1) + rng.normal(0, _NOISE_SD, picture.shape)
    return np.repeat(pictures[:, None], 1 if kind == ModelKind.DETECTOR else 3, axis=1)
