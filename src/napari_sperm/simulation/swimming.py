"""Simulated videos of live cells, with every position and grade known."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import fft

from napari_sperm.recording import Calibration, Recording
from napari_sperm.simulation import anatomy
from napari_sperm.simulation.anatomy import Body, Head
from napari_sperm.simulation.optics import (
    expose,
    form_image,
    random_microscope,
    scatter,
    uneven_light,
)
from napari_sperm.simulation.painting import paint

_SPEED_RANGE_UM_S = {"a": (32, 70), "b": (9, 20), "c": (0, 1.5), "d": (0, 0)}
_SWAY_RANGE_UM = {"a": (2, 5), "b": (1.2, 3), "c": (0, 0.8), "d": (0, 0)}
_MARGIN_UM = 10  # cells wrap around this far outside the picture, and return as new ones


@dataclass(frozen=True)
class SimulatedVideo:
    """A video with its truth.

    `tracks` has `track_id, frame, y_px, x_px, length_px, grade, speed_um_s, alh_um, beat_hz` for
    each head inside the picture. `labels` holds the heads' masks, numbered by track id.
    """

    recording: Recording
    tracks: pd.DataFrame
    labels: np.ndarray


@dataclass(frozen=True)
class _Swimmer:
    grade: str
    head: Head
    start_um: complex
    heading_rad: float
    speed_um_s: float
    turn_rad_s: float
    alh_um: float
    beat_hz: float
    beat_rad: float
    phase_rad: float
    rest_bends_rad: np.ndarray
    density: float
    plane: int

    def pose(self, time_s: float) -> tuple[complex, float, Head, np.ndarray]:
        """Return the head's centre, angle and outline, and the tail's bends."""
        turned_rad = self.turn_rad_s * time_s
        chord_um = self.speed_um_s * time_s * np.sinc(turned_rad / 2 / np.pi)
        heading_rad = self.heading_rad + turned_rad
        beat_rad = 2 * np.pi * self.beat_hz * time_s + self.phase_rad
        centre_um = (
            self.start_um
            + chord_um * np.exp(1j * (self.heading_rad + turned_rad / 2))
            + 0.5j * self.alh_um * np.sin(beat_rad) * np.exp(1j * heading_rad)
        )
        yaw_rad = 0.09 * self.alh_um * np.sin(beat_rad + 0.6)
        along = np.linspace(0, 1, len(self.rest_bends_rad))
        wave_rad = self.beat_rad * along**0.6 * np.sin(2.6 * np.pi * along - beat_rad)
        # A swimming head rolls, and so shows its narrow side once a beat.
        roll = 1 - 0.2 * np.sin(beat_rad / 2) ** 2 * (self.grade in "ab")
        head = replace(self.head, width_um=self.head.width_um * roll)
        bends_rad = self.rest_bends_rad + wave_rad - yaw_rad * along**0.3
        return centre_um, heading_rad + yaw_rad, head, bends_rad


def _random_swimmer(
    grade: str, size_um: complex, is_pinhead: bool, rng: np.random.Generator
) -> _Swimmer:
    return _Swimmer(
        grade=grade,
        head=Head(1.0, 0.8) if is_pinhead else anatomy.random_head(rng, 0.3),
        start_um=complex(rng.uniform(0, size_um.real), rng.uniform(0, size_um.imag)),
        heading_rad=rng.uniform(0, 2 * np.pi),
        speed_um_s=rng.uniform(*_SPEED_RANGE_UM_S[grade]),
        turn_rad_s=rng.normal(0, 0.3) * (grade in "ab"),
        alh_um=rng.uniform(*_SWAY_RANGE_UM[grade]),
        beat_hz=rng.uniform(2, 7) if grade == "c" else rng.uniform(6, 12),
        beat_rad=rng.uniform(0.3, 0.8) * (grade != "d"),
        phase_rad=rng.uniform(0, 2 * np.pi),
        rest_bends_rad=anatomy.random_tail_bends(rng, 0.15 if grade in "ab" else 0.7),
        density=0.4 if is_pinhead else rng.uniform(0.8, 1.15),
        plane=int(rng.choice(3, p=(0.7, 0.15, 0.15))),
    )


def simulate_video(
    *,
    cells_by_grade: tuple[int, int, int, int] = (8, 5, 4, 8),
    n_frames: int = 100,
    shape: tuple[int, int] = (384, 512),
    pixel_size_um: float = 0.5,
    fps: float = 50,
    optics: str = "phase-contrast",
    n_debris: int = 120,
    n_pinheads: int = 1,
    drift_yx_um_s: tuple[float, float] = (0, 0),
    tail_contrast: float = 1,
    seed: int = 0,
) -> SimulatedVideo:
    """Simulate cells of grades a to d among debris, under one of `optics.OPTICS`."""
    rng = np.random.default_rng(seed)
    microscope = random_microscope(optics, rng)
    microscope = replace(microscope, tail_delay_rad=microscope.tail_delay_rad * tail_contrast)
    size_um = complex(shape[1], shape[0]) * pixel_size_um
    world_um = size_um + 2 * _MARGIN_UM * (1 + 1j)
    grades = np.repeat(list("abcd"), cells_by_grade).tolist()
    swimmers = [
        _random_swimmer(grade, world_um, index >= len(grades), rng)
        for index, grade in enumerate(grades + rng.choice(list("bd"), n_pinheads).tolist())
    ]
    debris = paint(anatomy.random_debris(rng, size_um, n_debris), shape, pixel_size_um)
    debris_spectrum = scatter(debris, microscope, pixel_size_um)
    light, acrosome_density = uneven_light(shape, 0.03, rng), rng.uniform(0.55, 0.9)
    frequencies = [fft.fftfreq(length, pixel_size_um) for length in shape]

    pixels, labels = np.empty((n_frames, *shape), np.uint8), np.empty((n_frames, *shape), np.uint16)
    track_ids: dict[tuple[int, float, float], int] = {}
    rows = []
    for frame in range(n_frames):
        drift_um = complex(*drift_yx_um_s[::-1]) * frame / fps
        bodies = []
        for index, swimmer in enumerate(swimmers):
            centre_um, angle_rad, head, bends_rad = swimmer.pose(frame / fps)
            lap_x, x_um = divmod((centre_um + drift_um).real, world_um.real)
            lap_y, y_um = divmod((centre_um + drift_um).imag, world_um.imag)
            centre_um = complex(x_um - _MARGIN_UM, y_um - _MARGIN_UM)
            label = 0
            if index < len(grades):
                label = track_ids.setdefault((index, lap_x, lap_y), len(track_ids) + 1)
                y_px, x_px = centre_um.imag / pixel_size_um, centre_um.real / pixel_size_um
                if 0 <= y_px <= shape[0] - 1 and 0 <= x_px <= shape[1] - 1:
                    motion = (swimmer.grade, swimmer.speed_um_s, swimmer.alh_um, swimmer.beat_hz)
                    rows.append((label, frame, y_px, x_px, head.length_um / pixel_size_um, *motion))
            tail_um = anatomy.tail_curve(centre_um, angle_rad, head, bends_rad)
            bodies.append(
                Body(centre_um, angle_rad, head, tail_um, swimmer.density, swimmer.plane, label)
            )
        cells = paint(bodies, shape, pixel_size_um, acrosome_density)
        shift_y, shift_x = (
            np.exp(-2j * np.pi * frequency * distance_um).astype(np.complex64)
            for frequency, distance_um in zip(
                frequencies, (drift_um.imag, drift_um.real), strict=True
            )
        )
        spectrum = scatter(cells, microscope, pixel_size_um)
        spectrum += debris_spectrum * shift_y[:, None] * shift_x
        brightness = form_image(spectrum, microscope, pixel_size_um) * light
        pixels[frame], labels[frame] = expose(brightness, microscope.noise, rng), cells.labels

    columns = "track_id frame y_px x_px length_px grade speed_um_s alh_um beat_hz".split()  # noqa: SIM905
    calibration = Calibration().with_values(pixel_size_um, fps, "simulated")
    return SimulatedVideo(
        Recording(pixels, "TYX", calibration), pd.DataFrame(rows, columns=columns), labels
    )
