"""Small Qt pieces that the steps share."""

import html
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from qtpy.QtCore import QEvent, QObject, Qt, QUrl
from qtpy.QtGui import QDesktopServices, QIcon, QPixmap
from qtpy.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget
from superqt import QCollapsible

_ANY_HEIGHT_PX = 100_000
_WARNING_STYLE, _ERROR_STYLE = "color:#bd7a00", "color:#e5484d"


class Note(QLabel):
    """Figures, warnings and errors. They may hold users' text, so all of it is escaped."""

    def __init__(self, *lines: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setMinimumWidth(1)  # or a long path would widen the panel
        self.say(lines)

    def say(self, lines: Iterable[str] = (), warnings: Iterable[str] = (), error: str = "") -> None:
        texts = [*((text, "") for text in lines), *((text, _WARNING_STYLE) for text in warnings)]
        texts += [(error, _ERROR_STYLE)] * bool(error)
        self.error, self.plain_text = error, "\n".join(text for text, _ in texts)
        self.setText(
            "".join(
                f'<div style="white-space:pre-wrap;{style}">{html.escape(text)}</div>'
                for text, style in texts
            )
        )
        if self.parent() or not texts:  # shown without a parent, it would open as a window
            self.setVisible(bool(texts))
        self._fit_height()

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _fit_height(self) -> None:
        """Qt counts a wrapped label as fewer lines, and squeezes what lies below it."""
        self.setMinimumHeight(0)
        if self.isVisible():
            self.setMinimumHeight(max(0, self.heightForWidth(self.width())))


class _WheelGuard(QObject):
    def eventFilter(self, watched: Any, event: Any) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False


def tame_combo_box(box: Any) -> None:
    """Keep scrolling the panel from changing a choice, and a long name from widening the panel."""
    box.installEventFilter(_WheelGuard(box))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)


class Choice(QComboBox):
    """A list of objects, held by reference."""

    def __init__(self, tooltip: str, names: Sequence[str] = ()) -> None:
        super().__init__()
        self.setToolTip(tooltip)
        tame_combo_box(self)
        self.offer([(name, name) for name in names])

    def offer(self, items: Sequence[tuple[str, Any]], chosen: Any = None) -> None:
        self._values = [value for _, value in items]
        if [self.itemText(index) for index in range(self.count())] != [name for name, _ in items]:
            self.clear()
            self.addItems([name for name, _ in items])
        self.value = chosen

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    @value.setter
    def value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


def row_of(*widgets: Any) -> Any:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return row


class _Section(QCollapsible):
    """A folded section is hidden, so that it neither redraws nor takes clicks meant for others."""

    def expand(self, animate: bool = True) -> None:
        super().expand(animate=False)
        self.content().setMaximumHeight(_ANY_HEIGHT_PX)
        self.content().show()
        self.setText(f"▾ {self.text()[2:]}")

    def collapse(self, animate: bool = True) -> None:
        super().collapse(animate=False)
        self.content().hide()
        self.setText(f"▸ {self.text()[2:]}")

    def eventFilter(self, watched: Any, event: Any) -> bool:
        return False  # superqt would fix the height again, but notes grow


def _no_icon() -> Any:
    """superqt's own arrows stay black in napari's dark theme."""
    pixmap = QPixmap(1, 1)
    pixmap.fill(Qt.GlobalColor.transparent)
    return QIcon(pixmap)


def folded(title: str, content: Any) -> Any:
    section = _Section(f"  {title}", expandedIcon=_no_icon(), collapsedIcon=_no_icon())
    section.addWidget(content)
    section.collapse()
    section.setSizePolicy(QWidget().sizePolicy())
    for layout in section.layout(), section.content().layout():
        layout.setContentsMargins(0, 0, 0, 0)
    return section


def open_in_browser(page: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(page.resolve())))
