"""Find the plane of a z-stack that is best in focus."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from napari_sperm.models.preprocess import to_grey


def sharpest(planes: Iterable[Sequence[np.ndarray]]) -> int:
    """Return the index of the sharpest plane. Each is given as its channels, which weigh alike."""
    detail = np.array([[_detail(picture) for picture in channels] for channels in planes])
    return int((detail / detail.max(axis=0).clip(1e-30)).sum(axis=1).argmax())


def _detail(picture: np.ndarray) -> float:
    """Smoothing first, and a fourth power, let a few cells' edges outweigh the noise."""
    smooth = cv2.GaussianBlur(to_grey(picture), (0, 0), 1.2)
    return float(np.mean(cv2.Laplacian(smooth, cv2.CV_32F).astype(float) ** 4) ** 0.25)
