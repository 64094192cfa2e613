"""The `dna` command: score a stained sample, or predict without a stain."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import pandas as pd

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.analysis.steps import measured, read_input, scenes_of, stain_read, tracked
from napari_sperm.cli.cells import known_of, save_cells
from napari_sperm.cli.fields import InputField, for_each_field, input_fields
from napari_sperm.cli.inputs import analysis_settings, chosen_models, one_for_each_file
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.describing import describe_dna
from napari_sperm.dna.prediction import HOW_TO_TRAIN, predict_dna
from napari_sperm.dna.scoring import score_dna
from napari_sperm.dna.totals import summarise_dna
from napari_sperm.dna.training_set import add_to_training_set
from napari_sperm.errors import InputError
from napari_sperm.io.results import Results
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.recording import Recording

_MODELS = (ModelKind.SEGMENTER, ModelKind.MORPHOLOGY, ModelKind.DNA)


def run_dna(arguments: Namespace) -> int:
    settings = analysis_settings(arguments, *_MODELS)
    one_for_each_file(arguments, "labels")
    if model := chosen_models(arguments, *_MODELS).get(ModelKind.DNA):
        return _predict(arguments, settings, model)
    if arguments.predict:
        raise InputError(HOW_TO_TRAIN)
    if arguments.training_set and not arguments.donor:
        raise InputError("--training-set needs the donor's name or code (--donor).")
    pairs = one_for_each_file(arguments, "pair")
    negative, positive = (
        [cells for files in given or () for cells in _read_control(settings, files)]
        for given in (arguments.negative_control, arguments.positive_control)
    )
    fields: list[tuple[Results, Recording | None]] = []

    def work(field: InputField) -> None:
        image, pair = field.read(settings), pairs[field.index] if pairs else None
        with progress_bar() as progress:
            results, shown = stain_read(
                image, pair, settings, progress, known_of(image, field, arguments)
            )
        fields.append((results, shown if arguments.training_set else None))

    exit_code = for_each_field(input_fields(arguments), work)
    assert settings.dna is not None
    tables = score_dna(
        [results.cells for results, _ in fields], settings.dna.threshold, negative, positive
    )
    if len(tables) > 1:
        sample = summarise_dna(*tables)
        pooled = {key: sample[key] for key in ("n_cells", "positive_pct", "positive_ci_pct")}
        for table in tables:
            table.attrs["dna"]["sample"] = {"n_fields": len(tables), **pooled}
    for (results, _), cells in zip(fields, tables, strict=True):
        save_cells(replace(results, cells=cells), arguments.output)
    if len(tables) > 1:
        print_result(f"The sample, of {len(tables)} fields", describe_dna(*tables)[0], [])
    for (results, image), cells in zip(fields, tables, strict=True):
        if image and results.masks:
            add_to_training_set(
                arguments.training_set, image, results.masks, cells, arguments.donor
            )
    return exit_code


def _read_control(settings: AnalysisSettings, files: list[Path]) -> list[pd.DataFrame]:
    if len(files) > 2:
        raise InputError(
            "A control takes one file, or a file and its pair. Repeat the option for more."
        )
    images, pair = (
        (read_input(files[0], s, settings) for s in scenes_of(files[0])),
        files[1] if files[1:] else None,
    )
    with progress_bar() as progress:
        return [stain_read(image, pair, settings, progress)[0].cells for image in images]


def _predict(arguments: Namespace, settings: AnalysisSettings, model: Path) -> int:
    assay = (open_model(ModelKind.DNA, model).card.predictor or {})["assay"]
    if arguments.assay not in (None, assay):
        raise InputError(f"{model} predicts {assay}, not {arguments.assay}.")
    if (
        arguments.pair
        or arguments.threshold
        or arguments.negative_control
        or arguments.positive_control
    ):
        raise InputError(
            "A prediction takes no pair, control or threshold. Omit those, or the model."
        )

    def work(field: InputField) -> None:
        image = field.read(settings)
        known = known_of(image, field, arguments)
        with progress_bar() as progress:
            if image.n_frames > 1:
                known = replace(known, motility=tracked(image, settings, progress).motility)
            results = measured(image, settings, progress, known)
            assert results.masks is not None
            cells = predict_dna(results.cells, image, results.masks, model, progress)
        save_cells(replace(results, cells=cells, motility=known.motility), arguments.output)

    return for_each_field(input_fields(arguments), work)
