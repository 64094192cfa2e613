"""Run a batch. Only this process writes, in the entries' order, so any workers give one result."""

import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from napari_sperm.analysis.overlap import in_order
from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.batch.earlier import (
    Earlier,
    find_earlier,
    open_corrected,
    save_entry,
    with_entered,
)
from napari_sperm.batch.entries import Analysis, Entry, folder_entries, resolved
from napari_sperm.batch.sheet import read_sheet
from napari_sperm.batch.tasks import Task, run_task, tasks_of
from napari_sperm.batch.workers import Workers, open_workers
from napari_sperm.errors import EXPECTED_ERRORS, Cancelled, InputError, explain
from napari_sperm.io.reading import SUFFIXES
from napari_sperm.io.results import Results, results_folders
from napari_sperm.io.saving import Receipt, save_sample_details
from napari_sperm.progress import Progress, silent, time_left
from napari_sperm.samples.settings import ReferenceLimits
from napari_sperm.samples.study import STUDY_FILES, Failure, Study, write_study

_VIDEO_WEIGHT = 20  # stills, in time
_REPORTS_SHARE = 0.05
_POLL_S = 0.2


@dataclass(frozen=True)
class Batch:
    """What a run did. `study.failures` names the inputs that gave no results."""

    study: Study
    n_analysed: int
    n_skipped: int
    warnings: Sequence[str]

    def describe(self) -> list[str]:
        n_failed = len(self.study.failures)
        counts = f"{self.n_analysed} analysed, {self.n_skipped} already done, {n_failed} failed"
        return [counts, *self.study.describe()]


def run_batch(
    folder_or_sheet: str | PathLike[str],
    output: str | PathLike[str],
    settings: AnalysisSettings | None = None,
    limits: ReferenceLimits | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Batch:
    """Analyse what is new or has changed, and write the tables and reports of all of it.

    Notes
    -----
    Masks, tracks and calls that were corrected by hand are kept, whatever the settings: only what
    is derived from them is redone. Workers of a Dask `scheduler` must see the inputs' paths.
    """
    source, output = Path(folder_or_sheet).absolute(), Path(output)
    progress("Listing the files", 0)
    entries, warnings = _listed(source, output, settings or AnalysisSettings())
    output.mkdir(parents=True, exist_ok=True)
    run = _Run(output, progress)
    for entry in entries:
        progress(f"Checking {entry.path.name}", 0)
        run.entries += resolved(entry)
    jobs = [job for task in tasks_of(run.entries) if (job := run.plan(task))]
    n_skipped = len(run.folders)
    if jobs:
        with open_workers(scheduler, [e.path for job in jobs for e in job.task.entries]) as workers:
            run.work(jobs, workers)
    study = write_study(
        output,
        limits,
        lambda step, share: progress(step, 1 - _REPORTS_SHARE * (1 - share)),
        [run.folders[id(entry)] for entry in run.entries if id(entry) in run.folders],
        run.failures,
    )
    counted = {folder.name for folder in run.folders.values()}
    if others := [folder.name for folder in results_folders(output) if folder.name not in counted]:
        warnings.append(
            f"Left out of these tables, though `report` would count them: {len(others)} other "
            f"results in {output.name} ({', '.join(others[:5])}). Move away any outdated ones."
        )
    return Batch(study, len(run.folders) - n_skipped, n_skipped, warnings)


def _listed(
    source: Path, output: Path, settings: AnalysisSettings
) -> tuple[list[Entry], list[str]]:
    if not source.exists():
        raise InputError(f"{source} does not exist.")
    if source.suffix.lower() in SUFFIXES:
        raise InputError(f"{source.name} is one image. A batch takes a folder or a sample sheet.")
    if source.parent.resolve() == output.resolve() and source.name.lower() in STUDY_FILES:
        raise InputError(
            f"The batch writes its own {source.name} there. Choose another folder for it."
        )
    entries, unused = (
        (folder_entries(source, settings, output), [])
        if source.is_dir()
        else read_sheet(source, settings)
    )
    if not entries:
        raise InputError(f"{source.name} holds no videos or images to analyse.")
    return entries, [f"These columns of {source.name} were not used: {', '.join(unused)}."] * bool(
        unused
    )


@dataclass(eq=False)
class _Job:
    task: Task
    key: str
    earlier: list[Earlier | None]  # of the entries, then of the controls
    receipts: Sequence[Receipt | None] = ()
    share_done: float = 0.0

    @property
    def weight(self) -> int:
        return (
            _VIDEO_WEIGHT
            if self.task.entries[0].analysis == Analysis.MOTILITY
            else len(self.earlier)
        )


@dataclass
class _Run:
    output: Path
    progress: Progress
    entries: list[Entry] = field(default_factory=list)
    folders: dict[int, Path] = field(default_factory=dict)  # by the entry's id
    failures: list[Failure] = field(default_factory=list)
    is_stopping: bool = False

    def plan(self, task: Task) -> _Job | None:
        """Return the job that a task needs, or None if it is finished or cannot be read."""
        self.progress(f"Checking {task.entries[0].path.name}", 0)
        try:
            earlier = [find_earlier(e, self.output) for e in (*task.entries, *task.controls)]
            key = task.key()
        except OSError as error:
            self.failures += [entry.failure(explain(error)) for entry in task.entries]
            return None
        own = earlier[: len(task.entries)]
        if not all(found and found.key == key for found in own):
            return _Job(task, key, earlier)
        for entry, found in zip(task.entries, filter(None, own), strict=True):
            self.folders[id(entry)] = found.folder
            if sample := with_entered(entry, found).sample:
                save_sample_details(found.folder, sample)
        return None

    def work(self, jobs: Sequence[_Job], workers: Workers) -> None:
        started_s, total, finished = time.monotonic(), sum(job.weight for job in jobs), 0
        futures = in_order(jobs, lambda job: self._submit(job, workers), workers.n_ahead)
        try:
            with closing(futures):
                for number, (job, future) in enumerate(futures, start=1):
                    is_done = False
                    while not is_done:
                        share = (finished + job.weight * job.share_done) / total
                        left = time_left(time.monotonic() - started_s, share)
                        step = f"{job.task.entries[0].path.name} ({number} of {len(jobs)}{left})"
                        step = step if workers.n_threads() else "Waiting for a Dask worker"
                        self.progress(step, (1 - _REPORTS_SHARE) * share)
                        is_done = future.cancelled() or bool(wait([future], _POLL_S).done)
                    self._save(job, future)
                    finished += job.weight
        finally:
            self.is_stopping = True

    def _submit(self, job: _Job, workers: Workers) -> Future[list[Results | str]]:
        def report(step: str, share_done: float) -> None:
            if self.is_stopping:
                raise Cancelled
            job.share_done = max(job.share_done, share_done * (step != "Finding the scale"))

        pairs = list(zip((*job.task.entries, *job.task.controls), job.earlier, strict=True))
        entries, n_own = [with_entered(*pair) for pair in pairs], len(job.task.entries)
        task = Task(entries[:n_own], entries[n_own:])
        try:
            corrected, job.receipts = zip(*(open_corrected(*pair) for pair in pairs), strict=True)
        except EXPECTED_ERRORS as error:
            failed: Future[list[Results | str]] = Future()
            failed.set_exception(error)
            return failed
        return workers.executor.submit(
            run_task, task, corrected, report if workers.is_local else silent
        )

    def _save(self, job: _Job, future: Future[list[Results | str]]) -> None:
        try:
            outcomes = future.result()
        except Exception as error:  # as when a file has killed every worker that tried it
            outcomes = [explain(error)] * len(job.task.entries)
        for index, (entry, outcome) in enumerate(zip(job.task.entries, outcomes, strict=True)):
            if isinstance(outcome, str):
                self.failures.append(entry.failure(outcome))
            else:
                known = job.earlier[index], job.receipts[index]
                self.folders[id(entry)] = save_entry(entry, outcome, job.key, self.output, *known)
