"""The results folder, the one stored format. docs/formats.md describes it."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from napari_sperm.dna.totals import summarise_dna
from napari_sperm.errors import InputError
from napari_sperm.io.masks import read_masks, write_masks
from napari_sperm.io.track_tables import read_track_table, write_tracks_csv
from napari_sperm.io.transaction import finish_transaction, transaction
from napari_sperm.models.card import file_sha256
from napari_sperm.morphology.totals import summarise_morphology
from napari_sperm.motility.grading import Motility, grade_motility
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.recording import Calibration, Recording
from napari_sperm.segmentation.masks import Segmentation, writable
from napari_sperm.tracking.tracks import Tracks

FORMAT_VERSION = 1
SUMMARY_FILE = "summary.json"
TRACKS_FILE = "tracks.csv"
# Each group is written whole, as its later members are derived from its earlier ones.
_TRACK_FILES, _TRACK_SECTIONS = (TRACKS_FILE, "motility.csv"), ("tracking", "motility")
_MASK_FILES = ("labels.tif", "parts.tif", "cells.csv")
_MASK_SECTIONS = ("segmentation", "morphology", "dna")


@dataclass(frozen=True, eq=False)
class Results:
    """What was found in one input. `cells` needs the `masks` that it was measured on."""

    source: Path | None
    calibration: Calibration
    axes: str | None = None
    motility: Motility | None = None
    masks: Segmentation | None = None
    cells: pd.DataFrame | None = None

    @classmethod
    def of(cls, recording: Recording, **found: Any) -> "Results":
        return cls(recording.source, recording.calibration, recording.axes, **found)


def save_results(results: Results, parent: str | PathLike[str], name: str | None = None) -> Path:
    """Save under `parent`, in a folder named after the source, and return that folder.

    Results of the same input join its folder. The name gets a suffix where the folder belongs to
    another input, or where saving would replace something that was corrected by hand.
    """
    source = results.source
    name = name or (source.resolve().stem if source else "results")
    source_hash = _source_sha256(source)
    for number in count(1):
        folder = Path(parent) / (name if number == 1 else f"{name}-{number}")
        if _is_free_for(folder, results, source_hash):
            break
    return write_results(results, folder, source_hash)


def _source_sha256(source: Path | None) -> str | None:
    if source is None or not source.exists():
        return None
    if source.is_file():
        return file_sha256(source)
    files = sorted(p for p in source.rglob("*") if p.is_file() and not p.name.startswith("."))
    # Results may have been saved inside the folder of frames.
    files = [path for path in files if not (path.parent / SUMMARY_FILE).exists()]
    return hashlib.sha256("".join(map(file_sha256, files)).encode()).hexdigest()


def _replaced(results: Results) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the files and the summary's sections that saving these results replaces."""
    has_tracks, has_masks = results.motility is not None, results.masks is not None
    return (
        _TRACK_FILES * has_tracks + _MASK_FILES * has_masks,
        _TRACK_SECTIONS * has_tracks + _MASK_SECTIONS * has_masks,
    )


def _is_free_for(folder: Path, results: Results, source_hash: str | None) -> bool:
    if not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*"))):
        return True
    try:
        summary = read_summary(folder)
    except InputError:
        return False
    if source_hash is None or summary["source"]["sha256"] != source_hash:
        return False
    files, sections = _replaced(results)
    if any(summary.get(section, {}).get("is_corrected") for section in sections):
        return False
    return not any(_was_changed(folder, name, summary) for name in files)


def _was_changed(folder: Path, name: str, summary: dict[str, Any]) -> bool:
    """Say whether another program has edited a file since we wrote it."""
    return (folder / name).exists() and file_sha256(folder / name) != summary["files"].get(name)


def write_results(results: Results, folder: Path, source_hash: str | None = None) -> Path:
    """Write into exactly this folder, keeping what it holds of the other kind of result."""
    if results.cells is not None and results.masks is None:
        raise InputError("Cells can only be saved with the masks that they were measured on.")
    finish_transaction(folder)
    old = read_summary(folder) if (folder / SUMMARY_FILE).exists() else {}
    files, sections = _replaced(results)
    summary = {key: value for key, value in old.items() if key not in sections}
    source = {
        "path": results.source and _relative_path(results.source, folder),
        "sha256": source_hash or _source_sha256(results.source),
        "axes": results.axes,
    }
    summary |= {
        "format_version": FORMAT_VERSION,
        "napari_sperm_version": version("napari-sperm"),
        "source": source if source["sha256"] else old.get("source", source),
        "calibration": asdict(results.calibration),
    }
    with transaction(folder, remove=files) as staged:
        if results.motility is not None:
            summary |= _write_motility(results.motility, staged)
        if results.masks is not None:
            summary |= _write_masks(results.masks, results.cells, results.calibration, staged)
        hashes = {name: sha for name, sha in summary.pop("files", {}).items() if name not in files}
        summary["files"] = hashes | {path.name: file_sha256(path) for path in staged.iterdir()}
        text = json.dumps(summary, indent=2, ensure_ascii=False, allow_nan=False)
        (staged / SUMMARY_FILE).write_text(text + "\n", "utf-8")
    return folder


def _relative_path(source: Path, folder: Path) -> str:
    source, folder = source.resolve(), folder.resolve()
    # Windows has no relative path between drives.
    path = os.path.relpath(source, folder) if source.drive == folder.drive else source
    return Path(path).as_posix()


def _write_motility(motility: Motility, folder: Path) -> dict[str, Any]:
    tracks = motility.tracks
    write_tracks_csv(tracks, folder / TRACKS_FILE)
    motility.table.round(4).to_csv(folder / "motility.csv", index=False)
    return {
        "tracking": {
            **tracks.record,
            "calibration": asdict(tracks.calibration),
            "area_px2": tracks.area_px2,
            "estimated_pixel_size_um": tracks.estimated_pixel_size_um,
            "warnings": tracks.warnings,
            "is_corrected": bool(tracks.edits),
            "edits": tracks.edits,
        },
        "motility": {
            **motility.totals,
            "warnings": motility.warnings,
            "settings": motility.settings.model_dump(mode="json"),
        },
    }


def _write_masks(
    masks: Segmentation, cells: pd.DataFrame | None, calibration: Calibration, folder: Path
) -> dict[str, Any]:
    write_masks(masks.labels, calibration, folder / "labels.tif")
    if masks.parts is not None:
        write_masks(masks.parts, calibration, folder / "parts.tif")
    sections = {
        "segmentation": {
            **masks.record,
            "calibration": asdict(calibration),
            "frames": masks.frames,
            "warnings": masks.warnings,
            "is_corrected": masks.is_corrected,
        }
    }
    if cells is not None:
        cells.to_csv(folder / "cells.csv", index=False, float_format="%.8g")
        sections["morphology"] = summarise_morphology(cells) | cells.attrs.get("morphology", {})
        if "p_fragmented" in cells:
            sections["dna"] = summarise_dna(cells)
    return sections


def read_summary(folder: Path) -> dict[str, Any]:
    finish_transaction(folder)
    try:
        summary = json.loads((folder / SUMMARY_FILE).read_bytes())
        is_newer = summary["format_version"] > FORMAT_VERSION
        is_whole = is_newer or {"source", "calibration", "files"} <= summary.keys()
    except (OSError, ValueError, KeyError, TypeError):
        is_whole = False
    if not is_whole:
        raise InputError(f"{folder} is not a results folder: it has no readable {SUMMARY_FILE}.")
    if is_newer:
        raise InputError(f"{folder} was saved by a newer napari-sperm. Upgrade to open it.")
    return summary


def stored_tracks(folder: Path) -> Tracks | None:
    summary = read_summary(folder)
    if "tracking" not in summary:
        return None
    record = dict(summary["tracking"])
    del record["is_corrected"]
    edits = tuple(record.pop("edits"))
    if _was_changed(folder, TRACKS_FILE, summary):
        edits += (f"edited {TRACKS_FILE} in another program",)
    points, calibration = read_track_table(folder / TRACKS_FILE, Calibration(**record.pop("calibration")))
    area_px2, estimated_um = record.pop("area_px2"), record.pop("estimated_pixel_size_um")
    warnings = tuple(record.pop("warnings"))
    return Tracks(points, calibration, area_px2, estimated_um, record, warnings, edits)


def open_results(folder: str | PathLike[str]) -> Results:
    """Open a results folder. Its `source` is None if that file has gone or has changed."""
    folder = Path(folder)
    summary = read_summary(folder)
    tracks, motility, masks, cells = stored_tracks(folder), None, None, None
    if tracks is not None:
        motility = grade_motility(tracks, MotilitySettings(**summary["motility"]["settings"]))
    if "segmentation" in summary:
        masks = _stored_masks(folder, summary)
    # A table of cells is out of date once its masks have been edited elsewhere.
    if "morphology" in summary and not _was_changed(folder, "labels.tif", summary):
        cells = pd.read_csv(folder / "cells.csv").astype({"excluded": bool})
        cells = cells.fillna({"head_class": "", "excluded_because": ""})
        cells.attrs["morphology"] = {k: summary["morphology"].get(k) for k in ("settings", "model")}
        if "dna" in summary:
            cells.attrs["dna"] = summary["dna"]["scoring"]
    about = summary["source"]
    source = about["path"] and (folder / about["path"]).resolve()
    if _source_sha256(source) != about["sha256"]:
        source = None
    calibration = Calibration(**summary["calibration"])
    return Results(source, calibration, about["axes"], motility, masks, cells)


def _stored_masks(folder: Path, summary: dict[str, Any]) -> Segmentation:
    record = dict(summary["segmentation"])
    del record["calibration"]
    frames, warnings = record.pop("frames"), tuple(record.pop("warnings"))
    is_edited = _was_changed(folder, "labels.tif", summary)
    frames = tuple(frames) if frames and not is_edited else None
    labels = writable(read_masks(folder / "labels.tif"), "int32", frames)
    has_parts = "parts.tif" in summary["files"]
    parts = writable(read_masks(folder / "parts.tif"), "uint8", frames) if has_parts else None
    is_corrected = record.pop("is_corrected") or is_edited
    return Segmentation(labels, parts, frames, record, warnings, is_corrected)
