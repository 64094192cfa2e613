"""Batches and loss for U-Net++."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from napari_sperm.models import layout
from napari_sperm.models.card import ModelKind
from napari_sperm.training.batches import Batch
from napari_sperm.training.examples import IGNORED, MaskedField, Source
from napari_sperm.training.loop import Task
from napari_sperm.training.segmenter_crops import draw_crop, prepare_fields

_BATCH_SIZE = 5


def segmenter_task(sources: Sequence[Source[MaskedField]]) -> Task:
    prepared = [
        Source(source.credit, prepare_fields(source.examples), source.weight) for source in sources
    ]

    def draw_batch(rng: np.random.Generator) -> Batch:
        pictures, targets = zip(
            *(draw_crop(prepared, rng) for _ in range(_BATCH_SIZE)), strict=True
        )
        return {
            "images": np.stack(pictures).transpose(0, 3, 1, 2),
            "targets": np.stack(targets).transpose(0, 3, 1, 2),
        }

    return Task(
        ModelKind.SEGMENTER, draw_batch, _loss, learning_rate=1.5e-3, batches_per_gpu_step=8
    )


def _loss(
    network: nn.Module, outputs: torch.Tensor, batch: dict[str, torch.Tensor]
) -> torch.Tensor:
    targets = batch["targets"]
    logits, truth = outputs[:, [layout.HEAD, layout.CORE]], targets[:, :2].float()
    loss = 4 * functional.binary_cross_entropy_with_logits(logits, truth)
    loss = loss + 2 * _dice_loss(logits.sigmoid(), truth)
    for channels, classes, weight in (
        (layout.HEAD_PART, targets[:, 2], 0.5),
        (layout.FLAGELLUM, targets[:, 3], 3.0),
    ):
        known = (classes != IGNORED)[:, None]
        truth = torch.stack([classes == index for index in range(3)], dim=1).float()
        log_p = outputs[:, channels].log_softmax(dim=1)
        loss = loss - weight * (log_p * truth).sum() / known.sum().clamp(min=1)
        loss = loss + _dice_loss(log_p.exp() * known, truth)
    return loss


def _dice_loss(probability: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    overlap = (probability * truth).sum(dim=(0, 2, 3))
    return 1 - ((2 * overlap + 20) / ((probability + truth).sum(dim=(0, 2, 3)) + 20)).mean()
