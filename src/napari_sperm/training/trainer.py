"""From labelled examples to a finished model folder."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from napari_sperm.errors import InputError
from napari_sperm.models.card import (
    CARD_FILE,
    CHECKPOINT_FILE,
    Model,
    ModelCard,
    ModelKind,
    open_model,
)
from napari_sperm.models.networks import (
    ARCHITECTURES,
    BACKBONES,
    build_network,
    load_master,
    master_architecture,
    naming_the_backbone,
)
from napari_sperm.models.torch_process import require_device
from napari_sperm.progress import Progress
from napari_sperm.training.classifier import calibrate, classifier_task
from napari_sperm.training.detector import detector_task
from napari_sperm.training.examples import Source
from napari_sperm.training.export import export_weights, require_exportable
from napari_sperm.training.loop import Task, fit
from napari_sperm.training.segmenter import segmenter_task
from napari_sperm.training.settings import TrainingSettings
from napari_sperm.training.validation import validate

_TASKS: dict[ModelKind, Callable[[Any], Task]] = {
    ModelKind.DETECTOR: detector_task,
    ModelKind.SEGMENTER: segmenter_task,
    ModelKind.MORPHOLOGY: classifier_task,
}
_INT8_CALIBRATION_BATCHES = 12


def require_trainable(kind: ModelKind, folder: Path, settings: TrainingSettings) -> None:
    """Refuse, before any long work, what would fail or lose a model at its end."""
    require_device(settings.device)
    if settings.architecture != "default" and kind != ModelKind.MORPHOLOGY:
        raise InputError(f"The {settings.architecture} is a classifier, not a {kind}.")
    if (folder / CARD_FILE).exists() and not (folder / CHECKPOINT_FILE).exists():
        raise InputError(f"{folder} holds a finished model. Choose a new folder.")


def train_model(
    kind: ModelKind,
    sources: Sequence[Source[Any]],
    left_out: Sequence[Any],
    left_out_description: str,
    folder: Path,
    settings: TrainingSettings,
    progress: Progress,
) -> Model:
    """Train, export and score a model. Run it again on the same folder to resume."""
    require_trainable(kind, folder, settings)
    torch.manual_seed(settings.seed)
    credits = [source.credit for source in sources]
    architecture: str = kind
    if settings.architecture != "default":
        architecture = settings.architecture
    start = open_model(kind, settings.model) if settings.is_fine_tuning else None
    if start:
        network, started_from = load_master(start.folder), start.card.name
        architecture = master_architecture(start.folder)
        credits += start.card.training_data  # their terms carry over
    else:
        backbone = BACKBONES.get(architecture)
        with naming_the_backbone(backbone or architecture):
            network = build_network(
                architecture, pretrained=not (folder / CHECKPOINT_FILE).exists()
            )
        started_from = f"ImageNet, timm/{backbone}" if backbone else "random weights"
    progress("Checking the export", 0)
    require_exportable(network, kind, architecture, folder)
    progress("Preparing the examples", 0)
    task = _TASKS[kind](sources)
    trained, n_steps = fit(network, task, folder, settings, progress)

    progress("Exporting", 1)
    unstained_calibration = calibrate(trained, left_out) if kind == ModelKind.MORPHOLOGY else None
    rng = np.random.default_rng(settings.seed)
    batches = [task.draw_batch(rng)["images"] for _ in range(_INT8_CALIBRATION_BATCHES)]
    card = ModelCard(
        name=folder.resolve().name,
        kind=kind,
        architecture=ARCHITECTURES[architecture],
        started_from=started_from,
        training_data=list(dict.fromkeys(credits)),
        left_out=left_out_description,
        training_steps=n_steps,
        validation={},
        unstained_calibration=unstained_calibration,
        sha256=export_weights(trained, kind, architecture, batches, folder),
    )
    card.save(folder)
    progress("Scoring on the left-out examples", 1)
    card.validation = validate(Model(folder, card), left_out)
    if start:
        card.validation |= {f"{k}_before": v for k, v in validate(start, left_out).items()}
    card.save(folder)
    (folder / CHECKPOINT_FILE).unlink()
    return Model(folder, card)
