"""Simulated fields of fixed cells: stained, unstained and fluorescent."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.parts import Part
from napari_sperm.recording import Calibration, Recording
from napari_sperm.simulation import anatomy
from napari_sperm.simulation.anatomy import Body
from napari_sperm.simulation.optics import (
    OPTICS,
    expose,
    form_image,
    random_microscope,
    scatter,
    uneven_light,
)
from napari_sperm.simulation.painting import Specimen, paint

# Absorbance in red, green and blue of the nucleus, the acrosome and the tail.
_STAINS = {
    "diff-quik": ((1.7, 3.0, 0.45), (0.9, 2.6, 0.35), (0.36, 0.32, 0.05)),
    "papanicolaou": ((1.3, 1.1, 0.6), (0.9, 0.6, 0.4), (0.5, 0.25, 0.25)),
    "haematoxylin-eosin": ((0.7, 0.9, 0.6), (0.55, 0.8, 0.55), (0.12, 0.5, 0.3)),
}
PREPARATIONS = (*_STAINS, "fluorescence", *OPTICS)


@dataclass(frozen=True)
class SimulatedField:
    """A still field with its true head labels, parts and, for an assay, positive labels."""

    recording: Recording
    labels: np.ndarray
    parts: np.ndarray
    positive_labels: frozenset[int] = field(default_factory=frozenset)


def simulate_smear(
    *,
    n_cells: int = 12,
    shape: tuple[int, int] = (768, 1024),
    pixel_size_um: float = 0.1,
    preparation: str = "diff-quik",
    touching_share: float = 0.1,
    n_debris: int = 40,
    seed: int = 0,
    microscope_seed: int | None = None,
) -> SimulatedField:
    """Simulate a field of fixed cells under one of `PREPARATIONS`.

    Fields with one `microscope_seed` share their optics or their stain.
    """
    if preparation not in PREPARATIONS:
        raise InputError(f"Unknown preparation. Choose from {', '.join(PREPARATIONS)}.")
    rng = np.random.default_rng(seed)
    size_um = complex(shape[1], shape[0]) * pixel_size_um
    cells = scatter_cells(rng, size_um, n_cells, touching_share)
    debris = anatomy.random_debris(rng, size_um, n_debris)
    if preparation not in OPTICS:
        # Debris holds little DNA, so it takes up little dye.
        uptake = rng.uniform(0.1, 0.6)
        debris = [replace(body, density=body.density * uptake) for body in debris]
    specimen = paint(cells + debris, shape, pixel_size_um, rng.uniform(0.3, 0.7))
    rng = rng if microscope_seed is None else np.random.default_rng(microscope_seed)
    if preparation in OPTICS:
        microscope = random_microscope(preparation, rng)
        # Fine pixels come with an objective of high aperture.
        microscope = replace(
            microscope,
            absorption=microscope.absorption * rng.random(),
            blur_um=microscope.blur_um * min(1, 0.2 + 2 * pixel_size_um),
        )
        spectrum = scatter(specimen, microscope, pixel_size_um)
        brightness = form_image(spectrum, microscope, pixel_size_um)
    elif preparation == "fluorescence":
        emission = specimen.heads.sum(0) + rng.uniform(0, 0.15) * specimen.tails.sum(0)
        brightness = glow(emission * rng.uniform(0.4, 1), pixel_size_um, rng)
    else:
        brightness = _stain(specimen, preparation, pixel_size_um, rng)
    rng = rng if microscope_seed is None else np.random.default_rng(seed)
    light = uneven_light(shape, 0.012, rng)
    is_colour = brightness.ndim == 3
    pixels = expose(brightness * (light[..., None] if is_colour else light), 0.008, rng)
    calibration = Calibration().with_values(pixel_size_um, None, "simulated")
    recording = Recording(pixels, "YXS" if is_colour else "YX", calibration)
    return SimulatedField(recording, specimen.labels, specimen.parts)


def scatter_cells(
    rng: np.random.Generator,
    size_um: complex,
    n_cells: int,
    touching_share: float,
    clear_um: float = 6,
) -> list[Body]:
    cells: list[Body] = []
    for label in range(1, n_cells + 1):
        head, angle_rad = anatomy.random_head(rng), rng.uniform(0, 2 * np.pi)
        if cells and rng.random() < touching_share:
            neighbour = cells[-1]
            apart_um = (head.width_um + neighbour.head.width_um) / 2 * rng.uniform(0.9, 1.1)
            aside = np.exp(1j * (neighbour.angle_rad + np.pi / 2 + rng.normal(0, 0.4)))
            centre_um = neighbour.centre_um + apart_um * aside
            angle_rad = neighbour.angle_rad + rng.normal(0, 0.5) + np.pi * rng.integers(2)
        else:
            for _ in range(20):
                centre_um = complex(rng.uniform(0, size_um.real), rng.uniform(0, size_um.imag))
                if all(abs(centre_um - cell.centre_um) > clear_um for cell in cells):
                    break
        bends_rad = anatomy.random_tail_bends(rng, rng.uniform(0.2, 1.2))
        tail_um = anatomy.tail_curve(centre_um, angle_rad, head, bends_rad)
        cells.append(Body(centre_um, angle_rad, head, tail_um, rng.uniform(0.7, 1.15), 0, label))
    return cells


def _stain(
    specimen: Specimen, stain: str, pixel_size_um: float, rng: np.random.Generator
) -> np.ndarray:
    nucleus, acrosome, tail = (rng.lognormal(0, 0.12, (3, 3)) * _STAINS[stain]).astype(np.float32)
    tail *= rng.uniform(0.4, 1.1)
    shape = specimen.labels.shape

    def mottle(grain_um: float) -> np.ndarray:
        knots = [max(2, round(length * pixel_size_um / grain_um)) for length in shape]
        noise = rng.standard_normal(knots, np.float32)
        return cv2.resize(noise, shape[::-1], interpolation=cv2.INTER_CUBIC)

    in_front = np.isin(specimen.parts, (Part.ACROSOME, Part.VACUOLE)).astype(np.float32)
    in_front = cv2.GaussianBlur(in_front, (0, 0), 0.3 / pixel_size_um)[..., None]
    heads = specimen.heads.sum(0) * (1 + 0.06 * mottle(0.4))
    film = np.maximum(mottle(9) + 0.5 * mottle(2) + 0.4 * mottle(0.5), 0) * rng.uniform(0.02, 0.12)
    absorbance = heads[..., None] * (nucleus + in_front * (acrosome - nucleus))
    absorbance += (specimen.tails.sum(0) + film)[..., None] * tail
    lamp = (rng.uniform(0.78, 0.93) * rng.normal(1, 0.02, 3)).astype(np.float32)
    blur_px = rng.uniform(0.08, 0.16) / pixel_size_um
    return cv2.GaussianBlur(lamp * np.exp(-absorbance), (0, 0), blur_px)


def glow(emission: np.ndarray, pixel_size_um: float, rng: np.random.Generator) -> np.ndarray:
    sharp = cv2.GaussianBlur(emission, (0, 0), rng.uniform(0.12, 0.3) / pixel_size_um)
    haze = cv2.GaussianBlur(emission, (0, 0), 1.5 / pixel_size_um)
    return 0.88 * sharp + 0.12 * haze + rng.uniform(0.04, 0.08)
