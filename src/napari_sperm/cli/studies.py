"""The commands that end in a study's tables and reports."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from napari_sperm.batch.running import run_batch as analyse_all
from napari_sperm.cli.inputs import analysis_settings
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.models.card import ModelKind
from napari_sperm.progress import Progress
from napari_sperm.samples.settings import LIMIT_PRESETS, ReferenceLimits
from napari_sperm.samples.study import Study, write_study

_LOG_INTERVAL_S = 10


def run_batch(arguments: Namespace) -> int:
    settings = analysis_settings(
        arguments, ModelKind.DETECTOR, ModelKind.SEGMENTER, ModelKind.MORPHOLOGY
    )
    with _progress_lines() as progress:
        batch = analyse_all(
            arguments.source,
            arguments.output,
            settings,
            _limits(arguments),
            arguments.scheduler,
            progress,
        )
    return _print_study(batch.study, batch.describe(), batch.warnings)


def run_report(arguments: Namespace) -> int:
    with _progress_lines() as progress:
        study = write_study(arguments.folder, _limits(arguments), progress)
    return _print_study(study, study.describe(), ())


def _limits(arguments: Namespace) -> ReferenceLimits:
    return LIMIT_PRESETS.get(arguments.limits) or ReferenceLimits.load(arguments.limits)


@contextmanager
def _progress_lines() -> Iterator[Progress]:
    """Where there is no bar, as in a cluster job's log, print a line now and then."""
    due_s = time.monotonic() + _LOG_INTERVAL_S

    def log(step: str, share_done: float) -> None:
        nonlocal due_s
        if time.monotonic() > due_s:
            due_s = time.monotonic() + _LOG_INTERVAL_S
            print(f"{100 * share_done:.0f}% {step}", flush=True)

    with progress_bar() as bar:
        yield bar if sys.stderr.isatty() else log


def _print_study(study: Study, lines: list[str], warnings: Sequence[str]) -> int:
    print_result(study.folder, lines, warnings)
    for failure in study.failures:
        print(f"error: {failure}", file=sys.stderr)
    return 1 if study.failures else 0
