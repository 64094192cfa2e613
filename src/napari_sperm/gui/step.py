"""The base of the steps: a column of controls, a job runner and a note."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qtpy.QtWidgets import QFileDialog, QPushButton, QVBoxLayout, QWidget

from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Note, row_of
from napari_sperm.gui.jobs import JobRunner
from napari_sperm.gui.workspace import Workspace

PRESET_FILES = "Presets (*.json)"


class Step(QWidget):
    title = ""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.runner, self.note = JobRunner(), Note()
        self.buttons: dict[str, Any] = {}
        QVBoxLayout(self).setContentsMargins(8, 2, 2, 6)
        self.build()
        self.refresh()
        workspace.changed.connect(self._refresh_if_shown)

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Show the workspace's present state."""

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: Any) -> None:
        self.refresh()
        super().showEvent(event)

    def add(self, *widgets: Any) -> None:
        for widget in widgets:
            self.layout().addWidget(widget)

    def guarded(self, action: Callable[[], Any]) -> Callable[..., None]:
        """Return a slot that shows the action's failure as a message."""

        def slot(*_: Any) -> None:
            if not self.runner.is_busy:
                self.runner.note.say()
            with self.runner.reporting():
                action()

        return slot

    def button(self, text: str, tooltip: str, action: Callable[[], Any]) -> Any:
        button = self.buttons[text] = QPushButton(text)
        button.setToolTip(tooltip)
        button.clicked.connect(self.guarded(action))
        return button

    def button_row(self, *buttons: tuple[str, str, Callable[[], Any]]) -> Any:
        return row_of(*(self.button(*button) for button in buttons))

    def require_idle(self) -> None:
        if self.runner.is_busy or self.workspace.recalibrator.is_busy:
            raise InputError("The last change is still being worked out. Try again in a moment.")

    def ask_to_open(self, title: str, kinds: str) -> Path | None:
        name = QFileDialog.getOpenFileName(self, title, "", kinds)[0]
        return Path(name) if name else None

    def ask_to_save(self, title: str, name: str, kinds: str) -> Path | None:
        path = QFileDialog.getSaveFileName(self, title, name, kinds)[0]
        return Path(path) if path else None

    def ask_for_folder(self, title: str) -> Path | None:
        name = QFileDialog.getExistingDirectory(self, title)
        return Path(name) if name else None
