"""The commands that analyse no image."""

import json
import os
import sys
from argparse import Namespace
from typing import Any

from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.describing import describe_evaluation, describe_model
from napari_sperm.errors import InputError
from napari_sperm.evaluation.settings import EvaluationSettings
from napari_sperm.io.reading import read
from napari_sperm.models.card import ModelKind
from napari_sperm.training.settings import ComparisonSettings, DnaTrainingSettings, TrainingSettings


def run_view(arguments: Namespace) -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        raise InputError("There is no display to open napari on. See --help for the commands.")
    from napari_sperm.gui.launch import open_viewer

    open_viewer(arguments.files)
    return 0


def run_info(arguments: Namespace) -> int:
    recording = read(arguments.file, axes=arguments.axes, scene=arguments.scene)
    facts = {
        "axes": recording.axes,
        "sizes": recording.sizes,
        "dtype": str(recording.pixels.dtype),
        **vars(recording.calibration),
        "channels": recording.channels,
        "scenes": recording.n_scenes,
    }
    if arguments.json:
        print(json.dumps(facts))
    else:
        for name, value in facts.items():
            print(f"{name}: {'unknown' if value is None else value}")
    return 0


def run_train(arguments: Namespace) -> int:
    from napari_sperm.training.entry import train

    kind = DnaTrainingSettings if arguments.kind == ModelKind.DNA else TrainingSettings
    for name in {*TrainingSettings.model_fields, *DnaTrainingSettings.model_fields} - {
        *kind.model_fields
    }:
        if getattr(arguments, name) is not None:
            raise InputError(f"`train {arguments.kind}` takes no --{name.replace('_', '-')}.")
    settings: Any = settings_from(arguments, kind)
    try:
        with progress_bar() as progress:
            model = train(arguments.kind, arguments.data, arguments.output, settings, progress)
    except KeyboardInterrupt:
        print("Stopped. The same command resumes the training.", file=sys.stderr)
        raise
    print_result(model.folder, *describe_model(model.card))
    return 0


def run_compare(arguments: Namespace) -> int:
    from napari_sperm.training.comparison import compare_segmenters

    settings = settings_from(arguments, ComparisonSettings)
    with progress_bar() as progress:
        table = compare_segmenters(arguments.data, arguments.output, settings, progress)
    print_result(arguments.output, table.to_string(index=False).splitlines(), [])
    return 0


def run_evaluate(arguments: Namespace) -> int:
    from napari_sperm.evaluation.table import evaluate

    settings = settings_from(arguments, EvaluationSettings)
    with progress_bar() as progress:
        figures = evaluate(arguments.table, arguments.output, settings, progress)
    print_result(arguments.output, describe_evaluation(figures), [])
    return 0
