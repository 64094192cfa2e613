"""Train a model on a user's folder."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.card import DataCredit, Model, ModelKind
from napari_sperm.progress import Progress, silent
from napari_sperm.training.examples import Source
from napari_sperm.training.folders import read_boxed_frames, read_classed_cells, read_masked_fields
from napari_sperm.training.settings import TrainingSettings
from napari_sperm.training.trainer import require_trainable, train_model

_READERS: dict[str, tuple[Callable[[Path, Progress], Sequence[Any]], str]] = {
    "detector": (
        read_boxed_frames,
        "videos with a MOT file of the same name, or `images` and YOLO `labels` folders",
    ),
    "segmenter": (
        read_masked_fields,
        "`images` and `labels` folders (labelme, TIFF or PNG), or results folders",
    ),
    "morphology": (read_classed_cells, "single-cell pictures in folders named after their class"),
}


def train(
    kind: ModelKind,
    data: str | PathLike[str],
    output: str | PathLike[str],
    settings: TrainingSettings | None = None,
    progress: Progress = silent,
) -> Model:
    """Fine-tune a shipped model on a folder of labelled data, and write a model folder.

    Notes
    -----
    This imports torch and ultralytics, which change the whole process, so call it from a script
    and not from napari's console. Whole files are left out for scoring; if several files come from
    one donor, the score flatters the model.
    """
    settings, data, output = settings or TrainingSettings(), Path(data), Path(output)
    require_trainable(output, settings)
    reader, expected = _READERS[kind]
    examples = reader(data, progress)
    groups = sorted({example.group for example in examples})
    if len(groups) < 2:
        raise InputError(
            f"{data} has {len(groups)} labelled files, and training needs two or more: {expected}."
        )
    n_left_out = max(1, round(settings.left_out_share * len(groups)))
    kept_back = set(np.random.default_rng(settings.seed).permutation(groups)[:n_left_out])
    # Each class of cells is a source of its own, so that the batches are balanced.
    by_class: dict[bytes, list[Any]] = {}
    for example in examples:
        if example.group not in kept_back:
            key = example.answers.tobytes() if kind == "morphology" else b""
            by_class.setdefault(key, []).append(example)
    credit = DataCredit(name=data.resolve().name, credit="supplied by the user")
    sources = [Source(credit, members) for members in by_class.values()]
    left_out = [example for example in examples if example.group in kept_back]
    description = f"{n_left_out} of {len(groups)} files"
    return train_model(kind, sources, left_out, description, output, settings, progress)
