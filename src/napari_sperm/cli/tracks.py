"""The commands that end in graded tracks."""

import shutil
from argparse import Namespace
from pathlib import Path

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.analysis.steps import tracked
from napari_sperm.cli.fields import InputField, for_each_field, input_fields
from napari_sperm.cli.inputs import analysis_settings
from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.describing import describe_calibration, describe_motility
from napari_sperm.io.mot import read_mot
from napari_sperm.io.results import Results
from napari_sperm.io.saving import save_results
from napari_sperm.io.track_files import read_tracks, write_tracks
from napari_sperm.models.card import ModelKind
from napari_sperm.motility.grading import grade_motility
from napari_sperm.tracking.boxes import link
from napari_sperm.tracking.settings import LinkingSettings
from napari_sperm.tracking.tracks import Tracks


def run_track(arguments: Namespace) -> int:
    settings = analysis_settings(arguments, ModelKind.DETECTOR)

    def work(field: InputField) -> None:
        video = field.read(settings)
        with progress_bar() as progress:
            results = tracked(video, settings, progress)
        folder = _save(results, arguments)
        if arguments.movie and results.motility:
            from napari_sperm.motility.movie import write_overlay_movie

            with progress_bar() as progress:
                write_overlay_movie(video, results.motility, folder / "overlay.mp4", progress)

    return for_each_field(input_fields(arguments), work)


def run_link(arguments: Namespace) -> int:
    settings, linking = analysis_settings(arguments), settings_from(arguments, LinkingSettings)

    def work(field: InputField) -> None:
        with progress_bar() as progress:
            tracks = link(read_mot(field.path), *_calibration(settings), linking, progress)
        _save(_graded(tracks, field.path, settings), arguments)

    return for_each_field(input_fields(arguments), work)


def run_motility(arguments: Namespace) -> int:
    settings = analysis_settings(arguments)

    def work(field: InputField) -> None:
        tracks = read_tracks(field.path, *_calibration(settings))
        _save(_graded(tracks, field.path, settings), arguments)

    return for_each_field(input_fields(arguments), work)


def _calibration(settings: AnalysisSettings) -> tuple[float | None, float | None]:
    profile = settings.profile or settings
    return settings.pixel_size_um or profile.pixel_size_um, settings.fps or profile.fps


def _graded(tracks: Tracks, source: Path, settings: AnalysisSettings) -> Results:
    return Results(source, tracks.calibration, motility=grade_motility(tracks, settings.grading))


def _save(results: Results, arguments: Namespace) -> Path:
    assert results.motility is not None
    folder = save_results(results, arguments.output)
    for kind in arguments.export or ():
        path = folder / {"mot": "tracks-mot.txt", "geff": "tracks.geff"}[kind]
        shutil.rmtree(path, ignore_errors=True)  # an earlier run's export
        write_tracks(results.motility.tracks, path)
    lines, warnings = describe_motility(results.motility)
    lines += describe_calibration(results.calibration, True, results.z_plane)
    print_result(folder, lines, warnings)
    return folder
