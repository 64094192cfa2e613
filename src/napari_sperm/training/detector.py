"""Batches and loss for YOLOv8n."""

from collections.abc import Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import cv2
import numpy as np
import torch

from napari_sperm.models.card import ModelKind
from napari_sperm.models.layout import DETECTOR_BOX_PX
from napari_sperm.models.preprocess import normalise, rescale, to_grey
from napari_sperm.training.augmentation import bend_tones, degrade, log_uniform, random_view
from napari_sperm.training.batches import Batch
from napari_sperm.training.examples import BoxedFrame, Source, draw_example
from napari_sperm.training.loop import Task

_CROP_PX = 160
_BATCH_SIZE = 24


def detector_task(sources: Sequence[Source[BoxedFrame]]) -> Task:
    prepared = [replace(source, examples=at_working_scale(source.examples)) for source in sources]

    def draw_batch(rng: np.random.Generator) -> Batch:
        crops = [_draw_crop(draw_example(prepared, rng), rng) for _ in range(_BATCH_SIZE)]
        boxes = np.concatenate([boxes for _, boxes in crops]).astype(np.float32)
        owners = np.repeat(np.arange(_BATCH_SIZE), [len(boxes) for _, boxes in crops])
        return {
            "images": np.stack([picture for picture, _ in crops])[:, None],
            "bboxes": boxes / _CROP_PX,
            "batch_idx": owners.astype(np.float32),
            "cls": np.zeros(len(boxes), np.float32),
        }

    return Task(ModelKind.DETECTOR, draw_batch, _loss, learning_rate=3e-3)


def at_working_scale(frames: Sequence[BoxedFrame]) -> list[BoxedFrame]:
    """Normalise frames, and bring a source whose boxes are far off to the working scale."""
    sides_px = np.concatenate([frame.boxes[:, 2:].mean(axis=1) for frame in frames])
    zoom = DETECTOR_BOX_PX / float(np.median(sides_px)) if sides_px.size else 1.0
    zoom = 1.0 if 0.75 < zoom < 1.33 else zoom
    half = np.array([0.5, 0.5, 0, 0])
    return [
        replace(
            frame,
            pixels=normalise(rescale(to_grey(frame.pixels), zoom)).astype(np.float16),
            boxes=(frame.boxes + half) * zoom - half,
        )
        for frame in frames
    ]


def _draw_crop(frame: BoxedFrame, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    size_xy = np.array(frame.pixels.shape[::-1])
    centre_xy = rng.uniform(0.08, 0.92, 2) * size_xy
    if len(frame.boxes) and rng.random() < 0.6:
        centre_xy = rng.choice(frame.boxes)[:2] + rng.uniform(-0.4, 0.4, 2) * _CROP_PX
    zoom = log_uniform(rng, 0.55, 1.9) if rng.random() < 0.25 else log_uniform(rng, 0.78, 1.3)
    view = random_view(centre_xy, zoom, rng.uniform(0, 2 * np.pi), _CROP_PX, rng)
    picture = cv2.warpAffine(
        frame.pixels.astype(np.float32), view, (_CROP_PX, _CROP_PX), flags=cv2.INTER_CUBIC
    )
    centres = frame.boxes[:, :2] @ view[:, :2].T + view[:, 2] + 0.5
    # Turn the ellipse inside each box: turning the box itself would inflate it.
    sizes = np.sqrt(frame.boxes[:, 2:] ** 2 @ view[:, :2].T ** 2)
    inside = ((centres > -1) & (centres < _CROP_PX + 1)).all(axis=1)
    picture = _record_motion(bend_tones(_change_optics(picture, rng), 1.3, rng), rng)
    picture = degrade(picture * np.float32(0.6 if rng.random() < 0.15 else 1), 0.8, rng)
    return picture, np.column_stack([centres, sizes])[inside]


def _record_motion(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Smear the picture as a long exposure does, or comb it as an interlaced camera does."""
    choice, step_px = rng.random(), rng.integers(-2, 3, 2)
    if choice > 0.22:
        return picture
    before, after = (np.roll(picture, sign * step_px, axis=(0, 1)) for sign in (-1, 1))
    if choice < 0.1:
        return (before + picture + after) / np.float32(3)
    before[::2] = after[::2]
    return before


def _change_optics(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Invert the contrast, or give heads and tails the same sign, as other optics do."""
    choice = rng.random()
    if choice < 0.2:
        picture = np.maximum(picture, 0) + np.maximum(-picture, 0) * np.float32(rng.uniform(0.2, 1))
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.6, 1.4))
        return normalise(picture, 1.0) * np.float32(-1 if choice < 0.14 else 1)
    return -picture if choice < 0.3 else picture


def _loss(network: Any, outputs: torch.Tensor, batch: dict[str, torch.Tensor]) -> torch.Tensor:
    from ultralytics.utils.loss import v8DetectionLoss

    # Boxes around heads are loose, so finding a head counts for more than fitting its box.
    network.yolo.args = SimpleNamespace(box=4.0, cls=1.5, dfl=1.0)
    flat = outputs.flatten(2)
    predictions = {"scores": flat[:, :1], "boxes": flat[:, 1:], "feats": [outputs]}
    return v8DetectionLoss(network.yolo).loss(predictions, batch)[0].sum() / len(outputs)
