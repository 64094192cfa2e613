"""What a batch finds of its earlier runs, and how it saves beside that."""

import glob
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from napari_sperm.batch.entries import Analysis, Entry
from napari_sperm.errors import InputError
from napari_sperm.io.opening import open_results, saved_folder, stored_sample
from napari_sperm.io.results import (
    SUMMARY_FILE,
    Results,
    folder_name,
    read_summary,
    source_sha256,
    stored_places,
    was_changed,
)
from napari_sperm.io.saving import Receipt, save_results, set_aside
from napari_sperm.io.writing import MASK_GROUP, TRACK_GROUP
from napari_sperm.samples.settings import SampleDetails

_KEY, _CALIBRATION = "batch_key", "batch_calibration"


@dataclass(frozen=True)
class Earlier:
    """The folder in which an entry was last saved."""

    folder: Path
    key: str | None  # None if the files are no longer as the batch or the viewer left them
    is_corrected: bool
    is_edited_elsewhere: bool
    sample: SampleDetails | None
    batch_calibration: dict[str, float | None]
    entered: dict[str, float]  # the pixel size or frame rate, where the viewer has changed it since


def find_earlier(entry: Entry, output: Path) -> Earlier | None:
    group = TRACK_GROUP if entry.analysis == Analysis.MOTILITY else MASK_GROUP
    folder = saved_folder(output, entry.path, entry.scene, group.files[0])
    if folder is None:
        return None
    summary = read_summary(folder)
    is_edited = any(was_changed(folder, name, summary) for name in group.files)
    is_whole = all((folder / name).exists() for name in summary["files"])
    key = summary.get(group.sections[0], {}).get(_KEY) if is_whole and not is_edited else None
    is_corrected = any(summary.get(name, {}).get("is_corrected") for name in group.sections)
    given, now = summary.get(group.sections[0], {}).get(_CALIBRATION, {}), summary["calibration"]
    entered = {name: now[name] for name in given if now[name] and now[name] != given[name]}
    is_corrected |= is_edited
    return Earlier(folder, key, is_corrected, is_edited, stored_sample(summary), given, entered)


def with_entered(entry: Entry, earlier: Earlier | None) -> Entry:
    """Keep the calibration, and the sample's details that the batch does not give, as entered."""
    if earlier is None:
        return entry
    sample = earlier.sample or entry.sample
    if sample and entry.sample:
        sample = sample.model_copy(update=entry.sample.model_dump(exclude_unset=True))
    grading = sample.grading(entry.settings.grading) if sample else None
    settings = entry.settings.changed(grading=grading, **earlier.entered)
    return replace(entry, sample=sample, settings=settings)


def open_corrected(entry: Entry, earlier: Earlier | None) -> tuple[Results | None, Receipt | None]:
    """Return what was corrected by hand, to derive new totals from, and leave to update it.

    What another program has edited is never written over.
    """
    if earlier is None or not earlier.is_corrected:
        return None, None
    saved = open_results(earlier.folder)
    saved = (
        replace(saved, masks=None, cells=None)
        if entry.analysis == Analysis.MOTILITY
        else replace(saved, motility=None)
    )
    return saved, None if earlier.is_edited_elsewhere else Receipt.of(saved, earlier.folder)


def save_entry(
    entry: Entry,
    results: Results,
    key: str,
    output: Path,
    earlier: Earlier | None,
    receipt: Receipt | None,
) -> Path:
    made = results.motility.tracks if results.motility else results.masks
    assert made is not None
    given = {name: getattr(results.calibration, name) for name in ("pixel_size_um", "fps")}
    given |= {name: earlier.batch_calibration[name] for name in earlier.entered} if earlier else {}
    made.record.update({_KEY: key, _CALIBRATION: given})
    _set_outdated_aside(entry, output)
    return save_results(
        replace(results, sample=with_entered(entry, earlier).sample), output, updating=receipt
    )


def _set_outdated_aside(entry: Entry, output: Path) -> None:
    """Results of an earlier file at this path are kept, but no longer stand for it."""
    pattern = f"{glob.escape(folder_name(entry.path, entry.scene))}*/{SUMMARY_FILE}"
    for folder in [path.parent for path in output.glob(pattern)]:
        with suppress(InputError):
            source = read_summary(folder)["source"]
            places = stored_places(source, folder)
            if entry.path.resolve() in places and source["sha256"] != source_sha256(entry.path):
                set_aside(folder)
