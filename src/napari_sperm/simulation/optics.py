"""Image an unstained specimen with scalar wave optics, and record it with a noisy camera.

Phase contrast dims and delays the light that passes the cells by. Thin objects then turn dark,
and thick ones, whose phase overshoots, turn bright: that is why heads shine while tails do not.
"""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from scipy import fft

from napari_sperm.errors import InputError
from napari_sperm.simulation.painting import Specimen

OPTICS = ("phase-contrast", "negative-phase", "brightfield", "darkfield")
_WAVELENGTH_UM = 0.41  # green light, in water


@dataclass(frozen=True)
class Microscope:
    direct_light: complex  # what the condenser and phase ring leave of the unscattered light
    head_delay_rad: float
    tail_delay_rad: float
    absorption: float  # light scattered out of the aperture, for each radian of delay
    defocus_um: tuple[float, ...]  # of each focal plane
    halo_um: float
    blur_um: float
    background: float  # share of the camera's range
    contrast: float
    noise: float


def random_microscope(optics: str, rng: np.random.Generator) -> Microscope:
    """Draw one of the many microscopes that go by the name `optics`."""
    between = rng.uniform
    focus_um, absorption, halo_um = between(-0.7, 0.7), between(0, 0.1), between(2.5, 5)
    head_rad, tail_rad = between(1.0, 1.8), between(0.25, 0.45)
    if optics == "phase-contrast":
        light, background, contrast = (
            -1j * between(0.3, 0.45),
            between(0.28, 0.5),
            between(0.5, 0.9),
        )
        head_rad, tail_rad = between(1.5, 2.4), between(0.2, 0.4)
    elif optics == "negative-phase":
        light, background, contrast = 1j * between(0.3, 0.5), between(0.1, 0.35), between(0.15, 0.4)
    elif optics == "darkfield":
        light, background, contrast = 0j, between(0.03, 0.12), between(10, 30)
        halo_um = between(1, 3)
    elif optics == "brightfield":
        light, background, contrast = 1 + 0j, between(0.5, 0.8), between(0.5, 1)
        focus_um, absorption = between(-4, 4), between(0.1, 0.6)
        head_rad, tail_rad = between(0.8, 1.7), between(0.1, 0.35)
    else:
        raise InputError(f"Unknown optics '{optics}'. Choose from {', '.join(OPTICS)}.")
    defocus_um = (focus_um, focus_um + between(2, 9), focus_um - between(2, 9))
    blur_um, noise = between(0.25, 0.6), between(0.004, 0.014)
    return Microscope(
        light, head_rad, tail_rad, absorption, defocus_um, halo_um, blur_um, background, contrast,
        noise,
    )  # fmt: skip


@lru_cache(maxsize=4)
def _transfer_functions(
    microscope: Microscope, shape: tuple[int, int], pixel_size_um: float
) -> np.ndarray:
    rows, columns = (fft.fftfreq(length, pixel_size_um) for length in shape)
    frequency2 = rows[:, None] ** 2 + columns**2
    in_ring = np.exp(-2 * (np.pi * microscope.halo_um) ** 2 * frequency2)
    defocus_um = np.array(microscope.defocus_um)[:, None, None]
    # A wide condenser washes out the fringes, the more so the further from focus.
    width_um = microscope.blur_um / 2 + 0.05 * np.abs(defocus_um)
    travel = 1j * np.pi * _WAVELENGTH_UM * defocus_um - 2 * (np.pi * width_um) ** 2
    ring = 1 + (microscope.direct_light - 1) * in_ring
    return (ring * np.exp(travel * frequency2)).astype(np.complex64)


def scatter(specimen: Specimen, microscope: Microscope, pixel_size_um: float) -> np.ndarray:
    """Return the spectrum of the light that a specimen scatters. Spectra of specimens add up."""
    delay = specimen.heads * microscope.head_delay_rad + specimen.tails * microscope.tail_delay_rad
    wave = np.zeros(delay.shape, np.complex64)
    filled = delay > 0
    wave[filled] = np.expm1(delay[filled] * (1j - microscope.absorption))
    transfer = _transfer_functions(microscope, delay.shape[1:], pixel_size_um)
    return (fft.fft2(wave, overwrite_x=True) * transfer).sum(axis=0)


def form_image(spectrum: np.ndarray, microscope: Microscope, pixel_size_um: float) -> np.ndarray:
    """Return the brightness as a share of the camera's range, before noise."""
    intensity = np.abs(fft.ifft2(spectrum) + np.complex64(microscope.direct_light)) ** 2
    intensity = cv2.GaussianBlur(intensity, (0, 0), microscope.blur_um / 2 / pixel_size_um)
    direct = abs(microscope.direct_light) ** 2
    relative = intensity / direct - 1 if direct else intensity
    return microscope.background * (1 + microscope.contrast * relative)


def uneven_light(shape: tuple[int, int], strength: float, rng: np.random.Generator) -> np.ndarray:
    """Return a smooth illumination of about 1."""
    knots = rng.normal(1, strength, (3, 3)).astype(np.float32)
    return cv2.resize(knots, shape[::-1], interpolation=cv2.INTER_CUBIC)


def expose(brightness: np.ndarray, noise: float, rng: np.random.Generator) -> np.ndarray:
    """Record a brightness from 0 to 1 with a noisy 8-bit camera."""
    noisy = brightness + noise * rng.standard_normal(brightness.shape, np.float32)
    return np.clip(noisy * 255 + 0.5, 0, 255).astype(np.uint8)
