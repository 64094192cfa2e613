"""The commands that end in masks and a table of cells."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from napari_sperm.cli.inputs import chosen_channels, chosen_models, read_input
from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import for_each_file, print_result, progress_bar
from napari_sperm.describing import describe_calibration, describe_cells
from napari_sperm.dna.scoring import measure_fluorescence, score_dna
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.io.masks import read_masks
from napari_sperm.io.reading import read
from napari_sperm.io.results import Results, save_results
from napari_sperm.morphology.cells import measure
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.segmentation.settings import SegmentationSettings


class _Analysis:
    """The steps that the commands share, with their options checked before any file is read."""

    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._measures = arguments.command != "segment"
        self.channels = chosen_channels(arguments)
        models = chosen_models(arguments, "segmenter", "morphology")
        channel = self.channels.get("brightfield")
        self._segmentation = settings_from(
            arguments, SegmentationSettings, model=models.get("segmenter"), channel=channel
        )
        self._morphology = settings_from(
            arguments, MorphologySettings, model=models.get("morphology"), channel=channel
        )
        self._labels = _one_for_each_file(arguments, "labels")

    def run(self, index: int, image: Recording) -> Results:
        with progress_bar() as progress:
            if self._labels:
                path = self._labels[index]
                masks = Segmentation(read_masks(path), record={"given_in": path.name})
            else:
                masks = segment(image, self._segmentation, progress)
            cells = measure(image, masks, self._morphology, progress) if self._measures else None
        return Results.of(image, masks=masks, cells=cells)

    def save(self, results: Results) -> None:
        assert results.masks is not None
        folder = save_results(results, self._arguments.output)
        lines, warnings = ([], []) if results.cells is None else describe_cells(results.cells)
        lines += describe_calibration(results.calibration, with_fps=False)
        print_result(folder, lines, [*results.masks.warnings, *warnings])


def _one_for_each_file(arguments: Namespace, option: str) -> list[Path]:
    paths = getattr(arguments, option, None) or []
    if paths and len(paths) != len(arguments.files):
        raise InputError(f"Give --{option} once for each of the {len(arguments.files)} images.")
    return paths


def run_segment(arguments: Namespace) -> int:
    analysis = _Analysis(arguments)
    return for_each_file(
        arguments.files,
        lambda index, path: analysis.save(analysis.run(index, read_input(path, arguments))),
    )


run_measure = run_segment


def run_dna(arguments: Namespace) -> int:
    analysis, settings = _Analysis(arguments), settings_from(arguments, DnaSettings)
    pairs, green = _one_for_each_file(arguments, "pair"), analysis.channels.get("green")
    fields, tables = [], []

    def work(index: int, path: Path) -> None:
        image = read_input(path, arguments)
        image.plane()  # an unnamed axis is the first thing to report
        if not pairs and (
            len(image.channel_names) == 1
            or image.channel_for("green", green)
            == image.channel_for("brightfield", analysis.channels.get("brightfield"))
        ):
            raise InputError(
                "TUNEL needs a fluorescence channel beside the one that shows every cell. "
                "Give its file with --pair."
            )
        results = analysis.run(index, image)
        assert results.masks is not None and results.cells is not None
        fluorescence = read(pairs[index]) if pairs else image
        tables.append(measure_fluorescence(results.cells, results.masks, fluorescence, green, settings))
        fields.append(results)

    exit_code = for_each_file(arguments.files, work)
    for results, cells in zip(fields, score_dna(tables, settings) if tables else [], strict=True):
        analysis.save(replace(results, cells=cells))
    return exit_code
