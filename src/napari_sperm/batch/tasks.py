"""The work that one thread or one worker does. It reads inputs, and writes nothing."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version

from napari_sperm.analysis.steps import measured, read_input, stain_read, tracked
from napari_sperm.batch.entries import Analysis, Entry
from napari_sperm.dna.scoring import score_dna
from napari_sperm.errors import Cancelled, InputError, explain
from napari_sperm.io.results import Results, source_sha256
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.progress import Progress, part_of, silent

_VERSION = version("napari-sperm")
_SETTINGS_OF = {
    "motility": ("tracking", "grading"),
    "morphology": ("segmentation", "morphology"),
    "dna": ("segmentation", "morphology", "dna"),
}


@dataclass(frozen=True)
class Task:
    """One input, or the stained fields that share a threshold, with their controls."""

    entries: Sequence[Entry]
    controls: Sequence[Entry] = ()

    def key(self) -> str:
        """Return a hash of all that the results rest on, but for each entry's own file."""
        facts: list[object] = [_VERSION]
        for entry in (*self.entries, *self.controls):
            settings, steps = entry.settings, _SETTINGS_OF[str(entry.analysis)]
            facts.append(
                settings.model_dump(
                    mode="json",
                    include={"pixel_size_um", "fps", "axes", "z_plane", "profile", *steps},
                )
            )
            if entry.analysis == Analysis.MOTILITY:
                facts.append(open_model(ModelKind.DETECTOR, settings.tracking.model).record())
            else:
                facts.append(open_model(ModelKind.SEGMENTER, settings.segmentation.model).record())
                facts.append(open_model(ModelKind.MORPHOLOGY, settings.morphology.model).record())
            if entry.analysis == Analysis.DNA:
                facts += [
                    source_sha256(entry.path),
                    source_sha256(entry.pair),
                    entry.scene,
                    _role(entry),
                ]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _role(entry: Entry) -> str | None:
    return entry.sample.control if entry.sample else None


def _code(entry: Entry) -> str:
    return entry.sample.code if entry.sample else ""


def tasks_of(entries: Sequence[Entry]) -> list[Task]:
    """A control with no sample code serves every sample of its assay."""
    groups: dict[object, list[Entry]] = defaultdict(list)
    for index, entry in enumerate(entries):
        is_pooled = entry.analysis == Analysis.DNA and _code(entry)
        groups[(_code(entry), _assay(entry), _role(entry)) if is_pooled else index].append(entry)
    controls = [entry for entry in entries if _role(entry) and entry.analysis == Analysis.DNA]
    return [
        Task(
            members,
            [
                c
                for c in controls
                if _assay(c) == _assay(members[0]) and _code(c) in ("", _code(members[0]))
            ],
        )
        for members in groups.values()
    ]


def _assay(entry: Entry) -> str | None:
    return (
        entry.settings.dna.assay if entry.settings.dna and entry.analysis == Analysis.DNA else None
    )


def run_task(
    task: Task, corrected: Sequence[Results | None], progress: Progress = silent
) -> list[Results | str]:
    """Return each entry's results, or why it has none.

    `corrected` holds, for each entry and control, the masks or tracks to use in place of new ones.
    """
    everything = [*task.entries, *task.controls]
    outcomes = [
        _analyse(entry, known, part_of(progress, done, len(everything)))
        for done, (entry, known) in enumerate(zip(everything, corrected, strict=True))
    ]
    if task.entries[0].analysis != Analysis.DNA:
        return outcomes
    try:
        return _scored(task, outcomes[: len(task.entries)], outcomes[len(task.entries) :])
    except InputError as error:
        return [explain(error)] * len(task.entries)


def _analyse(entry: Entry, known: Results | None, progress: Progress) -> Results | str:
    try:
        image = read_input(entry.path, entry.scene, entry.settings)
        if entry.analysis == Analysis.MOTILITY:
            tracks = known.motility.tracks if known and known.motility else None
            return tracked(image, entry.settings, progress, tracks)
        if entry.analysis == Analysis.MORPHOLOGY:
            return measured(image, entry.settings, progress, known)
        return stain_read(image, entry.pair, entry.settings, progress, known)[0]
    except Cancelled:
        raise
    except Exception as error:  # no file may stop the others
        return explain(error)


def _scored(
    task: Task, fields: list[Results | str], controls: list[Results | str]
) -> list[Results | str]:
    by_role = defaultdict(list)
    for entry, control in zip(task.controls, controls, strict=True):
        if isinstance(control, str):
            raise InputError(f"The control {entry.path.name} failed: {control}")
        by_role[_role(entry)].append(control.cells)
    dna, tables = task.entries[0].settings.dna, [f.cells for f in fields if not isinstance(f, str)]
    scored = iter(
        score_dna(tables, dna.threshold if dna else None, by_role["negative"], by_role["positive"])
    )
    return [
        field if isinstance(field, str) else replace(field, cells=next(scored)) for field in fields
    ]
