"""What a batch finds of its earlier runs, and how it saves beside that."""

import glob
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from napari_sperm.batch.entries import Entry
from napari_sperm.errors import InputError
from napari_sperm.io.opening import open_results, saved_folder
from napari_sperm.io.results import (
    SUMMARY_FILE,
    Results,
    folder_name,
    read_summary,
    source_sha256,
    stored_path,
    was_changed,
)
from napari_sperm.io.saving import MASK_GROUP, TRACK_GROUP, Receipt, save_results, set_aside

_KEY = "batch_key"


@dataclass(frozen=True)
class Earlier:
    """The folder in which an entry was last saved."""

    folder: Path
    key: str | None  # None if the files are no longer as the batch or the viewer left them
    is_corrected: bool
    is_edited_elsewhere: bool


def find_earlier(entry: Entry, output: Path) -> Earlier | None:
    group = TRACK_GROUP if entry.analysis == "motility" else MASK_GROUP
    folder = saved_folder(output, entry.path, entry.scene, group.files[0])
    if folder is None:
        return None
    summary = read_summary(folder)
    is_edited = any(was_changed(folder, name, summary) for name in group.files)
    is_whole = all((folder / name).exists() for name in summary["files"])
    key = summary.get(group.sections[0], {}).get(_KEY) if is_whole and not is_edited else None
    is_corrected = any(summary.get(name, {}).get("is_corrected") for name in group.sections)
    return Earlier(folder, key, is_corrected or is_edited, is_edited)


def open_corrected(entry: Entry, earlier: Earlier | None) -> tuple[Results | None, Receipt | None]:
    """Return what was corrected by hand, to derive new totals from, and leave to update it.

    What another program has edited is never written over.
    """
    if earlier is None or not earlier.is_corrected:
        return None, None
    saved = open_results(earlier.folder)
    saved = (
        replace(saved, masks=None, cells=None)
        if entry.analysis == "motility"
        else replace(saved, motility=None)
    )
    return saved, None if earlier.is_edited_elsewhere else Receipt.of(saved, earlier.folder)


def save_entry(
    entry: Entry, results: Results, key: str, output: Path, receipt: Receipt | None
) -> Path:
    made = results.motility.tracks if results.motility else results.masks
    assert made is not None
    made.record[_KEY] = key
    _set_outdated_aside(entry, output)
    return save_results(replace(results, sample=entry.sample), output, updating=receipt)


def _set_outdated_aside(entry: Entry, output: Path) -> None:
    """Results of an earlier file at this path are kept, but no longer stand for it."""
    pattern = f"{glob.escape(folder_name(entry.path, entry.scene))}*/{SUMMARY_FILE}"
    for folder in [path.parent for path in output.glob(pattern)]:
        with suppress(InputError):
            source = read_summary(folder)["source"]
            is_same_place = stored_path(source, folder) == entry.path.resolve()
            if is_same_place and source["sha256"] != source_sha256(entry.path):
                set_aside(folder)
