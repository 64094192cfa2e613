"""The commands that end in masks and a table of cells."""

from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from napari_sperm.cli.inputs import chosen_channels, chosen_models, one_for_each_file, read_input
from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import for_each_file, print_result, progress_bar
from napari_sperm.describing import describe_calibration, describe_cells
from napari_sperm.io.masks import read_masks
from napari_sperm.io.opening import saved_folder, stored_tracks
from napari_sperm.io.results import TRACKS_FILE, Results
from napari_sperm.io.saving import save_results
from napari_sperm.models.card import ModelKind
from napari_sperm.morphology.cells import measure
from napari_sperm.morphology.settings import CRITERIA_PRESETS, CriteriaSettings, MorphologySettings
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.tracking.tracks import Tracks

_SMALL_FILE_BYTES = 20e6
_FILES_AHEAD = 2


class CellSteps:
    """The steps that the commands share, with their options checked before any file is read."""

    def __init__(self, arguments: Namespace, *more_models: ModelKind) -> None:
        self.arguments, self.channels = arguments, chosen_channels(arguments)
        self.models = chosen_models(arguments, "segmenter", "morphology", *more_models)
        channel, preset = self.channels.get("brightfield"), getattr(arguments, "criteria", None)
        self.segmentation = settings_from(
            arguments, SegmentationSettings, model=self.models.get("segmenter"), channel=channel
        )
        criteria = preset and (CRITERIA_PRESETS.get(preset) or CriteriaSettings.load(preset))
        self.morphology = settings_from(
            arguments,
            MorphologySettings,
            criteria,
            model=self.models.get("morphology"),
            channel=channel,
        )
        self._labels = one_for_each_file(arguments, "labels")

    def masks(
        self, image: Recording, index: int | None, tracks: Tracks | None = None
    ) -> Segmentation:
        """Read the masks that were given for the file at `index`, or else segment."""
        if self._labels and index is not None:
            return read_masks(self._labels[index], image)
        if tracks is None and image.n_frames > 1 and image.source:
            folder = saved_folder(self.arguments.output, image.source, TRACKS_FILE)
            tracks = stored_tracks(folder) if folder else None
        settings = self.segmentation
        if "C" not in image.axes and self.arguments.command == "dna":
            settings = settings.model_copy(update={"channel": None})  # it has been picked out
        with progress_bar() as progress:
            return segment(image, settings, progress, tracks)

    def measured(self, image: Recording, index: int, tracks: Tracks | None = None) -> Results:
        masks = self.masks(image, index, tracks)
        with progress_bar() as progress:
            cells = measure(image, masks, self.morphology, progress)
        return Results.of(image, masks=masks, cells=cells)

    def save(self, results: Results) -> None:
        assert results.masks is not None
        folder = save_results(results, self.arguments.output)
        lines, warnings = ([], []) if results.cells is None else describe_cells(results.cells)
        lines += describe_calibration(results.calibration, with_fps=False)
        print_result(folder, lines, [*results.masks.warnings, *warnings])


def run_segment(arguments: Namespace) -> int:
    steps = CellSteps(arguments)

    def analyse(index: int, path: Path) -> Results:
        image = read_input(path, arguments)
        return Results.of(image, masks=steps.masks(image, index))

    return _analyse_and_save(steps, analyse)


def run_measure(arguments: Namespace) -> int:
    steps = CellSteps(arguments)
    return _analyse_and_save(
        steps, lambda index, path: steps.measured(read_input(path, arguments), index)
    )


def _analyse_and_save(steps: CellSteps, analyse: Callable[[int, Path], Results]) -> int:
    """Small files are analysed a few ahead, so that the network never waits for Python."""
    paths = steps.arguments.files
    if len(paths) == 1 or any(
        not p.is_file() or p.stat().st_size > _SMALL_FILE_BYTES for p in paths
    ):
        return for_each_file(paths, lambda index, path: steps.save(analyse(index, path)))
    pending: dict[int, Future[Results]] = {}
    with ThreadPoolExecutor(_FILES_AHEAD) as pool:

        def save(index: int, path: Path) -> None:
            for ahead in range(index, min(index + _FILES_AHEAD + 1, len(paths))):
                pending[ahead] = pending.get(ahead) or pool.submit(analyse, ahead, paths[ahead])
            steps.save(pending.pop(index).result())

        return for_each_file(paths, save)
