"""Make a few microscopes look like many. All pictures here are normalised: background is 0."""

import cv2
import numpy as np

from napari_sperm.simulation.optics import uneven_light


def log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def random_view(
    centre_xy: np.ndarray,
    zoom: float,
    angle_rad: float,
    size_px: int,
    rng: np.random.Generator,
    stretch: float = 0.1,
) -> np.ndarray:
    """Return an affine map, mirrored half the time, that puts a point in a crop's middle."""
    cos, sin = np.cos(angle_rad), np.sin(angle_rad)
    scales = zoom * np.exp(rng.uniform(-stretch, stretch) * np.array([1, -1]))
    linear = np.diag(scales * (1, rng.choice((-1, 1)))) @ np.array([[cos, -sin], [sin, cos]])
    return np.column_stack([linear, (size_px - 1) / 2 - linear @ centre_xy])


def recolour(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Change the stain of a three-channel picture, or take its colour away."""
    choice = rng.random()
    if choice < 0.25:
        mixing = np.tile(rng.dirichlet((2, 3, 1.5)), (3, 1))
        if choice < 0.06:  # one dye, or a colour filter
            mixing = mixing * rng.permutation([1, rng.random(), rng.random() ** 3])[:, None]
    elif choice < 0.55:
        mixing = rng.dirichlet((0.7, 0.7, 0.7), 3) * rng.uniform(0.6, 1.1, (3, 1))
    else:
        mixing = np.eye(3) + rng.normal(0, 0.08, (3, 3))
    return cv2.transform(picture, mixing)


def bend_tones(picture: np.ndarray, spread: float, rng: np.random.Generator) -> np.ndarray:
    """Strengthen or weaken faint structures against strong ones."""
    power = log_uniform(rng, 1 / spread, spread)
    return picture * (np.abs(picture) + np.float32(0.05)) ** np.float32(power - 1)


def degrade(picture: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    """Apply a poorer microscope and camera: gain, blur, sharpening, shading, noise and JPEG."""
    picture = picture * np.float32(log_uniform(rng, 0.5, 1.7))
    if rng.random() < 0.4:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.3, 0.3 + 1.2 * strength))
    if rng.random() < 0.2:
        soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1, 2.5))
        picture = picture + np.float32(rng.uniform(0.3, 1.5) * strength) * (picture - soft)
    shape = picture.shape[:2]
    clutter = uneven_light(shape, log_uniform(rng, 0.003, 0.06), rng) - 1
    if rng.random() < 0.6:
        grain = cv2.GaussianBlur(
            rng.standard_normal(shape, np.float32), (0, 0), log_uniform(rng, 0.3, 2)
        )
        clutter += grain * np.float32(log_uniform(rng, 0.005, 0.08) * strength / grain.std())
    picture = picture + (clutter[..., None] if picture.ndim == 3 else clutter)
    if rng.random() < 0.3:
        levels = rng.uniform(25, 70)
        coded = np.clip(picture * levels + 128.5, 0, 255).astype(np.uint8)
        jpeg = cv2.imencode(".jpg", coded, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 95))])[1]
        picture = (cv2.imdecode(jpeg, cv2.IMREAD_UNCHANGED) - np.float32(128)) / np.float32(levels)
    return np.clip(picture, -3, 3)
