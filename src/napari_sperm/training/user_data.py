"""Train a model on a user's folder."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.card import DataCredit, Model, ModelKind
from napari_sperm.progress import Progress
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.owners import fit_parts
from napari_sperm.segmentation.scale import typical_head_length_px, working_zoom
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.training.examples import Masks, Source
from napari_sperm.training.folders import read_boxed_frames, read_classed_cells, read_masked_fields
from napari_sperm.training.settings import TrainingSettings
from napari_sperm.training.trainer import require_trainable, train_model

_READERS: dict[ModelKind, tuple[Callable[[Path, Progress], Sequence[Any]], str]] = {
    ModelKind.DETECTOR: (
        read_boxed_frames,
        "videos with a MOT file of the same name, or `images` and YOLO `labels` folders",
    ),
    ModelKind.SEGMENTER: (
        read_masked_fields,
        "`images` and `labels` folders (labelme, TIFF or PNG), or results folders",
    ),
    ModelKind.MORPHOLOGY: (
        read_classed_cells,
        "single-cell pictures in folders named after their class, or results with calls by hand",
    ),
}


def train_on_folder(
    kind: ModelKind, data: Path, output: Path, settings: TrainingSettings, progress: Progress
) -> Model:
    require_trainable(kind, output, settings)
    sources, left_out, description = split_examples(kind, data, settings, progress)
    if kind == ModelKind.SEGMENTER and settings.is_fine_tuning:
        sources = [_with_model_parts(source, settings, progress) for source in sources]
    return train_model(kind, sources, left_out, description, output, settings, progress)


def _with_model_parts(
    source: Source[Any], settings: TrainingSettings, progress: Progress
) -> Source[Any]:
    """Let the starting model label the parts that nobody drew, so that it does not forget them."""
    fields = []
    for done, field in enumerate(source.examples):
        progress("Labelling the parts", done / len(source.examples))
        masks, length_px = field.annotations[0], typical_head_length_px(field.annotations[0].labels)
        if masks.parts is None and length_px and working_zoom(length_px)[1]:
            image = Recording(field.pixels, "YXS"[: field.pixels.ndim])
            parts = segment(
                image, SegmentationSettings(model=settings.model, head_length_px=length_px)
            ).parts
            field = replace(
                field, annotations=(Masks(masks.labels, fit_parts(masks.labels, parts), True),)
            )
        fields.append(field)
    return replace(source, examples=fields)


def split_examples(
    kind: ModelKind, data: Path, settings: TrainingSettings, progress: Progress
) -> tuple[list[Source[Any]], list[Any], str]:
    """Read a folder. Return the examples to train on, those left out, and those in words."""
    reader, expected = _READERS[kind]
    examples, unit = reader(data, progress), "files"
    if len({example.group for example in examples}) == 1 and len(examples) >= 5:
        # One video or stack: stretches of it stand in for files.
        examples = [replace(e, group=str(5 * i // len(examples))) for i, e in enumerate(examples)]
        unit = "stretches of one file"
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
            key = example.answers.tobytes() if kind == ModelKind.MORPHOLOGY else b""
            by_class.setdefault(key, []).append(example)
    credit = DataCredit(name=data.resolve().name, credit="supplied by the user")
    sources = [Source(credit, members) for members in by_class.values()]
    left_out = [example for example in examples if example.group in kept_back]
    return sources, left_out, f"{n_left_out} of {len(groups)} {unit}"
