"""Save the viewer's results, each into its own folder again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from napari_sperm.gui.result import Result
from napari_sperm.hashing import file_sha256
from napari_sperm.io.reading import read
from napari_sperm.io.saving import Receipt, save_results
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.naming import file_name
from napari_sperm.progress import Progress
from napari_sperm.recording import UNKNOWN_AXIS, Recording


def saving(
    results: Sequence[Result], parent: Path, copies: Mapping[Path, Receipt] | None = None
) -> tuple[Callable[[Progress], list[Receipt]], Callable[[list[Receipt]], None]]:
    """Return the work of saving, and what to note afterwards.

    An image that came from no file is written beside its results, so that they reopen whole.
    `copies` holds, by their parent, the receipts of recovery copies to update.
    """
    states = [(result, result.snapshot(), result.version, result.receipt) for result in results]
    names = {result.field: file_name(result.field.name) for result in results}
    unfiled = {
        r.field: r.field.recording
        for r, state, *_ in states
        if r.field.has_image and not state.source
    }

    def work(progress: Progress) -> list[Receipt]:
        receipts, written = [], {}
        for field, image in unfiled.items():
            progress(f"Saving {names[field]}", 0)
            written[field] = _write_image(image, parent / "images", names[field])
        for done, (result, state, _, receipt) in enumerate(states):
            progress(f"Saving {names[result.field]}", done / len(states))
            name = None if state.source else names[result.field]
            receipt = receipt if copies is None else copies.get(parent)
            if result.field in written:
                source, axes = written[result.field]
                state = replace(state, source=source, axes=axes)
            receipts.append(Receipt.of(state, save_results(state, parent, name, receipt)))
        return receipts

    def finish(receipts: list[Receipt]) -> None:
        for (result, _, version, _), receipt in zip(states, receipts, strict=True):
            result.receipt, result.is_saved = receipt, result.version == version
            if result.workspace:
                result.workspace.recovery.release(result)

    return work, finish


def _write_image(image: Recording, folder: Path, name: str) -> tuple[Path, str]:
    """Name the file by its contents, so that it replaces no other image. Return it and its axes."""
    folder.mkdir(parents=True, exist_ok=True)
    partial = write_ome_tiff(
        image.with_options(axes=image.axes.replace(UNKNOWN_AXIS, "Z")), folder / f".{name}.tif"
    )
    path = partial.replace(folder / f"{name}-{file_sha256(partial)[:8]}.tif")
    return path, read(path).axes
