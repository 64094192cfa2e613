"""Analyse a folder or a sample sheet."""

from typing import Any

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice, folded, open_in_browser
from napari_sperm.gui.forms import Rows, chosen_path, number_in, path_box, text_box
from napari_sperm.gui.step import Step
from napari_sperm.progress import Progress
from napari_sperm.samples.settings import LIMIT_PRESETS

_SIZE, _RATE = "Pixel size (µm)", "Frame rate (fps)"
_SHOWN_FAILURES = 10


class BatchStep(Step):
    title = "Batch"

    def build(self) -> None:
        rows, advanced = Rows(), Rows()
        self.folder = rows.add("Folder", path_box("Each file or subfolder in it is a sample."))
        self.sheet = rows.add(
            "or sample sheet", path_box("CSV or XLSX, with a row for each file.", "r")
        )
        self.output = rows.add("Results folder", path_box("Finished work in it is skipped."))
        self.pixel_size = rows.add(_SIZE, text_box("Leave empty for the profile's or each file's."))
        self.fps = rows.add(_RATE, text_box("Leave empty for the profile's or each file's."))
        self.assay = advanced.add("DNA assay", Choice("Score the stills as this assay."))
        self.assay.offer([("none", None), *((assay.title, name) for name, assay in ASSAYS.items())])
        self.limits = advanced.add(
            "Reference limits", Choice("For the reports.", list(LIMIT_PRESETS))
        )
        self.scheduler = advanced.add(
            "Dask scheduler", text_box("Its address. Leave empty to work on this computer.")
        )
        buttons = self.button_row(
            ("Run batch", "Analyse with the microscope profile that is chosen.", self.run),
            ("Open report", "Show the study's report in the browser.", self._open_report),
        )
        self.add(rows, folded("Advanced", advanced), buttons, self.runner, self.note)

    def run(self) -> None:
        self.require_idle()
        sources, output = (
            list(filter(None, map(chosen_path, (self.folder, self.sheet)))),
            chosen_path(self.output),
        )
        if len(sources) != 1 or output is None:
            raise InputError(
                "Choose either a folder or a sample sheet, and a folder for the results."
            )
        settings = AnalysisSettings(
            pixel_size_um=number_in(self.pixel_size, _SIZE),
            fps=number_in(self.fps, _RATE),
            dna=self.assay.value and DnaSettings(assay=self.assay.value),
        ).with_profile(self.workspace.profile)
        limits, scheduler = LIMIT_PRESETS[self.limits.value], self.scheduler.text().strip()

        def work(progress: Progress) -> Any:
            from napari_sperm.batch.running import run_batch

            return run_batch(sources[0], output, settings, limits, scheduler, progress)

        def finish(batch: Any) -> None:
            failures = batch.study.failures[:_SHOWN_FAILURES]
            self.note.say(batch.describe(), [*batch.warnings, *map(str, failures)])

        self.note.say()
        self.runner.start(work, finish)

    def _open_report(self) -> None:
        output = chosen_path(self.output)
        if output is None or not (output / "study.html").exists():
            raise InputError("There is no report yet. Run the batch first.")
        open_in_browser(output / "study.html")
