"""The commands and their options. It imports no analysis, so that `--help` is quick."""

import argparse
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from napari_sperm.cli.options import add_settings
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.evaluation.settings import EvaluationSettings
from napari_sperm.models.card import ModelKind
from napari_sperm.morphology.settings import CRITERIA_PRESETS, MorphologySettings
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.profiles import CHANNEL_SETTINGS
from napari_sperm.samples.settings import LIMIT_PRESETS
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.settings import Device, NetworkSettings, choices_of
from napari_sperm.tracking.settings import LinkingSettings, TrackingSettings
from napari_sperm.training.settings import (
    ComparisonSettings,
    DnaTrainingSettings,
    RunSettings,
    TrainingSettings,
)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, suggest_on_error=True)  # a command's parser is one of these too

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: error: {message} (see --help)\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="napari-sperm",
        description="Sperm motility, morphology and DNA analysis. With no command, napari opens.",
    )
    parser.add_argument("--version", action="version", version=version("napari-sperm"))
    parser.set_defaults(command="view", files=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=f"{purpose}.")

    command("view", "Open napari with the panel").add_argument("files", nargs="*", type=Path)
    _add_output(command("demo", "Run every analysis on simulated data, without a display"))

    info = command("info", "Show what is read from a file")
    info.add_argument("file", type=Path)
    info.add_argument("--json", action="store_true", help="Print JSON.")
    _add_axes(info)
    _add_scene(info)

    track = command("track", "Detect, link and grade the cells of videos")
    _add_inputs(track, "VIDEO")
    _add_image_options(track)
    track.add_argument("--movie", action="store_true", help="Also write overlay.mp4.")
    add_settings(track, TrackingSettings, "tracking")
    link = command("link", "Link and grade MOT detections, with no video")
    _add_inputs(link, "DETECTIONS")
    add_settings(link, LinkingSettings, "linking")
    motility = command("motility", "Grade tracks: our CSV, MOT, TrackMate, GEFF or frame graphs")
    _add_inputs(motility, "TRACKS")
    for grading in track, link, motility:
        grading.add_argument(
            "--export", choices=("mot", "geff"), action="append", help="Also write the tracks so."
        )
        _add_grading(grading)

    segment = command("segment", "Label the heads in images")
    measure = command("measure", "Segment, then measure and classify each head")
    dna = command("dna", "Measure, then score each head's DNA stain or predict it")
    for still in segment, measure, dna:
        _add_inputs(still, "IMAGE")
        _add_image_options(still)
        add_settings(still, SegmentationSettings, "segmentation")
    for measuring in measure, dna:
        measuring.add_argument(
            "--labels",
            type=Path,
            action="append",
            metavar="FILE",
            help="Masks to use in place of segmenting: a label image, ImageJ ROIs or labelme. "
            " Repeat it for each image.",
        )
        _add_criteria(measuring)
        add_settings(measuring, MorphologySettings, "morphology")
    _add_dna_options(dna)
    for of_images in track, segment, measure, dna:
        _add_scene(of_images)

    batch = command("batch", "Analyse a folder or a sample sheet, and write tables and reports")
    _add_batch_options(batch)
    report = command("report", "Write the tables and reports of saved results, as they stand now")
    report.add_argument("folder", type=Path, help="The folder that the results folders lie in.")
    for reporting in batch, report:
        reporting.add_argument(
            "--limits",
            default="who-2021",
            metavar="NAME_OR_FILE",
            help=f"The reference limits: {' or '.join(LIMIT_PRESETS)}, or a JSON file of your own.",
        )
    profile = command("profile", "List microscope profiles, show one, or with options save one")
    profile.add_argument("name", nargs="?")
    _add_calibration(profile)
    _add_channels(profile)
    _add_criteria(profile)
    _add_grading(profile, skip=("dilution",))

    train = command("train", "Train a model on labelled data, or resume a stopped training")
    train.add_argument("kind", choices=choices_of(ModelKind))
    compare = command("compare", "Train and score six segmentation architectures alike")
    for training in train, compare:
        training.add_argument("data", type=Path, help="A folder of labelled images or videos.")
        _add_output(training)
    add_settings(train, TrainingSettings, "training", skip=())
    add_settings(train, DnaTrainingSettings, "training for DNA", skip=RunSettings.model_fields)
    add_settings(compare, ComparisonSettings, "training", skip=())

    evaluate = command("evaluate", "Diagnostic statistics of a table's scores against its truth")
    evaluate.add_argument("table", type=Path)
    _add_output(evaluate)
    add_settings(evaluate, EvaluationSettings, "columns")
    return parser


def _add_dna_options(dna: argparse.ArgumentParser) -> None:
    dna.add_argument(
        "--pair",
        type=Path,
        action="append",
        metavar="FILE",
        help="The fluorescence, where it is a file of its own. Repeat it for each image.",
    )
    for sign in "negative", "positive":
        dna.add_argument(
            f"--{sign}-control",
            type=Path,
            nargs="+",
            action="append",
            metavar="FILE",
            help=f"A field of the {sign} control, and its pair if it has one. Repeat it for more.",
        )
    dna.add_argument("--predict", action="store_true", help="Use no stain, but a --model of yours.")
    dna.add_argument(
        "--training-set", type=Path, metavar="DIR", help="Also add the scored cells to this set."
    )
    dna.add_argument("--donor", metavar="NAME", help="Whose cells the training set gets.")
    add_settings(dna, DnaSettings, "DNA", skip=CHANNEL_SETTINGS.values())


def _add_batch_options(batch: argparse.ArgumentParser) -> None:
    batch.add_argument("source", type=Path, metavar="FOLDER_OR_SHEET")
    _add_output(batch)
    batch.add_argument("--scheduler", metavar="ADDRESS", help="A Dask scheduler to work on.")
    _add_calibration(batch)
    _add_profile(batch)
    _add_image_options(batch)
    _add_criteria(batch)
    _add_grading(batch)
    add_settings(batch, TrackingSettings, "tracking")
    add_settings(batch, SegmentationSettings, "segmentation", skip=TrackingSettings.model_fields)
    add_settings(batch, MorphologySettings, "morphology")
    add_settings(batch, DnaSettings, "DNA, where an assay is given", skip=CHANNEL_SETTINGS.values())


def _add_grading(parser: argparse.ArgumentParser, skip: tuple[str, ...] = ()) -> None:
    parser.add_argument("--preset", type=Path, metavar="FILE", help="Saved grading settings.")
    add_settings(parser, MotilitySettings, "grading", skip)


def _add_criteria(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--criteria",
        metavar="NAME_OR_FILE",
        help=f"A saved preset of strict criteria, or {' or '.join(CRITERIA_PRESETS)}.",
    )


def _add_scene(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scene", type=int, metavar="N", help="Just this scene of a file, from 0.")


def _add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME_OR_FILE", help="A saved microscope profile.")


def _add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="Where to write."
    )


def _add_axes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--axes", help="A letter for each dimension, such as TYX or CYX.")


def _add_inputs(parser: argparse.ArgumentParser, metavar: str) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar=metavar)
    _add_output(parser)
    _add_calibration(parser)
    _add_profile(parser)


def _add_calibration(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pixel-size", type=float, metavar="UM", help="A pixel's side in µm.")
    parser.add_argument("--fps", type=float, metavar="F", help="The camera's frames a second.")


def _add_channels(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        action="append",
        metavar="ROLE=NAME_OR_INDEX",
        help="A channel's role: brightfield (it shows every cell), green, red or counterstain.",
    )


def _add_image_options(parser: argparse.ArgumentParser) -> None:
    _add_axes(parser)
    _add_channels(parser)
    parser.add_argument(
        "--z-plane", type=int, metavar="N", help="A z-stack's plane, from 0. Default: the sharpest."
    )
    parser.add_argument(
        "--model",
        type=Path,
        action="append",
        metavar="DIR",
        help="A model that you trained, in place of the shipped one of its kind.",
    )
    parser.add_argument(
        "--device",
        choices=choices_of(Device),
        help=NetworkSettings.model_fields["device"].description,
    )
