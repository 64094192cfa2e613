"""Choose a results folder, without ever replacing corrections or another input's results."""

import hashlib
import tempfile
from dataclasses import dataclass
from itertools import count
from os import PathLike
from pathlib import Path

from filelock import FileLock

from napari_sperm.errors import InputError
from napari_sperm.hashing import file_sha256
from napari_sperm.io.results import (
    Results,
    folder_name,
    is_of_source,
    read_summary,
    source_sha256,
    was_changed,
)
from napari_sperm.io.transaction import finish_transaction, transaction
from napari_sperm.io.writing import replaced, write_results, write_summary
from napari_sperm.naming import numbered
from napari_sperm.samples.settings import SampleDetails


@dataclass(frozen=True)
class Receipt:
    """Where results were saved or opened, and what their files held then."""

    folder: Path
    hashes: tuple[str | None, ...]

    @classmethod
    def of(cls, results: Results, folder: Path) -> Receipt:
        paths = (folder / name for name in replaced(results)[0])
        return cls(folder.resolve(), tuple(file_sha256(p) if p.exists() else None for p in paths))


def save_results(
    results: Results,
    parent: str | PathLike[str],
    name: str | None = None,
    updating: Receipt | None = None,
) -> Path:
    """Save under `parent`, in a folder named after the source, and return that folder.

    Results of the same input join its folder. The name gets a suffix where the folder belongs to
    another input, or where saving would replace something that was corrected by hand. Results
    that are `updating` their own earlier state replace it, unless it has changed since.
    """
    source, parent = results.source, Path(parent)
    source_hash = source_sha256(source)
    name = name or (folder_name(source, results.scene) if source else "results")
    with _lock(parent):
        is_in_place = updating and updating.folder.parent == parent.resolve()
        if updating and is_in_place and updating == Receipt.of(results, updating.folder):
            return write_results(results, updating.folder, source_hash)
        folders = map(parent.joinpath, numbered(name))
        folder = next(folder for folder in folders if _is_free_for(folder, results))
        return write_results(results, folder, source_hash)


def save_sample_details(folder: Path, sample: SampleDetails) -> None:
    """Say which sample saved results belong to, and leave the rest of them as it is."""
    with _lock(folder.parent):
        summary, details = read_summary(folder), sample.model_dump(mode="json")
        if summary.get("sample") != details:
            with transaction(folder) as staged:
                write_summary(summary | {"sample": details}, staged)


def set_aside(path: Path) -> Path:
    """Move a file or folder that is no longer current into `superseded`, beside it."""
    (shelf := path.parent / "superseded").mkdir(exist_ok=True)
    places = (shelf / f"{number}-{path.name}" for number in count(1))
    return path.rename(next(place for place in places if not place.exists()))


def _lock(parent: Path) -> FileLock:
    """Keep two programs from choosing the same free folder."""
    key = hashlib.sha256(bytes(Path.home()) + bytes(parent.resolve())).hexdigest()
    return FileLock(Path(tempfile.gettempdir()) / f"napari-sperm-{key[:16]}.lock")


def _is_free_for(folder: Path, results: Results) -> bool:
    finish_transaction(folder)
    if not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*"))):
        return True
    try:
        summary = read_summary(folder)
    except InputError:
        return False
    if not (results.source and is_of_source(summary, folder, results.source, results.scene)):
        return False
    files, sections = replaced(results)
    if any(summary.get(section, {}).get("is_corrected") for section in sections):
        return False
    return not any(was_changed(folder, name, summary) for name in files)
