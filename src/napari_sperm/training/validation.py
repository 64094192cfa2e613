"""Score a model folder on left-out examples, on the runtime that analyses use."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from napari_sperm.evaluation.segmentation import SegmentationScore
from napari_sperm.evaluation.tracking import MATCH_DISTANCE_PX
from napari_sperm.matching import match_points
from napari_sperm.models import layout
from napari_sperm.models.card import Model, ModelKind
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.classifier import crop_logits
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.tracking.detection import detect_heads
from napari_sperm.tracking.settings import TrackingSettings
from napari_sperm.training.detector import at_working_scale
from napari_sperm.training.examples import BoxedFrame, ClassedCell, MaskedField


def validate(model: Model, examples: Sequence[Any]) -> dict[str, float]:
    score = {
        ModelKind.DETECTOR: _detector,
        ModelKind.SEGMENTER: _segmenter,
        ModelKind.MORPHOLOGY: _classifier,
    }
    figures = score[model.card.kind](model, examples)  # type: ignore[operator]
    return {name: round(float(value), 4) for name, value in figures.items()}


def _detector(model: Model, frames: Sequence[BoxedFrame]) -> dict[str, float]:
    network, min_score = load_network(model), TrackingSettings().min_score
    n_matched = n_all = 0
    for frame in at_working_scale(frames):
        heads = detect_heads(network, frame.pixels.astype(np.float32))
        found = heads[heads[:, 4] >= min_score, :2]
        n_matched += len(match_points(found, frame.boxes[:, 1::-1], MATCH_DISTANCE_PX)[0])
        n_all += len(found) + len(frame.boxes)
    return {"single_frame_f1": 2 * n_matched / max(1, n_all)}


def _segmenter(model: Model, fields: Sequence[MaskedField]) -> dict[str, float]:
    score = SegmentationScore()
    for field in fields:
        image = Recording(field.pixels, "YXS"[: field.pixels.ndim])
        found, truth = (
            segment(image, SegmentationSettings(model=model.folder)),
            field.annotations[0],
        )
        score.add(
            found.labels, truth.labels, found.parts, truth.parts if truth.has_flagella else None
        )
    return score.figures()


def _classifier(model: Model, cells: Sequence[ClassedCell]) -> dict[str, float]:
    logits = crop_logits(load_network(model), [cell.middle() for cell in cells])
    answers, figures = np.stack([cell.answers for cell in cells]), {}
    for name, output in ("sperm", layout.IS_SPERM), ("normal", layout.IS_NORMAL):
        known = ~np.isnan(answers[:, output])
        if len(set(answers[known, output])) == 2:
            figures[f"{name}_roc_auc"] = roc_auc_score(
                answers[known, output], logits[known, output]
            )
    return figures
