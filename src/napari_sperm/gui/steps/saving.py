"""Save every open result."""

from typing import Any

from napari_sperm.errors import InputError
from napari_sperm.gui.forms import Rows, chosen_path, path_box
from napari_sperm.gui.saving import saving
from napari_sperm.gui.step import Step


class SavingStep(Step):
    title = "Save"

    def build(self) -> None:
        rows = Rows()
        self.output = rows.add(
            "Results folder", path_box("Each image gets a folder of its own in it.")
        )
        save = self.button(
            "Save", "Write every open result. Drop a saved folder on napari to reopen it.", self.run
        )
        self.add(rows, save, self.runner, self.note)

    def run(self) -> None:
        self.require_idle()
        if self.workspace.foreign_labels is not None:
            self.workspace.require_masks()
        if not self.workspace.results:
            raise InputError("There is nothing to save yet. Track or segment first.")
        parent = chosen_path(self.output) or self.ask_for_folder("Save the results in")
        if parent is None:
            return
        self.output.value = parent
        work, note_saved = saving(self.workspace.results, parent)

        def finish(receipts: Any) -> None:
            note_saved(receipts)
            self.runner.note.say(sorted({f"Saved in {receipt.folder}" for receipt in receipts}))
            self.workspace.changed.emit()

        self.runner.start(work, finish)

    def refresh(self) -> None:
        names = dict.fromkeys(r.field.name for r in self.workspace.results if not r.is_saved)
        self.note.say(warnings=[f"Not saved: {', '.join(names)}."] * bool(names))
