"""Save every open result, and write the reports."""

from pathlib import Path
from typing import Any

from napari_sperm.errors import InputError
from napari_sperm.gui.controls import open_in_browser
from napari_sperm.gui.forms import Rows, chosen_path, path_box
from napari_sperm.gui.saving import saving
from napari_sperm.gui.step import Step
from napari_sperm.progress import Progress
from napari_sperm.samples.settings import sample_name


class SavingStep(Step):
    title = "Save"

    def build(self) -> None:
        rows = Rows()
        self.output = rows.add(
            "Results folder", path_box("Each image gets a folder of its own in it.")
        )
        buttons = self.button_row(
            (
                "Save",
                "Write every open result. Drop a saved folder on napari to reopen it.",
                self.run,
            ),
            (
                "Save and report",
                "Also write the whole folder's tables and reports, and show this sample's.",
                lambda: self.run(with_reports=True),
            ),
        )
        self.workspace.recovery.failed.connect(self._on_no_copy)
        self.add(rows, buttons, self.runner, self.note)

    def run(self, with_reports: bool = False) -> None:
        self.require_idle()
        if self.workspace.foreign_labels is not None:
            self.workspace.require_masks()
        results = list(self.workspace.results)
        if not results:
            raise InputError("There is nothing to save yet. Track or segment first.")
        parent = chosen_path(self.output) or self.ask_for_folder("Save the results in")
        if parent is None:
            return
        self.output.value = parent
        work, note_saved = saving(results, parent)

        def finish(receipts: Any) -> None:
            note_saved(receipts)
            self.runner.note.say(sorted({f"Saved in {receipt.folder}" for receipt in receipts}))
            self.workspace.changed.emit()
            if with_reports:
                self._report(
                    parent, sample_name(results[-1].field.sample) or receipts[-1].folder.name
                )

        self.runner.start(work, finish)

    def _report(self, parent: Path, name: str) -> None:
        def work(progress: Progress) -> Any:
            from napari_sperm.samples.study import write_study

            return write_study(parent, progress=progress)

        def finish(study: Any) -> None:
            self.runner.note.say(
                [f"Saved in {parent}", *study.describe()], map(str, study.failures)
            )
            open_in_browser(study.reports.get(name, parent / "study.html"))

        self.runner.start(work, finish)

    def _on_no_copy(self, cause: str) -> None:
        self.runner.note.say(error=f"Save soon, as no recovery copy could be kept: {cause}")

    def refresh(self) -> None:
        results = self.workspace.results
        receipt = next((result.receipt for result in results[::-1] if result.receipt), None)
        if receipt and chosen_path(self.output) is None:  # reopened results go back to their folder
            self.output.value = receipt.folder.parent
        names = dict.fromkeys(result.field.name for result in results if not result.is_saved)
        self.note.say(warnings=[f"Not saved: {', '.join(names)}."] * bool(names))
