"""Train the stain-free DNA predictor: a backbone and eight shape features, joined in an MLP."""

import copy
import shutil
import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
import torch
from safetensors.numpy import save
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from torch import nn
from torch.nn import functional

from napari_sperm.dna.features import encode, run_head
from napari_sperm.errors import InputError
from napari_sperm.evaluation.baseline import folds
from napari_sperm.hashing import file_sha256
from napari_sperm.models.card import (
    DNA_HEAD_FILE,
    DataCredit,
    Model,
    ModelCard,
    ModelKind,
    open_model,
)
from napari_sperm.models.layout import CROP_PX
from napari_sperm.models.networks import Encoder, as_network
from napari_sperm.models.runtime import load_network
from napari_sperm.progress import Progress, part_of
from napari_sperm.training.augmentation import log_uniform, random_view
from napari_sperm.training.batches import Batch
from napari_sperm.training.dna_data import read_dna_cells
from napari_sperm.training.dna_report import report_predictor
from napari_sperm.training.export import export_weights, require_exportable
from napari_sperm.training.loop import Task, fit
from napari_sperm.training.settings import DnaTrainingSettings, TrainingSettings
from napari_sperm.training.trainer import require_trainable

_MIN_CELLS = 30
_MIN_DONORS = 5
_IMAGE_COMPONENTS = 16


def train_dna(data: Path, output: Path, settings: DnaTrainingSettings, progress: Progress) -> Model:
    """Train a predictor on a training set, validate it out of fold, and write its model folder."""
    require_trainable(ModelKind.DNA, output, TrainingSettings(device=settings.device))
    torch.manual_seed(settings.seed)
    encoder = Encoder(settings.backbone, pretrained=True).eval()
    if settings.fine_tune:  # a frozen backbone is exported before anything is fitted
        progress("Checking the export", 0)
        require_exportable(encoder, ModelKind.DNA, encoder.architecture, output)
    cells = read_dna_cells(data, settings.assay, progress)
    scope, targets, truth = _targets(cells, settings)
    scope["within_donor_only"] = cells["donor"].nunique() < _MIN_DONORS
    groups = cells["field" if scope["within_donor_only"] else "donor"].to_numpy(str)
    splits, seen = folds(truth, groups), list(cells["seen"])
    shapes, n_steps = np.array([cell.shape for cell in seen]), 0

    # A backbone that is fine-tuned is so anew for each fold, or the folds would be scored on
    # cells that it has seen.
    tuned_features = []
    if settings.fine_tune:
        run = TrainingSettings(minutes=settings.minutes / (len(splits) + 1), device=settings.device)
        for done, rows in enumerate([*(fitted for fitted, _ in splits), np.arange(len(seen))]):
            crops, folder = [seen[row].crop for row in rows], output / "checkpoints" / str(done)
            report = part_of(progress, done, len(splits) + 1)
            tuned, n_steps = _fine_tune(encoder, crops, targets[rows], folder, run, report)
            tuned_features.append(encode(as_network(tuned), seen))
        encoder = tuned
    progress("Exporting", 1)
    sample = np.stack([cell.crop for cell in seen[:: 1 + len(seen) // 96]]).transpose(0, 3, 1, 2)
    calibration = np.array_split(sample, 6)
    hashes = export_weights(encoder, ModelKind.DNA, encoder.architecture, calibration, output)
    card = ModelCard(
        name=output.resolve().name,
        kind=ModelKind.DNA,
        architecture=f"{encoder.architecture} and eight shape features, joined in an MLP",
        started_from=Path(settings.backbone).name
        if Path(settings.backbone).is_dir()
        else settings.backbone,
        training_data=_credits(data, settings.backbone),
        left_out=f"{len(splits)} folds, by {'field' if scope['within_donor_only'] else 'donor'}",
        training_steps=n_steps,
        validation={},
        sha256=hashes,
    )
    features = encode(load_network(Model(output, card)), seen)

    scores = {name: np.empty(len(seen)) for name in ("ensemble", "shape only", "image only")}
    for done, (fitted, scored) in enumerate(splits):
        progress("Validating", done / len(splits))
        image = tuned_features[done] if tuned_features else features
        inputs = (image, shapes), (image[:, :0], shapes), (image, shapes[:, :0])
        for out_of_fold, (first, second) in zip(scores.values(), inputs, strict=True):
            head = _fit_head(first[fitted], second[fitted], targets[fitted], settings.seed)
            out_of_fold[scored] = run_head(head, np.hstack([first, second])[scored])
    (output / DNA_HEAD_FILE).write_bytes(save(_fit_head(features, shapes, targets, settings.seed)))

    validation, scope = report_predictor(cells, scope, truth, scores, groups, output)
    hashes = hashes | {DNA_HEAD_FILE: file_sha256(output / DNA_HEAD_FILE)}
    card = card.model_copy(update={"validation": validation, "predictor": scope, "sha256": hashes})
    card.save(output)
    shutil.rmtree(output / "checkpoints", ignore_errors=True)
    return Model(output, card)


def _credits(data: Path, backbone: str) -> list[DataCredit]:
    inherited = open_model(ModelKind.MORPHOLOGY).card.training_data if backbone == "shipped" else []
    return [DataCredit(name=data.resolve().name, credit="supplied by the user"), *inherited]


def _targets(cells: pd.DataFrame, settings: DnaTrainingSettings) -> tuple[dict[str, Any], Any, Any]:
    """Return the model's scope, what it learns (flags, or standard scores), and the true calls."""
    if len(cells) < _MIN_CELLS:
        raise InputError(
            f"Heads were found in {len(cells)} crops, and training needs {_MIN_CELLS}."
        )
    has_calls, ratios = cells["positive"].notna().all(), cells["red_ratio"].to_numpy(float)
    target = settings.target or ("call" if has_calls else "red-ratio")
    if not (has_calls if target == "call" else np.std(ratios) > 0):
        raise InputError(
            f"The target is the {target}, which the table lacks for some or all cells."
        )
    truth = cells["positive"].to_numpy(float) == 1 if has_calls else ratios > np.median(ratios)
    scope = {"assay": cells["assay"][0], "target": target, "has_calls": bool(has_calls)}
    if target == "call":
        return scope, truth, truth
    scope |= {"ratio_mean": ratios.mean(), "ratio_sd": ratios.std()}
    return scope, (ratios - ratios.mean()) / ratios.std(), truth


def _fit_head(
    image: np.ndarray, shapes: np.ndarray, targets: np.ndarray, seed: int
) -> dict[str, Any]:
    """Fit the MLP, and fold its inputs' scaling and reduction into its first layer."""
    joined = np.hstack([image, shapes]).astype(float)
    mean, spread = joined.mean(axis=0), joined.std(axis=0) + 1e-6
    n_image = image.shape[1]
    reduction = np.eye(joined.shape[1])[:, n_image:]
    if n_image:
        # A few components, so that hundreds of image features do not drown the eight.
        spread[:n_image] = spread[:n_image].mean()
        pca = PCA(min(_IMAGE_COMPONENTS, len(image) // 4), random_state=seed)
        pca.fit(((joined - mean) / spread)[:, :n_image])
        components = pca.components_.T / np.sqrt(pca.explained_variance_.mean() + 1e-12)
        reduction = np.hstack([np.pad(components, ((0, shapes.shape[1]), (0, 0))), reduction])
    reduction = reduction / spread[:, None]
    kind = MLPClassifier if targets.dtype == bool else MLPRegressor
    mlp = kind(hidden_layer_sizes=(16,), solver="lbfgs", alpha=12, max_iter=300, random_state=seed)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
        mlp.fit((joined - mean) @ reduction, targets)
    hidden = reduction @ mlp.coefs_[0]
    # Without its class balance in the bias, scores of different folds can be pooled.
    prior = np.log(targets.mean() / (1 - targets.mean())) if targets.dtype == bool else 0
    return {
        "hidden": np.ascontiguousarray(hidden),
        "hidden_bias": mlp.intercepts_[0] - mean @ hidden,
        "output": mlp.coefs_[1].copy(),
        "output_bias": mlp.intercepts_[1] - prior,
    }


def _fine_tune(
    encoder: Encoder,
    crops: list[np.ndarray],
    targets: np.ndarray,
    folder: Path,
    settings: TrainingSettings,
    progress: Progress,
) -> tuple[Any, int]:
    def draw_batch(rng: np.random.Generator) -> Batch:
        rows, middle = rng.integers(len(crops), size=24), np.full(2, (CROP_PX - 1) / 2)
        views = (
            random_view(
                middle, log_uniform(rng, 0.95, 1.05), np.pi * rng.integers(2), CROP_PX, rng, 0
            )
            for _ in rows
        )
        pictures = [
            cv2.warpAffine(crops[r], v, (CROP_PX,) * 2) for r, v in zip(rows, views, strict=True)
        ]
        return {
            "images": np.stack(pictures).transpose(0, 3, 1, 2),
            "targets": targets[rows].astype("f4"),
        }

    measure = (
        functional.binary_cross_entropy_with_logits
        if targets.dtype == bool
        else functional.mse_loss
    )
    task = Task(
        ModelKind.DNA, draw_batch, lambda _, out, batch: measure(out[:, 0], batch["targets"]), 5e-4
    )
    n_features = encoder(torch.zeros(1, 3, CROP_PX, CROP_PX)).shape[1]
    network = nn.Sequential(copy.deepcopy(encoder), nn.Linear(n_features, 1))
    trained, n_steps = fit(network, task, folder, settings, progress)
    return next(trained.children()), n_steps
