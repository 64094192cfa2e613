"""Score a DNA stain, or predict it with a model of the user's."""

from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.describing import describe_dna
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.dna.prediction import HOW_TO_TRAIN
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.dna.stain import StainedField
from napari_sperm.dna.training_set import add_to_training_set
from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice, folded
from napari_sperm.gui.dna_samples import sample_of
from napari_sperm.gui.forms import Rows, SettingsForm, chosen_path, path_box, text_box
from napari_sperm.gui.layers import CALL_COLOURS
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.plot_view import PlotView
from napari_sperm.gui.samples import set_sample
from napari_sperm.gui.step import Step
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.profiles import with_channels
from napari_sperm.progress import Progress
from napari_sperm.samples.settings import SampleDetails
from napari_sperm.segmentation.heads import segment


class DnaStep(Step):
    title = "Score DNA"

    def build(self) -> None:
        self._shown: tuple[MaskResult | None, int] = None, -1
        self._line: Any = None
        self._field: Any = None
        self._details: SampleDetails | None = None
        self.form = SettingsForm(DnaSettings, "Channels")
        self.form.controls["threshold"].native.editingFinished.connect(
            self.guarded(self._use_threshold)
        )
        self.form.edited.connect(self.guarded(self._offer_channels))
        rows, stain_free = Rows(), Rows()
        self.pair = rows.add(
            "Fluorescence", Choice("Choose it if it is a file or a layer of its own.")
        )
        self.role = rows.add(
            "This field is a", Choice("Controls set the threshold of every sample.")
        )
        self.role.offer(
            [("sample", None), ("negative control", "negative"), ("positive control", "positive")]
        )
        self.sample = text_box("Fields with the same code are pooled, and share a threshold.")
        rows.add("Sample code", self.sample)
        self.training_set = stain_free.add(
            "Training set", path_box("A folder that collects scored cells.")
        )
        stain_free.add(
            "",
            self.button("Add these cells", "Add this field's scored cells to it.", self._collect),
        )
        self.model = stain_free.add("Model folder", path_box("A DNA model that you trained."))
        stain_free.add(
            "", self.button("Predict", "Predict each cell's call, with no stain.", self.predict)
        )
        self.plot = PlotView("The sample's readings. Drag the line to set the threshold.")
        score = self.button(
            "Score", "Read each head's stain. With no masks yet, segment first.", self.run
        )
        self.add(self.form, rows, score, self.runner, self.note, self.plot)
        self.add(folded("Predict without a stain", stain_free))

    def run(self) -> None:
        field, settings, other = (
            self.workspace.require_field(),
            self.form.settings(),
            self.pair.value,
        )
        image, pair = field.recording, other.recording if other else None
        has_masks = self.workspace.foreign_labels is not None or self.workspace.current(MaskResult)
        known = self.workspace.require_masks() if has_masks else None
        settings = with_channels(settings, field.profile, image)
        entered = {"control": self.role.value, "code": self.sample.text()}
        set_sample(
            self.workspace, field, SampleDetails(**dict(field.sample or SampleDetails()) | entered)
        )

        def prepare(progress: Progress) -> tuple[StainedField, MaskResult]:
            stain = StainedField(image, pair, settings)
            return stain, known or MaskResult(field, segment(stain.cell_image, None, progress))

        def read(prepared: tuple[StainedField, MaskResult]) -> None:
            stain, result = prepared
            if known is None:
                self.workspace.add_result(result)
            work, take = result.measuring(result.settings, stain)

            def finish(cells: pd.DataFrame) -> None:
                result.pair, result.fixed_threshold = (
                    pair.source if pair else None,
                    settings.threshold,
                )
                self._show_registered(result, stain)
                take(cells)

            self.runner.start(work, finish, lambda: result in self.workspace.results)

        self.runner.start(prepare, read, lambda: field in self.workspace.fields)

    def _offer_channels(self) -> None:
        self.workspace.offer_channels(self.form.settings())

    def _show_registered(self, result: MaskResult, stain: StainedField) -> None:
        for role in stain.moved_roles:
            picture = stain.pictures[role]
            low = float(np.nanmedian(picture[::4, ::4]))
            limits = low, max(float(np.nanmax(picture)), low + 1)
            options = {
                "colormap": role,
                "blending": "additive",
                "contrast_limits": limits,
                "rgb": False,
            }
            result.show(f"{role} in register", (np.nan_to_num(picture), options, "image"))

    def predict(self) -> None:
        if (model := chosen_path(self.model)) is None:
            raise InputError(HOW_TO_TRAIN)
        result = self.workspace.require_masks()
        work, finish = result.measuring(result.settings, model)
        self.runner.start(work, finish, lambda: result in self.workspace.results)

    def _collect(self) -> None:
        self.require_idle()
        result, folder, donor = (
            self.workspace.require_masks(),
            chosen_path(self.training_set),
            self.sample.text(),
        )
        donor = (result.field.sample and result.field.sample.donor) or donor
        if folder is None or result.cells is None:
            raise InputError("Score the field, and choose a folder for the training set.")
        image, masks, cells = result.image, result.corrected.frozen(), result.cells
        self.runner.start(
            lambda _: add_to_training_set(folder, image, masks, cells, donor),
            lambda n_cells: self.runner.note.say(
                [f"Added {n_cells} cells. Train on them under Train."]
            ),
        )

    def _use_threshold(self) -> None:
        result, threshold = self.workspace.current(MaskResult), self.form.settings().threshold
        if (
            result
            and result.stain
            and result.cells is not None
            and threshold != result.fixed_threshold
        ):
            result.fixed_threshold = threshold
            result.set_cells(result.cells)

    def _on_drag(self, event: Any) -> None:
        if event.button != 1 or event.xdata is None or event.xdata <= 0:
            return
        if event.name == "button_release_event":
            self.form.set_values({"threshold": float(f"{event.xdata:.4g}")})
            self.guarded(self._use_threshold)()
        else:
            self._line.set_xdata([event.xdata] * 2)
            self.plot.canvas.draw_idle()

    def refresh(self) -> None:
        field, result = self.workspace.field, self.workspace.current(MaskResult)
        others = [(other.name, other) for other in self.workspace.fields if other is not field]
        self.pair.offer(
            [("in this image", None), *others], self.pair.value if field is self._field else None
        )
        if field is not self._field:  # the last field's entries must not slip into this one
            self._field, self._details = field, None
            entered = result and result.fixed_threshold
            self.form.set_values({"threshold": entered if isinstance(entered, float) else None})
        if (details := (field and field.sample) or SampleDetails()) != self._details:
            self._details, self.role.value = details, details.control
            self.sample.setText(details.code)
        earlier, self._shown = self._shown, (result, result.version if result else 0)
        if earlier == self._shown:
            return
        cells = result.cells if result else None
        if result is None or cells is None or "p_fragmented" not in cells:
            self.note.say(error=result.problem if result else "")
            self.plot.hide()
            return
        (lines, warnings), scoring = describe_dna(cells), cells.attrs["dna"]
        tables: list[Any] = [member.cells for member in sample_of(result, self.workspace.results)]
        if len(tables) > 1:
            lines += [f"The sample, of {len(tables)} fields:", *describe_dna(*tables)[0][1:2]]
        self.note.say(lines, warnings)
        if scoring["source"] == "measured":
            self._draw_histogram(
                tables, ASSAYS[scoring["settings"]["assay"]].column, scoring["threshold"]
            )
        else:
            self.plot.hide()

    def _draw_histogram(
        self, tables: list[pd.DataFrame], column: str, threshold: float | None
    ) -> None:
        is_new, readings = (
            self.plot.canvas is None,
            pd.concat(map(counted_cells, tables))[column].dropna(),
        )
        (axes,) = self.plot.new_axes(self.workspace.viewer.theme)
        axes.hist(readings, 40, histtype="stepfilled", color=CALL_COLOURS["negative"])
        axes.set(xlabel=column.replace("_", " "), ylabel="Cells")
        self._line = axes.axvline(threshold or np.nan, color=CALL_COLOURS["positive"])
        for name in ("button_press_event", "motion_notify_event", "button_release_event") * is_new:
            self.plot.canvas.mpl_connect(name, self._on_drag)
