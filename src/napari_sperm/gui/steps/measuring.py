"""Measure and classify the cells of the selected masks."""

from typing import Any

import pandas as pd

from napari_sperm.describing import describe_morphology
from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.forms import SettingsForm
from napari_sperm.gui.layers import heat_layer
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.step import PRESET_FILES, Step
from napari_sperm.gui.table_view import TableView
from napari_sperm.morphology.heat_maps import heat_map
from napari_sperm.morphology.settings import CRITERIA_PRESETS, CriteriaSettings, MorphologySettings
from napari_sperm.profiles import with_channels
from napari_sperm.segmentation.masks import empty_stack

_FIRST_COLUMNS = (
    "label", "frame", "head_class", "p_normal", "dna_call", "p_fragmented", "rules_failed",
    "excluded_because",
)  # fmt: skip


class MeasuringStep(Step):
    title = "Measure morphology"

    def build(self) -> None:
        self._shown: tuple[MaskResult | None, int] = None, -1
        self.form = SettingsForm(MorphologySettings, "Strict criteria and model")
        self.preset = Choice("Fill in the limits of a built-in preset.", list(CRITERIA_PRESETS))
        self.preset.activated.connect(lambda: self._use(CRITERIA_PRESETS[self.preset.value]))
        self.form.add_advanced(self.preset)
        self.form.add_advanced(
            self.button_row(
                ("Load preset…", "Read saved limits.", self._load_preset),
                ("Save preset…", "Keep these limits, for example for a stain.", self._save_preset),
            )
        )
        run = self.button_row(
            ("Measure", "Give each cell of the selected Labels layer a point.", self.run),
            ("Heat map", "Show by Grad-CAM what the classifier went by.", self._show_heat_map),
        )
        self.table = TableView("Click a row to see its cell, or a cell to find its row.")
        self.table.picked.connect(self._go_to_selected)
        self.workspace.clicked.connect(self._on_click)
        self.workspace.profile_chosen.connect(self._show_profile)
        self.form.edited.connect(self.guarded(self._offer_criteria))
        self._show_profile()
        self.add(self.form, run, self.runner, self.note, self.table)

    def run(self) -> None:
        result = self.workspace.require_masks()
        settings = with_channels(self.form.settings(), result.field.profile, result.image)
        self.runner.start(*result.measuring(settings), lambda: result in self.workspace.results)

    def _show_heat_map(self) -> None:
        self.require_idle()
        result = self.workspace.require_masks()
        if result.cells is None or result.cells["p_normal"].isna().all():
            raise InputError("A heat map needs classified cells. Measure first.")
        image, masks, frame, settings = (
            result.image,
            result.corrected.frozen(),
            result.frame,
            result.settings,
        )

        def finish(heat: Any) -> None:
            if len(masks.labels.shape) == 3:
                stack = empty_stack(masks.labels.shape, heat.dtype)
                stack[frame], heat = heat, stack
            result.show("heat map", heat_layer(heat, 1))

        self.runner.start(
            lambda progress: heat_map(image, masks, frame, settings, progress),
            finish,
            lambda: result in self.workspace.results,
        )

    def _use(self, criteria: CriteriaSettings) -> None:
        self.form.set_values(criteria.model_dump())
        self.workspace.presets["criteria"] = criteria

    def _offer_criteria(self) -> None:
        self.workspace.presets["criteria"] = self.form.settings().criteria

    def _show_profile(self) -> None:
        if profile := self.workspace.profile:
            self._use(profile.criteria)

    def _load_preset(self) -> None:
        if path := self.ask_to_open("Load a preset", PRESET_FILES):
            self._use(CriteriaSettings.load(path))

    def _save_preset(self) -> None:
        criteria = self.form.settings().criteria
        if path := self.ask_to_save("Save a preset", "criteria.json", PRESET_FILES):
            criteria.save(path)

    def _go_to_selected(self) -> None:
        result, selected = self._shown[0], self.table.selected
        if result and len(selected) == 1:
            result.go_to(
                self.table.table.filter(["frame", "y_px", "x_px"]).loc[selected[0]].to_numpy()
            )

    def _on_click(self, world: Any, has_shift: bool) -> None:
        result = self._shown[0]
        if result and result in self.workspace.results and self.isVisible():
            self.table.select(
                [(result.frame, result.layers["labels"].get_value(world, world=True))]
            )

    def refresh(self) -> None:
        result = self.workspace.current(MaskResult)
        earlier, self._shown = self._shown, (result, result.version if result else 0)
        if earlier == self._shown:
            return
        cells = result.cells if result else None
        self.table.setVisible(cells is not None)
        if result is None or cells is None:
            self.note.say(error=result.problem if result else "")
            return
        first = [name for name in _FIRST_COLUMNS if name in cells]
        table = cells[first + list(cells.columns.drop(first))].dropna(axis=1, how="all")
        keys = pd.MultiIndex.from_arrays([cells.get("frame", 0 * cells["label"]), cells["label"]])
        self.table.set_table(table.set_axis(keys), result is earlier[0])
        self.note.say(*describe_morphology(cells))
