"""Simulated slides of the six DNA and chromatin assays, with each cell's true call.

Each seed draws another laboratory: other optics, exposure, background, noise and bit depth.
"""

from dataclasses import replace

import cv2
import numpy as np
from skimage.measure import regionprops

from napari_sperm.errors import InputError
from napari_sperm.recording import Calibration, Recording
from napari_sperm.simulation import anatomy
from napari_sperm.simulation.optics import expose, uneven_light
from napari_sperm.simulation.painting import paint
from napari_sperm.simulation.smears import SimulatedField, glow, scatter_cells, simulate_smear

_FLUORESCENT = {"tunel": "TUNEL", "cma3": "CMA3", "acridine-orange": "Green"}
# Absorbance in red, green and blue of a negative and of a positive head.
_BLUE_DYES = {
    "aniline-blue": ((0.42, 0.3, 0.14), (1.9, 1.4, 0.45)),
    "toluidine-blue": ((0.55, 0.28, 0.14), (1.3, 1.7, 0.6)),
}
_HALO_RANGES = ((1.05, 1.4), (0.45, 0.9), (0.1, 0.24), (0, 0), (0, 0))  # large to degraded


def simulate_assay(
    assay: str = "tunel",
    *,
    n_cells: int = 30,
    positive_share: float = 0.3,
    shape: tuple[int, int] = (768, 1024),
    pixel_size_um: float = 0.15,
    shift_yx_px: tuple[float, float] = (0, 0),
    with_brightfield: bool = True,
    shape_signal: float = 0,
    seed: int = 0,
    microscope_seed: int | None = None,
) -> SimulatedField:
    """Simulate one field of an assay.

    Without brightfield, TUNEL and CMA3 get a DAPI channel and SCD is fluorescent. `shape_signal`
    plants a link between a head's shape and its call: 0 for none, 3 for a strong one.
    """
    rng = np.random.default_rng([seed, 1])
    size_um = complex(shape[1], shape[0]) * pixel_size_um
    calibration = Calibration().with_values(pixel_size_um, None, "simulated")
    if assay in _FLUORESCENT:
        field = simulate_smear(
            n_cells=n_cells,
            shape=shape,
            pixel_size_um=pixel_size_um,
            preparation="brightfield" if with_brightfield else "fluorescence",
            seed=seed,
            microscope_seed=microscope_seed,
        )
        positives = _choose_positives(field.labels, positive_share, shape_signal, rng)
        channels = {"Brightfield" if with_brightfield else "DAPI": field.recording.pixels}
        if assay == "acridine-orange":
            channels = channels if with_brightfield else {}
            shift = shift_yx_px if with_brightfield else (0, 0)
            channels |= _orange_channels(field.labels, positives, pixel_size_um, shift, rng)
        else:
            channels[_FLUORESCENT[assay]] = marker_channel(
                field.labels, positives, pixel_size_um, shift_yx_px, rng
            )
        recording = Recording(
            np.stack(list(channels.values())), "CYX", calibration, tuple(channels)
        )
        return replace(field, recording=recording, positive_labels=positives)
    if assay == "scd":
        return _dispersion(n_cells, positive_share, shape, calibration, with_brightfield, rng)
    if assay not in _BLUE_DYES:
        raise InputError(f"'{assay}' is not an assay.")

    debris = [replace(b, density=0.4 * b.density) for b in anatomy.random_debris(rng, size_um, 25)]
    bodies = scatter_cells(rng, size_um, n_cells, 0.1) + debris
    specimen = paint(bodies, shape, pixel_size_um, rng.uniform(0.6, 0.95))
    positives = _choose_positives(specimen.labels, positive_share, shape_signal, rng)
    pale, dark = (
        np.array(_BLUE_DYES[assay]) * rng.lognormal(0, 0.12, (2, 3)) * rng.uniform(0.85, 1.2)
    )
    dyes = np.where(np.isin(np.arange(n_cells + 1), list(positives))[:, None], dark, pale)
    dyes = (dyes * rng.lognormal(0, 0.14, (n_cells + 1, 1))).astype(np.float32)
    absorbance = specimen.heads.sum(0)[..., None] * dyes[specimen.labels]
    absorbance += specimen.tails.sum(0)[..., None] * dyes[0] * rng.uniform(0.3, 0.9)
    recording = Recording(_transmit(absorbance, pixel_size_um, rng), "YXS", calibration)
    return SimulatedField(recording, specimen.labels, specimen.parts, positives)


def _choose_positives(
    labels: np.ndarray, share: float, shape_signal: float, rng: np.random.Generator
) -> frozenset[int]:
    regions = regionprops(labels)
    areas = np.log([region.area for region in regions])
    risks = rng.standard_normal(len(regions)) + shape_signal * areas / 0.2
    chosen = np.argsort(-risks)[: round(share * len(regions))]
    return frozenset(regions[index].label for index in chosen)


def marker_channel(
    labels: np.ndarray,
    positives: frozenset[int],
    pixel_size_um: float,
    shift_yx_px: tuple[float, float],
    rng: np.random.Generator,
) -> np.ndarray:
    """Return a channel in which positive heads shine, and negative ones glow faintly at most."""
    levels = rng.lognormal(np.log(rng.uniform(0.005, 0.035)), 0.35, labels.max() + 1)
    levels *= rng.random(len(levels)) > 0.1
    levels[list(positives)] = rng.lognormal(np.log(rng.uniform(0.25, 0.6)), 0.3, len(positives))
    return _record(labels, levels, pixel_size_um, shift_yx_px, rng)


def _orange_channels(
    labels: np.ndarray,
    positives: frozenset[int],
    pixel_size_um: float,
    shift_yx_px: tuple[float, float],
    rng: np.random.Generator,
) -> dict[str, np.ndarray]:
    totals = rng.lognormal(np.log(rng.uniform(0.3, 0.6)), 0.25, labels.max() + 1)
    odds = rng.lognormal(np.log(rng.uniform(0.1, 0.3)), 0.28, len(totals))
    odds[list(positives)] = rng.lognormal(np.log(rng.uniform(1.7, 4)), 0.3, len(positives))
    levels = {"Green": totals / (1 + odds), "Red": totals * odds / (1 + odds)}
    return {name: _record(labels, v, pixel_size_um, shift_yx_px, rng) for name, v in levels.items()}


def _record(
    labels: np.ndarray,
    levels: np.ndarray,
    pixel_size_um: float,
    shift_yx_px: tuple[float, float],
    rng: np.random.Generator,
) -> np.ndarray:
    emission = np.where(labels > 0, levels[labels], 0).astype(np.float32)
    for _ in range(rng.poisson(4)):  # specks of dye
        centre = rng.integers(labels.shape[::-1]).tolist()
        cv2.circle(emission, centre, round(rng.uniform(0.2, 0.6) / pixel_size_um), rng.random(), -1)
    shift = np.array([[1, 0, shift_yx_px[1]], [0, 1, shift_yx_px[0]]], float)
    emission = cv2.warpAffine(emission, shift, labels.shape[::-1])
    light = uneven_light(labels.shape, rng.uniform(0.05, 0.18), rng)
    return expose(glow(emission, pixel_size_um, rng) * light, rng.uniform(0.004, 0.015), rng)


def _transmit(absorbance: np.ndarray, pixel_size_um: float, rng: np.random.Generator) -> np.ndarray:
    lamp = (rng.uniform(0.65, 0.92) * rng.normal(1, 0.03, 3)).astype(np.float32)
    blur_px = rng.uniform(0.1, 0.22) / pixel_size_um
    brightness = cv2.GaussianBlur(lamp * np.exp(-absorbance, dtype=np.float32), (0, 0), blur_px)
    light = uneven_light(absorbance.shape[:2], 0.03, rng)[..., None]
    return expose(brightness * light, rng.uniform(0.004, 0.015), rng)


def _dispersion(
    n_cells: int,
    positive_share: float,
    shape: tuple[int, int],
    calibration: Calibration,
    is_brightfield: bool,
    rng: np.random.Generator,
) -> SimulatedField:
    """Lysed cells: a round core, in a halo of DNA loops that fragmented DNA does not form."""
    pixel_size_um = calibration.pixel_size_um or 1.0
    size_um, usual_um = complex(shape[1], shape[0]) * pixel_size_um, rng.uniform(4.5, 6)
    is_positive = rng.permutation(n_cells) < round(positive_share * n_cells)
    classes = np.where(
        is_positive, rng.choice((2, 2, 3, 3, 4), n_cells), rng.integers(2, size=n_cells)
    )
    bodies, dye = [], np.zeros(shape, np.float32)
    places_um = (np.arange(shape[1]) + 1j * np.arange(shape[0])[:, None]) * pixel_size_um
    halo_level = rng.uniform(0.18, 0.42)
    for body, kind in zip(scatter_cells(rng, size_um, n_cells, 0, 19), classes, strict=True):
        length_um = usual_um * rng.normal(1, 0.08)
        head = anatomy.Head(length_um, length_um / rng.uniform(1, 1.35), 0, body.head.lumps, 0)
        bodies.append(
            replace(body, head=head, density=rng.uniform(0.85, 1.15) * (0.35 if kind == 4 else 1))
        )
        if width_um := rng.uniform(*_HALO_RANGES[kind]) * head.width_um:
            near = np.abs(places_um - body.centre_um) < head.length_um + 1.5 * width_um
            offsets_um = (places_um[near] - body.centre_um) / np.exp(1j * body.angle_rad)
            beyond = np.abs(offsets_um) * (1 - 1 / head.radius(offsets_um).clip(1e-6)) / width_um
            beyond *= 1 + 0.06 * np.cos(3 * np.angle(offsets_um) + rng.uniform(0, 7))
            fading = (1 - 0.35 * beyond.clip(0, 1)) * (1 - np.tanh(7 * (beyond - 1))) / 2
            dye[near] += halo_level * rng.uniform(0.8, 1.2) * fading
    debris = [replace(b, density=0.4 * b.density) for b in anatomy.random_debris(rng, size_um, 20)]
    specimen = paint(bodies + debris, shape, pixel_size_um)
    grain = cv2.GaussianBlur(rng.standard_normal(shape, np.float32), (0, 0), 0.25 / pixel_size_um)
    dye = np.maximum(dye * (1 + 0.15 * grain / grain.std()), specimen.heads.sum(0))
    dye += specimen.tails.sum(0) * rng.uniform(0, 0.25)
    if is_brightfield:
        colour = np.array([1.0, 1.7, 0.6]) * rng.lognormal(0, 0.15, 3) * rng.uniform(0.7, 1.2)
        recording = Recording(
            _transmit(dye[..., None] * colour, pixel_size_um, rng), "YXS", calibration
        )
    else:
        brightness = glow(dye * rng.uniform(0.4, 0.8), pixel_size_um, rng)
        pixels = expose(brightness * uneven_light(shape, 0.06, rng), 0.008, rng)
        recording = Recording(pixels, "YX", calibration)
    positives = frozenset(np.intersect1d(np.flatnonzero(is_positive) + 1, specimen.labels).tolist())
    return SimulatedField(recording, specimen.labels, specimen.parts, positives)
