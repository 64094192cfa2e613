"""Evaluate a table's scores against its truth."""

from typing import Any

from qtpy.QtCore import Qt
from qtpy.QtGui import QPixmap
from qtpy.QtWidgets import QLabel

from napari_sperm.describing import describe_evaluation
from napari_sperm.errors import InputError
from napari_sperm.evaluation.settings import EvaluationSettings
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.forms import Rows, SettingsForm, chosen_path, path_box
from napari_sperm.gui.step import Step
from napari_sperm.progress import Progress


class EvaluatingStep(Step):
    title = "Evaluate"

    def build(self) -> None:
        rows = Rows()
        self.table = rows.add(
            "Table", path_box("A CSV file with a row for each cell or sample.", "r")
        )
        self.output = rows.add(
            "Output folder", path_box("Where the figures and plots are written.")
        )
        self.form = SettingsForm(EvaluationSettings, "Baseline and agreement")
        self.plots, self.picture = Choice("The plot to show."), QLabel()
        self.plots.activated.connect(self._show_plot)
        self.plots.hide()
        self.picture.setMinimumWidth(1)
        run = self.button(
            "Evaluate", "ROC, precision and recall, calibration and decision curves.", self.run
        )
        self.add(rows, self.form, run, self.runner, self.note, self.plots, self.picture)

    def run(self) -> None:
        table, output = chosen_path(self.table), chosen_path(self.output)
        if table is None or output is None:
            raise InputError("Choose a table, and a folder for the output.")
        settings = self.form.settings()

        def work(progress: Progress) -> Any:
            from napari_sperm.evaluation.table import PLOT_FILES, evaluate

            figures = evaluate(table, output, settings, progress)
            return figures, [output / name for name in PLOT_FILES if (output / name).exists()]

        def finish(result: Any) -> None:
            self.note.say(describe_evaluation(result[0]))
            self.plots.offer([(path.stem, path) for path in result[1]])
            self.plots.show()
            self._show_plot()

        self.runner.start(work, finish)

    def _show_plot(self) -> None:
        smooth = Qt.TransformationMode.SmoothTransformation
        self.picture.setPixmap(
            QPixmap(str(self.plots.value)).scaledToWidth(self.width() - 12, smooth)
        )
