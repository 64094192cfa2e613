"""Write results into a given folder, as one step."""

import json
import os
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from napari_sperm.dna.totals import summarise_dna
from napari_sperm.errors import InputError
from napari_sperm.hashing import file_sha256
from napari_sperm.io.masks import write_segmentation
from napari_sperm.io.results import (
    FORMAT_VERSION,
    SUMMARY_FILE,
    TRACKS_FILE,
    Results,
    read_summary,
    source_sha256,
)
from napari_sperm.io.track_tables import write_tracks_csv
from napari_sperm.io.transaction import finish_transaction, transaction
from napari_sperm.morphology.calls import n_manual_calls
from napari_sperm.morphology.totals import summarise_morphology
from napari_sperm.motility.grading import Motility
from napari_sperm.recording import Calibration
from napari_sperm.segmentation.masks import Segmentation


class FileGroup(NamedTuple):
    """Files and summary sections that are written whole, as the later derive from the first."""

    files: tuple[str, ...]
    sections: tuple[str, ...]


TRACK_GROUP = FileGroup((TRACKS_FILE, "motility.csv"), ("tracking", "motility"))
MASK_GROUP = FileGroup(
    ("labels.tif", "parts.tif", "owners.tif", "probability.tif", "cells.csv"),
    ("segmentation", "morphology", "dna"),
)


def replaced(results: Results) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the files and the summary's sections that saving these results replaces."""
    has_tracks, has_masks = results.motility is not None, results.masks is not None
    return (
        TRACK_GROUP.files * has_tracks + MASK_GROUP.files * has_masks,
        TRACK_GROUP.sections * has_tracks + MASK_GROUP.sections * has_masks,
    )


def write_results(results: Results, folder: Path, source_hash: str | None) -> Path:
    """Write into exactly this folder, keeping what it holds of the other kind of result."""
    if results.cells is not None and results.masks is None:
        raise InputError("Cells can only be saved with the masks that they were measured on.")
    finish_transaction(folder)
    old = read_summary(folder) if (folder / SUMMARY_FILE).exists() else {}
    files, sections = replaced(results)
    summary = {key: value for key, value in old.items() if key not in sections}
    source = _describe_file(results.source, folder, source_hash)
    source |= {"axes": results.axes, "scene": results.scene, "z_plane": results.z_plane}
    summary |= {
        "format_version": FORMAT_VERSION,
        "napari_sperm_version": version("napari-sperm"),
        "source": source if source["sha256"] else old.get("source", source),
        "calibration": asdict(results.calibration),
    }
    if results.sample is not None:
        summary["sample"] = results.sample.model_dump(mode="json")
    if results.masks is not None:
        summary["pair"] = results.pair and _describe_file(results.pair, folder)
    with transaction(folder, remove=files) as staged:
        if results.motility is not None:
            summary |= _write_motility(results.motility, staged)
        if results.masks is not None:
            summary |= _write_masks(results.masks, results.cells, results.calibration, staged)
        hashes = {name: sha for name, sha in summary.pop("files", {}).items() if name not in files}
        summary["files"] = hashes | {path.name: file_sha256(path) for path in staged.iterdir()}
        write_summary(summary, staged)
    return folder


def write_summary(summary: dict[str, Any], folder: Path) -> None:
    text = json.dumps(summary, indent=2, ensure_ascii=False, allow_nan=False)
    (folder / SUMMARY_FILE).write_text(text + "\n", "utf-8")


def _describe_file(path: Path | None, folder: Path, sha256: str | None = None) -> dict[str, Any]:
    return {
        "path": path and _relative_path(path, folder),
        "absolute_path": path and path.resolve().as_posix(),  # for when the results move alone
        "sha256": sha256 or source_sha256(path),
    }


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
    write_segmentation(masks, calibration, folder)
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
        sections["morphology"] = {
            **summarise_morphology(cells),
            **cells.attrs["morphology"],
            "is_corrected": bool(n_manual_calls(cells)),
        }
        if "p_fragmented" in cells:
            sections["dna"] = summarise_dna(cells)
    return sections
