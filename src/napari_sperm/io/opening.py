"""Read a results folder back."""

import glob
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.masks import read_label_image
from napari_sperm.io.results import (
    TRACKS_FILE,
    Results,
    folder_name,
    is_of_source,
    read_summary,
    source_sha256,
    stored_places,
    was_changed,
)
from napari_sperm.io.track_tables import read_track_table
from napari_sperm.motility.grading import grade_motility
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.recording import Calibration
from napari_sperm.samples.settings import SampleDetails
from napari_sperm.segmentation.masks import Segmentation, label_type, writable
from napari_sperm.tracking.tracks import Tracks

_TEXT_COLUMNS = (
    "acrosome_source", "flagellum", "predicted_class", "staining", "manual_class", "head_class",
    "excluded_because", "rules_failed", "rules_not_judged", "manual_dna", "dna_source", "dna_call",
    "halo_class",
)  # fmt: skip


def _find_file(about: dict[str, Any] | None, folder: Path) -> Path | None:
    """Look where the file was, whether it moved with the results or not, and then beside them."""
    if not about or not (places := stored_places(about, folder)):
        return None
    places += [folder / places[0].name, folder.parent / places[0].name]
    return next((p.resolve() for p in places if source_sha256(p) == about["sha256"]), None)


def stored_tracks(folder: Path) -> Tracks | None:
    summary = read_summary(folder)
    if "tracking" not in summary:
        return None
    record = dict(summary["tracking"])
    del record["is_corrected"]
    edits = tuple(record.pop("edits"))
    calibration = Calibration(**record.pop("calibration"))
    if was_changed(folder, TRACKS_FILE, summary):
        edits += (f"edited {TRACKS_FILE} in another program",)
        points = read_track_table(folder / TRACKS_FILE, calibration)[0]
    else:
        points = pd.read_csv(folder / TRACKS_FILE, dtype={"manual_grade": str}).fillna(
            {"manual_grade": ""}
        )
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
    if "morphology" in summary:
        cells = _stored_cells(folder, summary)
    source, pair = (_find_file(summary.get(key), folder) for key in ("source", "pair"))
    calibration = Calibration(**summary["calibration"])
    axes, scene, z_plane = map(summary["source"].get, ("axes", "scene", "z_plane"))
    sample = stored_sample(summary)
    return Results(source, calibration, axes, motility, masks, cells, pair, scene, z_plane, sample)


def stored_sample(summary: dict[str, Any]) -> SampleDetails | None:
    return SampleDetails(**summary["sample"]) if "sample" in summary else None


def _stored_cells(folder: Path, summary: dict[str, Any]) -> pd.DataFrame | None:
    if any(was_changed(folder, name, summary) for name in ("labels.tif", "cells.csv")):
        return None  # it no longer follows from the masks, so it must be measured again
    cells = pd.read_csv(folder / "cells.csv", dtype=dict.fromkeys(_TEXT_COLUMNS, str))
    texts, flags = cells.columns.intersection(_TEXT_COLUMNS), ["excluded", "cut_by_border"]
    whole = cells.columns.intersection(["label", "frame"])
    types = dict.fromkeys(cells.columns.difference(texts), float) | dict.fromkeys(flags, bool)
    cells = cells.fillna(dict.fromkeys(texts, "")).astype(types | dict.fromkeys(whole, "int64"))
    cells.attrs["morphology"] = {key: summary["morphology"][key] for key in ("settings", "model")}
    if "dna" in summary:
        cells.attrs["dna"] = summary["dna"]["scoring"]
    return cells


def _stored_masks(folder: Path, summary: dict[str, Any]) -> Segmentation:
    record = dict(summary["segmentation"])
    del record["calibration"]
    frames, warnings = record.pop("frames"), tuple(record.pop("warnings"))
    is_edited = was_changed(folder, "labels.tif", summary)
    frames = tuple(frames) if frames and not is_edited else None
    labels, parts, probability_pct = (
        read_label_image(folder / name) if name in summary["files"] else None
        for name in ("labels.tif", "parts.tif", "probability.tif")
    )
    labels = writable(labels, label_type(labels), frames)
    parts, probability_pct = (
        None if array is None else writable(array, "uint8", frames)
        for array in (parts, probability_pct)
    )
    is_corrected = record.pop("is_corrected") or is_edited
    return Segmentation(labels, parts, probability_pct, frames, record, warnings, is_corrected)


def saved_folder(parent: Path, source: Path, scene: int | None, holding: str) -> Path | None:
    """Return the folder under `parent` in which this input's file `holding` was last saved."""
    files = parent.glob(f"{glob.escape(folder_name(source, scene))}*/{holding}")
    for path in sorted(files, key=lambda path: -path.stat().st_mtime):
        with suppress(InputError):
            if is_of_source(read_summary(path.parent), path.parent, source, scene):
                return path.parent
    return None
