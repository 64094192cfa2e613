"""Say which sample a field is of, and see the sample's pooled figures."""

from typing import Any

from qtpy.QtWidgets import QProgressBar

from napari_sperm.gui.fields import Field
from napari_sperm.gui.forms import SettingsForm
from napari_sperm.gui.samples import sample_results, set_sample
from napari_sperm.gui.step import Step
from napari_sperm.motility.totals import ENOUGH_CELLS
from napari_sperm.samples.describing import describe_progress, describe_sample
from napari_sperm.samples.pooling import pool_sample
from napari_sperm.samples.settings import ReferenceLimits, SampleDetails


class SampleStep(Step):
    title = "Sample"

    def build(self) -> None:
        self._field: Field | None = None
        self._shown: tuple[Any, ...] = ()
        self.bars: list[Any] = []
        self.form = SettingsForm(SampleDetails, "Donor, group and blood counts", "Clear")
        self.form.edited.connect(self.guarded(self._apply))
        self.add(self.form, self.runner, self.note)

    def _apply(self) -> None:
        if self._field in self.workspace.fields and self._field is not None:
            set_sample(self.workspace, self._field, self.form.settings())

    def refresh(self) -> None:
        field = self._field = self.workspace.field
        details = (field and field.sample) or SampleDetails()
        versions = [(id(result), result.version) for result in self.workspace.results]
        earlier, self._shown = self._shown, (field, details, versions)
        if earlier == self._shown:
            return
        if earlier[:2] != self._shown[:2]:
            self.form.set_values(details.model_dump())
        self.form.setEnabled(field is not None)
        fields = sample_results(self.workspace, field) if field else {}
        while self.bars:
            self.bars.pop().setParent(None)
        if not fields:
            self.note.say(["Give each open field its sample's code, and their results are pooled."])
            return
        sample = pool_sample(fields)
        for part in sample.parts:
            self.bars.append(bar := QProgressBar())
            bar.setToolTip(f"WHO asks for about {ENOUGH_CELLS} cells in each replicate.")
            bar.setRange(0, ENOUGH_CELLS)
            bar.setValue(min(part.n_cells, ENOUGH_CELLS))
            bar.setFormat(describe_progress(part))
            self.layout().insertWidget(self.layout().indexOf(self.note), bar)
        self.note.say(*describe_sample(sample, ReferenceLimits()))
