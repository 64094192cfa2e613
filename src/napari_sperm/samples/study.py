"""Gather results folders into samples, and write their tables and reports."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

import pandas as pd

from napari_sperm.errors import InputError, explain
from napari_sperm.hashing import file_sha256
from napari_sperm.io.opening import open_results, stored_sample
from napari_sperm.io.results import Results, read_summary, results_folders
from napari_sperm.io.saving import set_aside
from napari_sperm.io.transaction import finish_transaction, transaction
from napari_sperm.naming import file_name, numbered
from napari_sperm.progress import Progress, silent
from napari_sperm.reports.rendering import write_document
from napari_sperm.reports.sample import sample_report
from napari_sperm.reports.study import study_report
from napari_sperm.samples.figures import Figure
from napari_sperm.samples.groups import compare_groups
from napari_sperm.samples.pooling import Sample, pool_sample
from napari_sperm.samples.settings import ReferenceLimits, sample_name
from napari_sperm.samples.tables import cell_rows, sample_row, write_tables

REPORTS_FOLDER = "reports"
STUDY_FILES = (
    "samples.csv",
    "cells.csv",
    "motility.csv",
    "groups.csv",
    "failures.csv",
    "study.xlsx",
)
_OWN_FILES = ".written.json"


@dataclass(frozen=True)
class Failure:
    """An input that gave no results."""

    file: str
    cause: str
    sample: str = ""

    def __str__(self) -> str:
        return self.cause if self.file in self.cause else f"{self.file}: {self.cause}"


@dataclass(frozen=True, eq=False)
class Study:
    """`samples` has a row for each sample, and `groups` the comparisons between their groups."""

    folder: Path
    samples: pd.DataFrame
    groups: pd.DataFrame
    reports: Mapping[str, Path]  # each sample's HTML file; its PDF lies beside it
    failures: Sequence[Failure]

    def describe(self) -> list[str]:
        count = f"{len(self.samples)} sample" + "s" * (len(self.samples) != 1)
        return [f"{count}: see samples.csv, study.xlsx, study.html and the folder {REPORTS_FOLDER}"]


@dataclass
class _Members:
    folders: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def write_study(
    parent: str | PathLike[str],
    limits: ReferenceLimits | None = None,
    progress: Progress = silent,
    folders: Sequence[Path] | None = None,
    failures: Sequence[Failure] = (),
) -> Study:
    """Write the tables and reports of the results folders in `parent`, as they stand now.

    `folders` takes only those, and `failures` are named in the reports of their samples.
    """
    parent, limits, failures = Path(parent), limits or ReferenceLimits(), list(failures)
    folders = results_folders(parent) if folders is None else folders
    if not folders and not failures:
        raise InputError(f"{parent} holds no results folders. Choose the folder that they lie in.")
    by_sample = _group(folders, failures)
    rows, titles, reports = [], dict[str, Figure](), dict[str, Path]()
    by_cell: dict[str, list[pd.DataFrame]] = defaultdict(list)
    with _replacing_own_files(parent / REPORTS_FOLDER) as staged:
        for done, (name, members) in enumerate(by_sample):
            progress(f"Writing the report of {name}", done / len(by_sample))
            if (sample := _open_sample(name, members, failures)) is None:
                continue
            stem = _free_stem(name, staged)
            write_document(sample_report(name, sample, limits), staged / stem)
            reports[name] = parent / REPORTS_FOLDER / f"{stem}.html"
            rows.append(sample_row(name, sample) | {"report": f"{REPORTS_FOLDER}/{stem}.html"})
            titles |= sample.figures
            for kind, parts in cell_rows(name, sample).items():
                by_cell[kind] += parts
    progress("Writing the tables", 1)
    samples = pd.DataFrame(rows, columns=None if rows else ["sample", "donor", "group", "control"])
    last = samples.columns.intersection(["replicates_agree", "warnings", "report"])
    samples = samples[[*samples.columns.drop(last), *last]]
    groups = compare_groups(samples, titles)
    tables = {kind: pd.concat(parts) for kind, parts in by_cell.items() if parts}
    tables |= {"groups": groups, "failures": pd.DataFrame(failures)}
    with _replacing_own_files(parent) as staged:
        write_tables({"samples": samples} | {k: t for k, t in tables.items() if len(t)}, staged)
        write_document(
            study_report(samples, groups, titles, list(map(str, failures))), staged / "study"
        )
    return Study(parent, samples, groups, reports, failures)


def _group(folders: Sequence[Path], failures: list[Failure]) -> list[tuple[str, _Members]]:
    """Of several analyses of one input in a sample, the corrected or else the last one counts."""
    found = []
    for folder in dict.fromkeys(folders):
        try:
            found.append((folder, summary := read_summary(folder), stored_sample(summary)))
        except InputError as error:
            failures.append(Failure(folder.name, str(error)))
    codes = {sample_name(details) for *_, details in found}
    samples: dict[str, _Members] = defaultdict(_Members)
    counted: dict[tuple[object, ...], Path] = {}
    ranks = {
        folder: (
            any(isinstance(part, dict) and part.get("is_corrected") for part in summary.values()),
            max((path.stat().st_mtime for path in folder.glob("*.csv")), default=0),
        )
        for folder, summary, _ in found
    }
    names = {
        folder: sample_name(details) or folder.name + " (no code)" * (folder.name in codes)
        for folder, _, details in found
    }
    for folder, summary, _ in sorted(found, key=lambda one: ranks[one[0]], reverse=True):
        source = summary["source"]
        kinds = [kind for kind in ("motility", "morphology") if kind in summary]
        keys = [(names[folder], source["sha256"] or folder, source.get("scene"), k) for k in kinds]
        if twin := next((counted[key] for key in keys if key in counted), None):
            note = f"{folder.name} is left out, as {twin.name} is of the same image."
            samples[names[folder]].notes.append(note)
        else:
            counted |= dict.fromkeys(keys, folder)
            samples[names[folder]].folders.append(folder)
    return [(name, samples[name]) for name in dict.fromkeys(names.values())]


def _open_sample(name: str, members: _Members, failures: list[Failure]) -> Sample | None:
    fields: dict[str, Results] = {}
    for folder in sorted(members.folders):
        try:
            fields[folder.name] = open_results(folder)
        except (InputError, OSError) as error:
            failures.append(Failure(folder.name, explain(error), name))
    if not fields:
        return None
    sample = pool_sample(fields)
    missing = [f"Left out: {f}" for f in failures if f.sample == name]
    return replace(sample, warnings=[*missing, *members.notes, *sample.warnings])


def _free_stem(name: str, folder: Path) -> str:
    """Names that differ only in case are one file on Windows and macOS."""
    taken = {path.stem.casefold() for path in folder.iterdir()}
    return next(stem for stem in numbered(file_name(name)) if stem.casefold() not in taken)


@contextmanager
def _replacing_own_files(folder: Path) -> Iterator[Path]:
    """Replace what was written last time. A file that we did not write so is set aside."""
    finish_transaction(folder)
    record = folder / _OWN_FILES
    hashes = json.loads(record.read_bytes()) if record.exists() else {}
    own = [
        n for n, sha in hashes.items() if (folder / n).is_file() and file_sha256(folder / n) == sha
    ]
    with transaction(folder, remove=own) as staged:
        yield staged
        hashes = {path.name: file_sha256(path) for path in staged.iterdir()}
        for name in hashes.keys() - own:
            if (folder / name).exists():
                set_aside(folder / name)
        (staged / _OWN_FILES).write_text(json.dumps(hashes))
