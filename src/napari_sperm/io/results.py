"""The results folder, our one stored format. docs/formats.md describes it."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.hashing import file_sha256, known_sha256
from napari_sperm.io.transaction import finish_transaction
from napari_sperm.motility.grading import Motility
from napari_sperm.recording import Calibration, Recording
from napari_sperm.samples.settings import SampleDetails
from napari_sperm.segmentation.masks import Segmentation

FORMAT_VERSION = 1
SUMMARY_FILE = "summary.json"
TRACKS_FILE = "tracks.csv"


@dataclass(frozen=True, eq=False)
class Results:
    """What was found in one input. `cells` needs the `masks` that it was measured on."""

    source: Path | None
    calibration: Calibration
    axes: str | None = None
    motility: Motility | None = None
    masks: Segmentation | None = None
    cells: pd.DataFrame | None = None
    pair: Path | None = None  # the fluorescence, where it is a file of its own
    scene: int | None = None
    z_plane: int | None = None
    sample: SampleDetails | None = None

    @classmethod
    def of(cls, recording: Recording, **found: Any) -> Results:
        found |= {"scene": recording.scene, "z_plane": recording.focal_plane}
        return cls(recording.source, recording.calibration, recording.axes, **found)


def read_summary(folder: Path) -> dict[str, Any]:
    finish_transaction(folder)
    try:
        summary = json.loads((folder / SUMMARY_FILE).read_bytes())
        is_newer = summary["format_version"] > FORMAT_VERSION
        is_whole = is_newer or {"source", "calibration", "files"} <= summary.keys()
    except OSError, ValueError, KeyError, TypeError:
        is_whole = False
    if not is_whole:
        raise InputError(f"{folder} is not a results folder: it has no readable {SUMMARY_FILE}.")
    if is_newer:
        raise InputError(f"{folder} was saved by a newer napari-sperm. Upgrade to open it.")
    return summary


def source_sha256(source: Path | None) -> str | None:
    if source is None or not source.exists():
        return None
    if source.is_file():
        return known_sha256(source)
    files = sorted(p for p in source.rglob("*") if p.is_file() and not p.name.startswith("."))
    # Results may have been saved inside the folder of frames.
    files = [path for path in files if not (path.parent / SUMMARY_FILE).exists()]
    return hashlib.sha256("".join(map(known_sha256, files)).encode()).hexdigest()


def was_changed(folder: Path, name: str, summary: dict[str, Any]) -> bool:
    """Say whether another program has edited a file since we wrote it."""
    return (folder / name).exists() and file_sha256(folder / name) != summary["files"].get(name)


def stored_path(about: dict[str, Any], folder: Path) -> Path | None:
    """Return where a summary says that its source or pair was, as seen from the folder."""
    return (folder / about["path"]).resolve() if about["path"] else None


def stored_places(about: dict[str, Any], folder: Path) -> list[Path]:
    """Return where that file is if it moved with the results, and where if it did not."""
    places = stored_path(about, folder), about.get("absolute_path")
    return [Path(place) for place in places if place]


def is_of_source(summary: dict[str, Any], folder: Path, source: Path, scene: int | None) -> bool:
    """Say whether saved results are of this input. A copy is another while the first is there."""
    about = summary["source"]
    if (about["sha256"], about.get("scene")) != (source_sha256(source), scene):
        return False
    earlier = stored_path(about, folder)
    return earlier == source.resolve() or source_sha256(earlier) != about["sha256"]


def folder_name(source: Path, scene: int | None) -> str:
    return source.resolve().stem + ("" if scene is None else f"-scene-{scene}")


def results_folders(parent: Path) -> list[Path]:
    return sorted(path.parent for path in parent.glob(f"[!.]*/{SUMMARY_FILE}"))
