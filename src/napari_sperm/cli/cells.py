"""The commands that end in masks and a table of cells."""

from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from napari_sperm.analysis.overlap import files_at_once, in_order
from napari_sperm.analysis.steps import measured, segmented
from napari_sperm.cli.fields import InputField, for_each_field, input_fields
from napari_sperm.cli.inputs import analysis_settings, one_for_each_file
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.describing import describe_calibration, describe_cells
from napari_sperm.io.masks import read_masks
from napari_sperm.io.opening import open_results, saved_folder
from napari_sperm.io.results import TRACKS_FILE, Results
from napari_sperm.io.saving import save_results
from napari_sperm.models.card import ModelKind
from napari_sperm.recording import Recording


def run_segment(arguments: Namespace) -> int:
    settings = analysis_settings(arguments, ModelKind.SEGMENTER, ModelKind.MORPHOLOGY)

    def analyse(field: InputField) -> Results:
        image = field.read(settings)
        motility = known_of(image, field, arguments).motility
        with progress_bar() as progress:
            masks = segmented(image, settings, progress, motility.tracks if motility else None)
        return Results.of(image, masks=masks)

    return _analyse_and_save(arguments, analyse)


def run_measure(arguments: Namespace) -> int:
    settings = analysis_settings(arguments, ModelKind.SEGMENTER, ModelKind.MORPHOLOGY)
    one_for_each_file(arguments, "labels")

    def analyse(field: InputField) -> Results:
        image = field.read(settings)
        with progress_bar() as progress:
            return measured(image, settings, progress, known_of(image, field, arguments))

    return _analyse_and_save(arguments, analyse)


def known_of(image: Recording, field: InputField, arguments: Namespace) -> Results:
    """Return the masks that were given for a field, or else a video's saved tracks."""
    if labels := one_for_each_file(arguments, "labels"):
        return Results.of(image, masks=read_masks(labels[field.index], image))
    folder = image.n_frames > 1 and saved_folder(
        arguments.output, field.path, image.scene, TRACKS_FILE
    )
    return Results.of(image, motility=open_results(folder).motility if folder else None)


def save_cells(results: Results, output: Path) -> None:
    assert results.masks is not None
    folder = save_results(results, output)
    lines, warnings = ([], []) if results.cells is None else describe_cells(results.cells)
    lines += describe_calibration(results.calibration, False, results.z_plane)
    print_result(folder, lines, [*results.masks.warnings, *warnings])


def _analyse_and_save(arguments: Namespace, analyse: Callable[[InputField], Results]) -> int:
    fields, n_threads = input_fields(arguments), files_at_once(arguments.files)
    if len(fields) == 1 or n_threads == 1:
        return for_each_field(fields, lambda field: save_cells(analyse(field), arguments.output))
    with ThreadPoolExecutor(n_threads) as pool:
        futures = in_order(fields, lambda field: pool.submit(analyse, field), lambda: n_threads)
        with closing(futures):
            return for_each_field(
                fields, lambda _: save_cells(next(futures)[1].result(), arguments.output)
            )
