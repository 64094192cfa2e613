"""Simulated training examples, which show the networks optics that the real data lack."""

import cv2
import numpy as np

from napari_sperm.models.card import DataCredit
from napari_sperm.models.layout import DETECTOR_BOX_PX, DETECTOR_PIXEL_SIZE_UM
from napari_sperm.parts import TYPICAL_HEAD_LENGTH_UM
from napari_sperm.simulation.assays import simulate_assay
from napari_sperm.simulation.optics import OPTICS
from napari_sperm.simulation.smears import PREPARATIONS, simulate_smear
from napari_sperm.simulation.swimming import simulate_video
from napari_sperm.training.examples import BoxedFrame, MaskedField, Masks, Source

_CREDIT = DataCredit(name="Simulated images", credit="napari-sperm's simulator")
_FIRST_SEED = 1_000_000  # far from the seeds of the sample data and the tests


def simulated_frames(count: int, weight: float) -> Source[BoxedFrame]:
    rng = np.random.default_rng(_FIRST_SEED)
    frames = []
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        a, b, c, d = rng.poisson(rng.choice((0.1, 2, 4, 6, 14), p=(0.06, 0.3, 0.3, 0.24, 0.1)), 4)
        optics = rng.choice(OPTICS, p=(0.17, 0.13, 0.62, 0.08))
        # In plain brightfield a beating tail often blurs away within one exposure.
        is_faint = optics != "phase-contrast" and rng.random() < 0.6
        video = simulate_video(
            cells_by_grade=(a, b, c, d),
            n_frames=1,
            shape=(256, 256),
            pixel_size_um=DETECTOR_PIXEL_SIZE_UM,
            optics=optics,
            tail_contrast=rng.uniform(0.05, 0.5) if is_faint else 1,
            n_debris=int(rng.integers(5, 130)),
            n_pinheads=rng.poisson(1),
            seed=seed,
        )
        heads = video.tracks[["x_px", "y_px", "length_px"]].to_numpy(float)
        relative_size = heads[:, 2] * DETECTOR_PIXEL_SIZE_UM / TYPICAL_HEAD_LENGTH_UM
        side_px = DETECTOR_BOX_PX * np.sqrt(relative_size)
        boxes = np.column_stack([heads[:, :2], side_px, side_px])
        frames.append(BoxedFrame(video.recording.pixels[0], boxes, str(seed)))
    return Source(_CREDIT, frames, weight)


def simulated_fields(count: int, weight: float) -> Source[MaskedField]:
    rng = np.random.default_rng(_FIRST_SEED)
    odds = np.array([1, 1.5, 1.5, 2, 1.5, 0.7, 4, 0.4])
    fields = []
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        preparation = rng.choice(PREPARATIONS, p=odds / odds.sum())
        is_coarse = rng.random() < (0.2 if preparation in PREPARATIONS[:3] else 0.45)
        pixel_size_um = 0.2 if is_coarse else 0.125
        smear = simulate_smear(
            n_cells=int(rng.integers(2, 14 if is_coarse else 8)) if rng.random() < 0.95 else 0,
            shape=(256, 256),
            pixel_size_um=pixel_size_um,
            preparation=preparation,
            touching_share=0.3,
            n_debris=int(rng.integers(0, 60 if is_coarse else 25)),
            seed=seed,
        )
        # A coarse camera records the picture, while the masks keep their fine outlines.
        binning = rng.uniform(1.4, 3.2) if is_coarse else max(1, rng.uniform(0.2, 1.9))
        size = round(256 / binning)
        pixels = cv2.resize(smear.recording.pixels, (size, size), interpolation=cv2.INTER_AREA)
        # Real annotations decide where a vacuole or a tail's edge lies, where there are any.
        parts = None if preparation == "diff-quik" else smear.parts
        masks = Masks(smear.labels, parts, has_flagella=preparation != "fluorescence")
        head_length_px = TYPICAL_HEAD_LENGTH_UM / pixel_size_um * size / 256
        fields.append(MaskedField(pixels, (masks,), str(seed), head_length_px))
    return Source(_CREDIT, fields, weight)


def simulated_assay_fields(count: int, weight: float) -> Source[MaskedField]:
    """Pale heads beside dark ones, and cores inside halos. Only their heads are labelled."""
    rng = np.random.default_rng(_FIRST_SEED)
    fields = []
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        assay = rng.choice(("scd", "aniline-blue", "toluidine-blue"), p=(0.6, 0.2, 0.2))
        pixel_size_um = rng.choice((0.14, 0.2, 0.3))
        field = simulate_assay(
            assay,
            n_cells=round(rng.uniform(60, 130) * pixel_size_um**2 * (1 if assay == "scd" else 2)),
            positive_share=rng.random(),
            shape=(256, 256),
            pixel_size_um=pixel_size_um,
            with_brightfield=rng.random() < 0.7,
            seed=seed,
        )
        length_px = (5.2 if assay == "scd" else TYPICAL_HEAD_LENGTH_UM) / pixel_size_um
        fields.append(
            MaskedField(field.recording.pixels, (Masks(field.labels),), str(seed), length_px)
        )
    return Source(_CREDIT, fields, weight)
