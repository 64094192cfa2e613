"""Correct masks with one click each."""

from functools import partial
from typing import Any

from napari_sperm.gui.controls import Note
from napari_sperm.gui.mask_tools import TOOLS, use_tool
from napari_sperm.gui.step import Step


class CorrectingStep(Step):
    title = "Correct masks"

    def build(self) -> None:
        tools = self.button_row(
            *(
                (
                    tool,
                    f"{purpose} Click it, or point at it and press {key}.",
                    partial(self._choose, tool),
                )
                for tool, (key, purpose) in TOOLS.items()
            )
        )
        for tool in TOOLS:
            self.buttons[tool].setCheckable(True)
        more = self.button_row(
            ("Paint new", "Take the brush, with a label that no cell has had.", self._paint_new),
            (
                "Undo",
                "Take back the last edit, of a tool or of the brush.",
                lambda: self._layer().undo(),
            ),
            ("Redo", "Make it again.", lambda: self._layer().redo()),
        )
        self.workspace.clicked.connect(self._on_click)
        hint = Note("Choose a tool and click cells, or use napari's brush, eraser and fill.")
        self.add(hint, tools, more, self.runner)

    def _layer(self) -> Any:
        layer = self.workspace.require_masks().layers["labels"]
        self.workspace.viewer.layers.selection.active = layer
        return layer

    def _choose(self, tool: str | None) -> None:
        for other in TOOLS.keys() - {tool}:
            self.buttons[other].setChecked(False)
        self._layer().mode = "pan_zoom"

    def _paint_new(self) -> None:
        self._choose(None)
        result, layer = self.workspace.require_masks(), self._layer()
        layer.selected_label, layer.mode = result.corrected.next_label(result.frame), "paint"

    def _on_click(self, world: Any, has_shift: bool) -> None:
        tool = next((tool for tool in TOOLS if self.buttons[tool].isChecked()), None)
        is_brushing = (
            getattr(self.workspace.viewer.layers.selection.active, "mode", "") != "pan_zoom"
        )
        if tool and self.isVisible() and not is_brushing:
            self.guarded(lambda: use_tool(self.workspace.require_masks(), tool, world))()
