"""Aligned heads, the least certain first, in which keys set the class."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from qtpy.QtCore import QAbstractListModel, QSize, Qt
from qtpy.QtGui import QImage, QPixmap
from qtpy.QtWidgets import QAbstractItemView, QListView

from napari_sperm.dna.scoring import call_dna_by_hand
from napari_sperm.errors import InputError
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.step import Step
from napari_sperm.models.layout import CROP_PX
from napari_sperm.morphology.calls import classify_by_hand
from napari_sperm.morphology.crops import cell_regions, shown_crop

_CLASS_KEYS = {"N": "normal", "T": "tapered", "P": "pyriform", "A": "amorphous", "X": "non-sperm"}
_DNA_KEYS = {"+": "positive", "-": "negative"}
_DNA_SIGNS = {"positive": " +", "negative": " −"}
_PAGE_CELLS = 24  # pictures are cut out as they scroll into view, this many at a time


class _Heads(QAbstractListModel):
    result: MaskResult | None = None
    cells = pd.DataFrame()

    def show_cells(self, result: MaskResult | None, cells: pd.DataFrame, same_masks: bool) -> None:
        self.beginResetModel()
        self.result, self.cells = result, cells
        self._pictures: dict[int, Any] = self._pictures if same_masks else {}
        self.endResetModel()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.cells)

    def data(self, index: Any, role: Any = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DecorationRole:
            return self._picture(index.row())
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        cell = self.cells.iloc[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"Cell {cell['label']}. Fails: {cell['rules_failed'] or 'no rule'}."
        name = cell["manual_class"] or ("non-sperm" if cell["excluded"] else cell["head_class"])
        sureness = (
            "by hand" if cell["manual_class"] else f"p {cell['p_normal']:.2f}" if name else ""
        )
        return f"{name or cell['label']}\n{sureness}{_DNA_SIGNS.get(cell.get('dna_call'), '')}"

    def _picture(self, row: int) -> Any:
        result, key = self.result, self.cells.index[row]
        if key not in self._pictures and result and result.field.has_image:
            page, channel = self.cells.iloc[row : row + _PAGE_CELLS], result.settings.channel
            for number, picture, region in cell_regions(result.image, result.masks, page, channel):
                self._pictures[number] = _pixmap(picture, region)
        return self._pictures.get(key)


def _pixmap(picture: np.ndarray, region: Any) -> Any:
    pixels, size = shown_crop(picture, region).tobytes(), (CROP_PX, CROP_PX)
    return QPixmap.fromImage(QImage(pixels, *size, 3 * CROP_PX, QImage.Format.Format_RGB888).copy())


class _View(QListView):
    on_key: Callable[[str], bool]

    def keyPressEvent(self, event: Any) -> None:
        if not self.on_key(event.text().upper()):
            super().keyPressEvent(event)


class GalleryStep(Step):
    title = "Classify by hand"

    def build(self) -> None:
        self._shown: tuple[MaskResult | None, int, int] = None, -1, -1
        self.heads, self.view = _Heads(self), _View()
        self.view.on_key = self._on_key
        self.view.setModel(self.heads)
        self.view.setViewMode(QListView.ViewMode.IconMode)
        self.view.setResizeMode(QListView.ResizeMode.Adjust)
        self.view.setMovement(QListView.Movement.Static)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.view.setUniformItemSizes(True)
        self.view.setFixedHeight(290)
        self.view.setGridSize(QSize(CROP_PX + 6, CROP_PX + 40))
        self.view.clicked.connect(self._go_to)
        self.view.setToolTip("The least certain heads come first. Select some, and press a key.")
        purposes = (
            _CLASS_KEYS | {k: f"DNA {n}" for k, n in _DNA_KEYS.items()} | {"0": "as it was before"}
        )
        calls = self.button_row(
            *((k, f"Call it {p}.", partial(self._call, k)) for k, p in purposes.items())
        )
        for button in self.buttons.values():
            button.setMinimumWidth(24)
        self.add(self.note, self.view, calls, self.runner)

    def _on_key(self, key: str) -> bool:
        if key in self.buttons:
            self.buttons[key].click()
        return key in self.buttons

    def _call(self, key: str) -> None:
        result, places = self.heads.result, sorted(i.row() for i in self.view.selectedIndexes())
        if result is None or result.cells is None or not places:
            raise InputError("Select a head in the gallery first.")
        cells, rows = result.cells, self.heads.cells.index[places]
        if key in _DNA_KEYS and "dna_call" not in cells:
            raise InputError("These cells have no DNA calls yet. Score them first.")
        if key not in _DNA_KEYS:
            cells = classify_by_hand(cells, rows, _CLASS_KEYS.get(key, ""))
        if key not in _CLASS_KEYS and "dna_call" in cells:
            cells = call_dna_by_hand(cells, rows, _DNA_KEYS.get(key, ""))
        result.set_cells(cells)
        self.view.setCurrentIndex(self.heads.index(min(places[-1] + 1, self.heads.rowCount() - 1)))

    def _go_to(self, index: Any) -> None:
        if self.heads.result:
            places = self.heads.cells.filter(["frame", "y_px", "x_px"])
            self.heads.result.go_to(places.iloc[index.row()].to_numpy())

    def refresh(self) -> None:
        result, earlier = self.workspace.current(MaskResult), self._shown
        self._shown = (result, len(result.edit_log), result.version) if result else (None, 0, 0)
        if earlier == self._shown:
            return
        cells = result.cells if result else None
        if cells is None:
            self.heads.show_cells(None, pd.DataFrame(), False)
            self.note.say(["Measure some cells first."])
            return
        order = (cells["p_normal"][~cells["cut_by_border"]] - 0.5).abs().sort_values(kind="stable")
        self.heads.show_cells(
            result, pd.DataFrame(cells.loc[order.index]), earlier[:2] == self._shown[:2]
        )
        keys = ", ".join(f"{key} {name}" for key, name in _CLASS_KEYS.items())
        self.note.say([f"{keys}, 0 undo. {(cells['manual_class'] != '').sum()} classed by hand."])
