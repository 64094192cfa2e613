"""Restore the corrections that were never saved."""

from datetime import datetime
from pathlib import Path

from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.reader import layers_of, saved_results
from napari_sperm.gui.step import Step


class RecoveringStep(Step):
    title = "Unsaved corrections"

    def build(self) -> None:
        self.copies = Choice("Corrections that were open when napari closed, or were deleted.")
        buttons = self.button_row(
            ("Restore", "Open them, as they were. Save them to keep them.", self._restore),
            ("Discard", "Delete this copy for good.", self._discard),
        )
        self.add(self.copies, buttons, self.runner, self.note)

    def _chosen(self) -> Path:
        if self.copies.value is None:
            raise InputError("There are no unsaved corrections.")
        return self.copies.value

    def _restore(self) -> None:
        folder = self._chosen()
        field, results = saved_results(folder)
        for result in results:
            self.workspace.recovery.adopt(result, folder)
        self.workspace.add_layers(layers_of(field, results))

    def _discard(self) -> None:
        self.workspace.recovery.discard(self._chosen().parent).result()
        self.refresh()

    def refresh(self) -> None:
        folders = self.workspace.recovery.left_behind(self.workspace.results)
        times = (datetime.fromtimestamp(folder.stat().st_mtime) for folder in folders)
        names = [f"{f.name}, {time:%d %b %H:%M}" for f, time in zip(folders, times, strict=True)]
        self.copies.offer(list(zip(names, folders, strict=True)), self.copies.value)
        self.note.say(warnings=[f"{len(folders)} can be restored."] * bool(folders))
