"""Turn pixels of any depth, brightness and magnification into what the networks were trained on."""

import cv2
import numpy as np

BACKGROUND_BLOCK_PX = 24
_LIMIT = 3.0


def to_float(picture: np.ndarray) -> np.ndarray:
    """Return float32 pixels. Missing values (NaN) become the median."""
    result = np.ascontiguousarray(picture, dtype=np.float32)
    if picture.dtype.kind == "f" and not (finite := np.isfinite(result)).all():
        result = np.where(finite, result, np.median(result[finite]) if finite.any() else 0)
    return result


def to_grey(picture: np.ndarray) -> np.ndarray:
    """Return float32 luminance."""
    if picture.ndim == 2:
        return to_float(picture)
    if picture.dtype not in (np.uint8, np.uint16):
        picture = to_float(picture)
    return to_float(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))


def rescale(picture: np.ndarray, zoom: float) -> np.ndarray:
    """Resize by `zoom`, to the nearest whole number of pixels."""
    size = tuple(max(1, round(length * zoom)) for length in picture.shape[1::-1])
    if size == picture.shape[1::-1]:
        return picture
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC)


def estimate_background(picture: np.ndarray, block_px: int = BACKGROUND_BLOCK_PX) -> np.ndarray:
    """Estimate the illumination of a float32 picture as a running median over 5 × 5 blocks."""
    height, width = picture.shape[:2]
    rows, columns = max(1, height // block_px), max(1, width // block_px)
    # Whole blocks keep OpenCV on its fast path.
    whole = picture[: rows * block_px, : columns * block_px]
    blocks = cv2.resize(whole, (columns, rows), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.medianBlur(blocks, 5), (width, height), interpolation=cv2.INTER_LINEAR)


def estimate_contrast(picture: np.ndarray) -> float:
    """Estimate how far the strongest objects stand out from the background.

    The floors keep an empty field from being stretched until its noise looks like objects.
    """
    background = estimate_background(picture)
    deviation = np.abs(cv2.blur(picture - background, (3, 3)))
    if deviation.ndim == 3:
        deviation = np.maximum(np.maximum(deviation[..., 0], deviation[..., 1]), deviation[..., 2])
    half = BACKGROUND_BLOCK_PX // 2
    block_peaks = cv2.dilate(deviation, np.ones((half, half), np.uint8))[::half, ::half]
    return max(
        float(np.quantile(block_peaks, 0.995)),
        12 * float(np.median(deviation[::4, ::4])),
        0.03 * abs(float(background[::half, ::half].mean())),
        1e-12,
    )


def normalise(picture: np.ndarray, contrast: float | None = None) -> np.ndarray:
    """Map a float32 picture's background to 0, and its strongest objects to about ±1."""
    flat = picture - estimate_background(picture)
    flat *= 1 / (contrast or estimate_contrast(picture))
    return np.clip(flat, -_LIMIT, _LIMIT, out=flat)


def to_batch(picture: np.ndarray, channels: int, multiple_px: int = 1) -> np.ndarray:
    """Return a (1, channels, Y, X) batch, padded with background below and to the right."""
    height, width = picture.shape[:2]
    padded = (height + -height % multiple_px, width + -width % multiple_px)
    batch = np.zeros((1, channels, *padded), np.float32)
    batch[0, :, :height, :width] = picture if picture.ndim == 2 else picture.transpose(2, 0, 1)
    return batch
