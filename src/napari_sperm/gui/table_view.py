"""A sortable view of a DataFrame, whose rows are known by a key."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from qtpy.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, Qt, Signal
from qtpy.QtWidgets import QAbstractItemView, QTableView


class _Model(QAbstractTableModel):
    table = pd.DataFrame()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.table)

    def columnCount(self, parent: Any = None) -> int:
        return self.table.shape[1]

    def data(self, index: Any, role: Any = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        value = self.table.iat[index.row(), index.column()]
        return "" if pd.isna(value) else f"{value:.4g}" if isinstance(value, float) else str(value)

    def headerData(
        self, section: int, orientation: Any, role: Any = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        is_title = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.table.columns[section] if is_title and section < self.columnCount() else None


class TableView(QTableView):
    """Rows are named by the DataFrame's index, so a selection survives sorting and new data."""

    picked = Signal()  # by the user

    def __init__(self, tooltip: str) -> None:
        super().__init__()
        self._model, self._is_quiet = _Model(self), False
        self._order: tuple[str, bool] | None = None
        self.setModel(self._model)
        self.setToolTip(tooltip)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setFixedHeight(170)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(20)
        header = self.horizontalHeader()
        header.setDefaultSectionSize(92)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._on_sorted)
        header.sectionPressed.disconnect()  # which would select the whole column
        self.selectionModel().selectionChanged.connect(self._on_selection)

    @property
    def table(self) -> pd.DataFrame:
        return self._model.table

    @property
    def selected(self) -> list[Any]:
        return list(self.table.index[sorted({index.row() for index in self.selectedIndexes()})])

    def set_table(self, table: pd.DataFrame, keep_selection: bool = True) -> None:
        selected, table = self.selected if keep_selection else [], pd.DataFrame(table)
        if self._order and self._order[0] in table:
            column = table[self._order[0]].reset_index(drop=True)
            table = table.iloc[column.sort_values(ascending=self._order[1], kind="stable").index]
        self._model.beginResetModel()
        self._model.table = table
        self._model.endResetModel()
        self.select(selected)

    def select(self, keys: Collection[Any]) -> None:
        selection, rows = QItemSelection(), np.flatnonzero(self.table.index.isin(list(keys)))
        for row in rows.tolist():
            selection.select(
                self._model.index(row, 0), self._model.index(row, self.table.shape[1] - 1)
            )
        self._is_quiet = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._is_quiet = False
        if rows.size:
            self.scrollTo(self._model.index(int(rows[0]), max(0, self.columnAt(0))))

    def _on_sorted(self, column: int, order: Any) -> None:
        if 0 <= column < self.table.shape[1]:
            self._order = self.table.columns[column], order == Qt.SortOrder.AscendingOrder
            self.set_table(self.table)

    def _on_selection(self) -> None:
        if not self._is_quiet:
            self.picked.emit()
