"""The commands that end in graded tracks."""

import shutil
from argparse import Namespace
from pathlib import Path

from napari_sperm.cli.inputs import chosen_channels, chosen_models, read_input
from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import for_each_file, print_result, progress_bar
from napari_sperm.describing import describe_calibration, describe_motility
from napari_sperm.io.mot import read_mot
from napari_sperm.io.results import Results
from napari_sperm.io.saving import save_results
from napari_sperm.io.track_files import read_tracks, write_tracks
from napari_sperm.motility.grading import Motility, grade_motility
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.tracking.boxes import link
from napari_sperm.tracking.settings import LinkingSettings, TrackingSettings
from napari_sperm.tracking.video import as_video, track


def run_track(arguments: Namespace) -> int:
    grading = _grading(arguments)
    settings = settings_from(
        arguments,
        TrackingSettings,
        model=chosen_models(arguments, "detector").get("detector"),
        channel=chosen_channels(arguments).get("brightfield"),
    )

    def work(index: int, path: Path) -> None:
        video = as_video(read_input(path, arguments))
        with progress_bar() as progress:
            motility = grade_motility(track(video, settings, progress), grading)
        folder = _save(motility, path, arguments, video.axes)
        if arguments.movie:
            from napari_sperm.motility.movie import write_overlay_movie

            with progress_bar() as progress:
                write_overlay_movie(video, motility, folder / "overlay.mp4", progress)

    return for_each_file(arguments.files, work)


def run_link(arguments: Namespace) -> int:
    grading, settings = _grading(arguments), settings_from(arguments, LinkingSettings)

    def work(index: int, path: Path) -> None:
        with progress_bar() as progress:
            tracks = link(read_mot(path), arguments.pixel_size, arguments.fps, settings, progress)
        _save(grade_motility(tracks, grading), path, arguments)

    return for_each_file(arguments.files, work)


def run_motility(arguments: Namespace) -> int:
    grading = _grading(arguments)

    def work(index: int, path: Path) -> None:
        tracks = read_tracks(path, arguments.pixel_size, arguments.fps)
        _save(grade_motility(tracks, grading), path, arguments)

    return for_each_file(arguments.files, work)


def _grading(arguments: Namespace) -> MotilitySettings:
    preset = MotilitySettings.load(arguments.preset) if arguments.preset else None
    return settings_from(arguments, MotilitySettings, preset)


def _save(motility: Motility, source: Path, arguments: Namespace, axes: str | None = None) -> Path:
    calibration = motility.tracks.calibration
    folder = save_results(Results(source, calibration, axes, motility), arguments.output)
    for kind in arguments.export or ():
        path = folder / {"mot": "tracks-mot.txt", "geff": "tracks.geff"}[kind]
        shutil.rmtree(path, ignore_errors=True)  # an earlier run's export
        write_tracks(motility.tracks, path)
    lines, warnings = describe_motility(motility)
    print_result(folder, [*lines, *describe_calibration(calibration, with_fps=True)], warnings)
    return folder
