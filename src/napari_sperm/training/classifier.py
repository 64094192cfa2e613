"""Examples, batches, loss and calibration for the morphology classifier."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import torch
from skimage.measure import regionprops
from sklearn.linear_model import LogisticRegression
from torch import nn
from torch.nn import functional

from napari_sperm.models import layout
from napari_sperm.models.card import ModelKind
from napari_sperm.models.networks import as_network
from napari_sperm.morphology.classifier import crop_logits
from napari_sperm.morphology.crops import aligned_crop, staining_of
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.training.augmentation import (
    bend_tones,
    degrade,
    log_uniform,
    random_view,
    recolour,
)
from napari_sperm.training.batches import Batch
from napari_sperm.training.examples import CELL_CROP_PX, ClassedCell, Source, draw_example
from napari_sperm.training.loop import Task

_BATCH_SIZE = 48
_MIN_CELLS_TO_CALIBRATE = 20


def central_head(image: Recording) -> Any:
    """Segment a single-cell picture as an analysis would. Return its middle head, if any."""
    middle = np.divide(image.frame_shape, 2)
    regions = regionprops(segment(image).labels)
    return min(regions, key=lambda region: np.hypot(*(region.centroid - middle)), default=None)


def central_cell(image: Recording, answers: np.ndarray, group: str) -> ClassedCell | None:
    """Crop a picture's middle head. Return None if a sperm's is not found."""
    region = central_head(image)
    if region is None:
        if answers[layout.IS_SPERM] != 0:
            return None
        height, width = image.frame_shape
        disc = np.zeros((height, width), np.uint8)
        cv2.circle(disc, (width // 2, height // 2), max(2, min(height, width) // 7), 1, cv2.FILLED)
        region = regionprops(disc)[0]
    crop = aligned_crop(image.cell_picture(), region, CELL_CROP_PX)
    return ClassedCell(crop.astype(np.float16), answers, group)


def classifier_task(sources: Sequence[Source[ClassedCell]]) -> Task:
    def draw_batch(rng: np.random.Generator) -> Batch:
        cells = [draw_example(sources, rng) for _ in range(_BATCH_SIZE)]
        return {
            "images": np.stack([augment_crop(cell.crop, rng) for cell in cells]).transpose(
                0, 3, 1, 2
            ),
            "answers": np.stack([cell.answers for cell in cells]).astype(np.float32),
        }

    return Task(ModelKind.MORPHOLOGY, draw_batch, _loss, learning_rate=1e-3, batches_per_gpu_step=2)


def augment_crop(crop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    centre_xy = (CELL_CROP_PX - 1) / 2 + rng.normal(0, 2, 2)
    angle_rad = np.pi * rng.integers(2) + rng.normal(0, 0.12 if rng.random() < 0.8 else 1)
    # Shape is the answer, so heads are hardly stretched.
    view = random_view(
        centre_xy, log_uniform(rng, 0.9, 1.11), angle_rad, layout.CROP_PX, rng, 0.015
    )
    size = (layout.CROP_PX, layout.CROP_PX)
    picture = cv2.warpAffine(crop.astype(np.float32), view, size, flags=cv2.INTER_CUBIC)
    if rng.random() < 0.3:
        return picture * np.float32(log_uniform(rng, 0.85, 1.2))
    return degrade(bend_tones(recolour(picture, rng), 1.25, rng), 0.5, rng)


def _loss(
    network: nn.Module, outputs: torch.Tensor, batch: dict[str, torch.Tensor]
) -> torch.Tensor:
    outputs = outputs.mean(dim=(2, 3))
    is_known = ~batch["answers"].isnan()
    truth = batch["answers"].nan_to_num()
    losses = functional.binary_cross_entropy_with_logits(
        outputs, 0.01 + 0.98 * truth, reduction="none"
    )
    shapes = layout.ABNORMAL_SHAPE
    losses[:, shapes] = -(0.02 + 0.94 * truth[:, shapes]) * outputs[:, shapes].log_softmax(dim=1)
    weights = torch.ones(layout.CLASSIFIER_OUTPUTS, device=outputs.device)
    weights[layout.IS_NORMAL] = 2
    return (losses * is_known * weights).sum() / len(outputs)


def calibrate(network: Any, cells: Sequence[ClassedCell]) -> tuple[float, float]:
    """Rescale the outputs so that, on these unseen cells, they are the odds of balanced classes.

    Unstained cells are harder to judge. Return the further slope and offset for their `p_normal`.
    """
    crops = [cell.middle() for cell in cells]
    logits = crop_logits(as_network(network), crops)
    answers = np.stack([cell.answers for cell in cells])
    is_unstained = np.array([staining_of([crop]) == "unstained" for crop in crops], bool)

    def line(output: int, chosen: Any = True) -> tuple[float, float] | None:
        known = ~np.isnan(answers[:, output]) & chosen
        truth = answers[known, output].astype(int)
        if np.bincount(truth, minlength=2).min() < _MIN_CELLS_TO_CALIBRATE:
            return None
        fit = LogisticRegression(class_weight="balanced").fit(logits[known][:, [output]], truth)
        return fit.coef_.item(), fit.intercept_.item()

    stained, unstained = (line(layout.IS_NORMAL, side) for side in (~is_unstained, is_unstained))
    # Sperm from sets with no debris are easy, and would push the threshold up into the hard ones.
    with_debris = {cell.group for cell in cells if cell.answers[layout.IS_SPERM] == 0}
    beside_debris = np.array([cell.group in with_debris for cell in cells], bool)
    preferred = {layout.IS_SPERM: line(layout.IS_SPERM, beside_debris), layout.IS_NORMAL: stained}
    outputs = (layout.IS_SPERM, layout.IS_NORMAL, *range(layout.DEFECT.start, layout.DEFECT.stop))
    with torch.no_grad():
        for output in outputs:
            slope, offset = preferred.get(output) or line(output) or (1, 0)
            network.outputs.weight[output] *= slope
            network.outputs.bias[output] *= slope
            network.outputs.bias[output] += offset
    if not (stained and unstained):
        return 1, 0
    slope = unstained[0] / stained[0]
    return round(slope, 4), round(unstained[1] - slope * stained[1], 4)
