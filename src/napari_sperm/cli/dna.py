"""The `dna` command: score a stained sample, or predict without a stain."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from napari_sperm.cli.cells import CellSteps
from napari_sperm.cli.inputs import one_for_each_file, read_input
from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import for_each_file, print_result, progress_bar
from napari_sperm.describing import describe_dna
from napari_sperm.dna.prediction import HOW_TO_TRAIN, predict_dna
from napari_sperm.dna.scoring import score_dna
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.dna.stain import StainedField
from napari_sperm.dna.totals import summarise_dna
from napari_sperm.dna.training_set import add_to_training_set
from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.io.results import Results
from napari_sperm.models.card import open_model
from napari_sperm.morphology.cells import measure
from napari_sperm.motility.grading import grade_motility
from napari_sperm.recording import Recording


def run_dna(arguments: Namespace) -> int:
    steps = CellSteps(arguments, "dna")
    if "dna" in steps.models:
        return _predict(steps, steps.models["dna"])
    if arguments.predict:
        raise InputError(HOW_TO_TRAIN)
    if arguments.training_set and not arguments.donor:
        raise InputError("--training-set needs the donor's name or code (--donor).")
    roles: dict[str, Any] = {
        f"{role}_channel": steps.channels.get(role) for role in ("green", "red", "counterstain")
    }
    settings = settings_from(
        arguments, DnaSettings, channel=steps.channels.get("brightfield"), **roles
    )
    pairs = one_for_each_file(arguments, "pair")
    negative, positive = (
        [_read_control(steps, settings, files) for files in given or ()]
        for given in (arguments.negative_control, arguments.positive_control)
    )
    fields: list[tuple[Results, Recording | None]] = []

    def work(index: int, path: Path) -> None:
        results, image = _read_field(steps, settings, path, pairs[index] if pairs else None, index)
        fields.append((results, image if arguments.training_set else None))

    exit_code = for_each_file(arguments.files, work)
    tables = score_dna(
        [results.cells for results, _ in fields], settings.threshold, negative, positive
    )
    if len(tables) > 1:
        sample = summarise_dna(*tables)
        pooled = {key: sample[key] for key in ("n_cells", "positive_pct", "positive_ci_pct")}
        for table in tables:
            table.attrs["dna"]["sample"] = {"n_fields": len(tables), **pooled}
    for (results, _), cells in zip(fields, tables, strict=True):
        steps.save(replace(results, cells=cells))
    if len(tables) > 1:
        print_result(f"The sample, of {len(tables)} fields", describe_dna(*tables)[0], [])
    for (results, image), cells in zip(fields, tables, strict=True):
        if image and results.masks:
            add_to_training_set(
                arguments.training_set, image, results.masks, cells, arguments.donor
            )
    return exit_code


def _read_field(
    steps: CellSteps, settings: DnaSettings, path: Path, pair: Path | None, index: int | None
) -> tuple[Results, Recording]:
    image = read_input(path, steps.arguments)
    field = StainedField(image, read(pair) if pair else None, settings)
    masks = steps.masks(field.cell_image, index)
    with progress_bar() as progress:
        cells = measure(
            field.cell_image, masks, field.morphology_settings(steps.morphology), progress
        )
    return Results.of(
        image, masks=masks, cells=field.read_cells(cells, masks), pair=pair
    ), field.cell_image


def _read_control(steps: CellSteps, settings: DnaSettings, files: list[Path]) -> pd.DataFrame:
    if len(files) > 2:
        raise InputError(
            "A control takes one file, or a file and its pair. Repeat the option for more."
        )
    return _read_field(steps, settings, files[0], files[1] if files[1:] else None, None)[0].cells


def _predict(steps: CellSteps, model: Path) -> int:
    arguments = steps.arguments
    assay = (open_model("dna", model).card.predictor or {})["assay"]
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

    def work(index: int, path: Path) -> None:
        image, motility = read_input(path, arguments), None
        if image.n_frames > 1:
            from napari_sperm.tracking.video import TrackingSettings, track

            with progress_bar() as progress:
                tracking = settings_from(
                    arguments, TrackingSettings, channel=steps.morphology.channel
                )
                motility = grade_motility(track(image, tracking, progress))
        results = steps.measured(image, index, motility.tracks if motility else None)
        assert results.masks is not None
        with progress_bar() as progress:
            cells = predict_dna(results.cells, image, results.masks, model, progress)
        steps.save(replace(results, cells=cells, motility=motility))

    return for_each_file(arguments.files, work)
