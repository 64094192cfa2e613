"""Keep a copy of unsaved corrections, so that they outlive a crash or a closed window."""

import json
import logging
import shutil
import uuid
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from qtpy.QtCore import QObject, QTimer, Signal
from qtpy.QtWidgets import QApplication

from napari_sperm.errors import explain
from napari_sperm.gui.result import Result
from napari_sperm.gui.saving import saving
from napari_sperm.io.results import results_folders
from napari_sperm.io.saving import Receipt
from napari_sperm.progress import Progress, silent
from napari_sperm.user_folders import user_folder

_DELAY_MS = 500
_ORIGIN_FILE = "origin.json"
_WRITER = ThreadPoolExecutor(1)  # Python waits for it before it exits


class Recovery(QObject):
    """Each result has a place of its own, which holds one ordinary results folder."""

    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._places: weakref.WeakKeyDictionary[Result, Path] = weakref.WeakKeyDictionary()
        self._receipts: dict[Path, Receipt] = {}  # only the writer's thread touches them
        self._due: list[Result] = []
        self._writing: Future[None] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._keep_if_idle)
        if application := QApplication.instance():
            application.aboutToQuit.connect(self.keep_now)

    def keep_soon(self, result: Result) -> None:
        self._due += [result] * (result not in self._due)
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)

    def _keep_if_idle(self) -> None:
        if self._writing and not self._writing.done():
            self._timer.start(_DELAY_MS)
        else:
            self.keep_now()

    def keep_now(self) -> None:
        due, self._due = self._due, []
        for result in due:
            has_edits = result.is_corrected or result.field.sample or result in self._places
            if has_edits and not result.is_saved:
                place = self._places.setdefault(result, user_folder("unsaved") / uuid.uuid4().hex)
                work = saving([result], place, self._receipts)[0]
                self._writing = _WRITER.submit(self._write, work, place, result.receipt)

    def _write(
        self, work: Callable[[Progress], list[Receipt]], place: Path, origin: Receipt | None
    ) -> None:
        try:
            (self._receipts[place],) = work(silent)
            if origin:
                (partial := place / f".{_ORIGIN_FILE}").write_text(
                    json.dumps([str(origin.folder), origin.hashes])
                )
                partial.replace(place / _ORIGIN_FILE)
        except Exception as error:
            logging.getLogger(__name__).warning("No recovery copy: %s", explain(error))
            self.failed.emit(explain(error))

    def release(self, result: Result) -> None:
        """Drop the copy of a result that has been saved."""
        if result.is_saved and (place := self._places.pop(result, None)):
            self.discard(place)

    def discard(self, place: Path) -> Future[None]:
        return _WRITER.submit(shutil.rmtree, place, ignore_errors=True)

    def adopt(self, result: Result, folder: Path) -> None:
        """Take a result that was opened from its copy as unsaved, and as of its first folder."""
        place = self._places[result] = folder.parent
        if result.receipt:
            self._receipts[place] = result.receipt
        result.receipt, result.is_saved = None, False
        if (place / _ORIGIN_FILE).exists():
            origin, hashes = json.loads((place / _ORIGIN_FILE).read_bytes())
            result.receipt = Receipt(Path(origin), tuple(hashes))

    def left_behind(self, open_results: Sequence[Result]) -> list[Path]:
        """Return the copies of results that are not open here, the latest first."""
        in_use = {self._places.get(result) for result in open_results}
        places = [place for place in user_folder("unsaved").glob("*/") if place not in in_use]
        folders = [folder for place in places for folder in results_folders(place)]
        return sorted(folders, key=lambda folder: -folder.stat().st_mtime)
