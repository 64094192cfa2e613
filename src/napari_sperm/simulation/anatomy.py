"""The geometry of simulated cells. Positions are complex numbers, x + iy, in µm."""

from dataclasses import dataclass

import numpy as np

MIDPIECE_LENGTH_UM = 4.5
_TAIL_POINTS = 48


@dataclass(frozen=True)
class Head:
    """A head's shape. Its acrosome points along +x."""

    length_um: float
    width_um: float
    taper: float = 0.0  # above 0 narrows the rear, as in a pyriform head
    lumps: tuple[complex, ...] = ()  # harmonics 3, 4, ... of the outline
    acrosome_share: float = 0.5
    vacuoles: tuple[tuple[complex, float], ...] = ()  # centre and radius, in µm

    def radius(self, points_um: np.ndarray) -> np.ndarray:
        """Return 0 at the centre, 1 on the outline and more outside it."""
        along = points_um.real / (self.length_um / 2)
        across = points_um.imag / (self.width_um / 2 * (1 + self.taper * np.clip(along, -1, 0.6)))
        radius = np.hypot(along, across)
        if self.lumps:
            turn = (along + 1j * across) / np.maximum(radius, 1e-6)
            radius /= 1 + sum((lump * turn ** (3 + k)).real for k, lump in enumerate(self.lumps))
        return radius


@dataclass(frozen=True)
class Body:
    """One object in one picture: a cell, a pinhead or a piece of debris."""

    centre_um: complex
    angle_rad: float
    head: Head
    tail_um: np.ndarray | None = None
    density: float = 1.0  # 1 is a sperm nucleus
    plane: int = 0  # 0 is in focus, 1 and 2 lie above and below
    label: int = 0  # 0 for anything that is not a sperm head


def random_head(rng: np.random.Generator, abnormal_share: float = 0.4) -> Head:
    length_um, ratio = rng.normal(4.6, 0.3), rng.normal(1.55, 0.1)
    taper, lumpiness = rng.uniform(0, 0.12), 0.008
    if rng.random() < abnormal_share:
        length_um *= rng.uniform(0.8, 1.35)
        ratio = rng.uniform(1.05, 2.4) * (length_um / 4.6) ** 0.5
        taper, lumpiness = rng.uniform(-0.1, 0.55), rng.uniform(0, 0.05)
    vacuoles = tuple(
        (complex(rng.uniform(0, 0.28) * length_um, rng.normal(0, 0.35)), rng.uniform(0.15, 0.45))
        for _ in range(rng.poisson(0.8))
    )
    lumps = tuple(complex(*rng.normal(0, lumpiness, 2)) for _ in range(3))
    return Head(length_um, length_um / ratio, taper, lumps, rng.uniform(0.3, 0.62), vacuoles)


def random_tail_bends(rng: np.random.Generator, curl_rad: float) -> np.ndarray:
    """Return a resting tail's direction along its length, relative to straight behind the head."""
    along = np.linspace(0, 1, _TAIL_POINTS)
    waves = sum(
        rng.normal(0, curl_rad / k) * np.sin(np.pi * k * along + rng.uniform(0, 2 * np.pi))
        for k in (1, 2, 3)
    )
    return waves * along**0.7 + rng.normal(0, curl_rad) * along**2 + rng.normal(0, 0.1)


def tail_curve(
    centre_um: complex, angle_rad: float, head: Head, bends_rad: np.ndarray, length_um: float = 48
) -> np.ndarray:
    """Return evenly spaced points from the neck to the tail's tip."""
    neck_um = centre_um - 0.48 * head.length_um * np.exp(1j * angle_rad)
    steps_um = -np.exp(1j * (angle_rad + bends_rad)) * length_um / len(bends_rad)
    return neck_um + np.concatenate([[0], np.cumsum(steps_um)])


def random_debris(rng: np.random.Generator, size_um: complex, count: int) -> list[Body]:
    """Scatter specks, clumps of granules and round cells over a field."""
    debris = []
    for _ in range(count):
        centre_um = complex(rng.uniform(0, size_um.real), rng.uniform(0, size_um.imag))
        plane, kind = int(rng.choice(3, p=(0.6, 0.2, 0.2))), rng.random()
        if kind < 0.955:
            pieces = [(0j, min(rng.lognormal(0, 0.5), 3.0), rng.uniform(0.05, 0.4))]
        else:
            spread_um = rng.uniform(1, 3)
            pieces = [
                (complex(*rng.normal(0, spread_um, 2)), rng.uniform(0.6, 2), rng.uniform(0.1, 0.4))
                for _ in range(rng.integers(3, 12))
            ]
            if kind > 0.98:
                pieces = [(offset / 2, size, density / 2) for offset, size, density in pieces]
                pieces.append((0j, rng.uniform(6, 13), rng.uniform(0.2, 0.8)))
        for offset_um, diameter_um, density in pieces:
            lumps = tuple(
                complex(*rng.normal(0, 0.06 / (1 + diameter_um / 2), 2)) for _ in range(2)
            )
            shape = Head(diameter_um, diameter_um / rng.uniform(1, 1.3), 0, lumps, 0)
            debris.append(
                Body(centre_um + offset_um, rng.uniform(0, 7), shape, None, density, plane)
            )
    return debris
