"""Compare segmentation architectures and encoders on the same heads, for the same time each."""

import shutil
import time
from collections.abc import Sequence
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
import torch
from sklearn.metrics import auc

from napari_sperm.evaluation.plots import new_axes
from napari_sperm.io.tables import write_table
from napari_sperm.models import layout
from napari_sperm.models.card import ModelKind
from napari_sperm.models.networks import naming_the_backbone
from napari_sperm.models.preprocess import normalise, to_batch
from napari_sperm.progress import Progress, part_of, silent
from napari_sperm.segmentation.prediction import working_picture
from napari_sperm.segmentation.scale import typical_head_length_px, working_zoom
from napari_sperm.training.examples import MaskedField, Masks, Source
from napari_sperm.training.loop import fit
from napari_sperm.training.segmenter import segmenter_task
from napari_sperm.training.settings import ComparisonSettings, TrainingSettings
from napari_sperm.training.user_data import split_examples

ARCHITECTURES = {
    "U-Net": "unet",
    "U-Net++": "unetplusplus",
    "LinkNet": "linknet",
    "MAnet": "manet",
    "PSPNet": "pspnet",
    "FPN": "fpn",
}
_LOGIT_EDGES = np.linspace(-20, 20, 401)


def compare_segmenters(
    data: str | PathLike[str],
    output: str | PathLike[str],
    settings: ComparisonSettings | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Train each pairing on heads alone. Write `roc.png` and `comparison.csv`, and return that."""
    import segmentation_models_pytorch as smp

    settings, output = settings or ComparisonSettings(), Path(output)
    training = TrainingSettings(**settings.model_dump(exclude={"encoders"}), from_scratch=True)
    sources, left_out, description = split_examples(
        ModelKind.SEGMENTER, Path(data), training, progress
    )
    sources = [Source(s.credit, list(map(_heads_only, s.examples))) for s in sources]
    task, axes, rows = segmenter_task(sources), new_axes(), []
    pairings = list(product(settings.encoders, ARCHITECTURES))
    for done, (encoder, name) in enumerate(pairings):
        torch.manual_seed(settings.seed)
        with naming_the_backbone(encoder):
            network = smp.create_model(
                ARCHITECTURES[name], f"tu-{encoder}", True, classes=layout.SEGMENTER_OUTPUTS
            )
        folder, report = (
            output / "checkpoints" / f"{encoder}-{name}",
            part_of(progress, done, len(pairings)),
        )
        network, n_steps = fit(network, task, folder, training, report)
        figures, curve = _score(network, left_out)
        rows.append(
            {"architecture": name, "encoder": encoder, **figures, "training_steps": n_steps}
        )
        axes.plot(*curve, label=f"{name}, {encoder} ({figures['roc_auc']:.4f})")
    axes.set(xlabel="1 − specificity", ylabel="Sensitivity", xscale="log", xlim=(1e-5, 1))
    axes.set_title(f"Head pixels of {description}, left out")
    axes.legend(fontsize="x-small")
    axes.figure.savefig(output / "roc.png")
    write_table(table := pd.DataFrame(rows).round(4), output / "comparison.csv")
    shutil.rmtree(output / "checkpoints")
    return table


def _heads_only(field: MaskedField) -> MaskedField:
    return MaskedField(field.pixels, (Masks(field.annotations[0].labels),), field.group)


@torch.no_grad()
def _score(network: Any, fields: Sequence[MaskedField]) -> tuple[dict[str, float], tuple[Any, Any]]:
    counts, elapsed_s = np.zeros((2, len(_LOGIT_EDGES) - 1)), 0.0
    for field in fields:
        labels = field.annotations[0].labels
        zoom = working_zoom(typical_head_length_px(labels) or layout.FINE_HEAD_PX)[0]
        picture = normalise(working_picture(field.pixels, zoom))
        started_s = time.perf_counter()
        logits = network(torch.from_numpy(to_batch(picture, 3, 32)))[0, layout.HEAD].numpy()
        elapsed_s += time.perf_counter() - started_s
        logits = cv2.resize(logits[: len(picture), : picture.shape[1]], labels.shape[::-1]).clip(
            -19, 19
        )
        counts += [
            np.histogram(logits[side], _LOGIT_EDGES)[0] for side in (labels > 0, labels == 0)
        ]
    true, false = np.pad(np.cumsum(counts[:, ::-1], axis=1), ((0, 0), (1, 0)))
    tp, fp, n_true = true[len(true) // 2], false[len(false) // 2], true[-1]
    curve = false / false[-1], true / n_true
    return {
        "iou": tp / (n_true + fp),
        "dice": 2 * tp / (n_true + tp + fp),
        "precision": tp / max(1, tp + fp),
        "recall": tp / n_true,
        "roc_auc": auc(*curve),
        "seconds_a_field": elapsed_s / len(fields),
    }, curve
