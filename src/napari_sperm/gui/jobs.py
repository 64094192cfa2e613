"""The one job runner: long work in a thread, with progress, cancelling and plain errors."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from qtpy.QtCore import QTimer
from qtpy.QtWidgets import QApplication, QProgressBar, QPushButton, QVBoxLayout, QWidget

from napari_sperm.errors import EXPECTED_ERRORS, Cancelled, explain
from napari_sperm.gui.controls import Note, row_of
from napari_sperm.progress import Progress

_POLL_MS = 5
_REDRAW_S = 0.4  # a bar redraws the whole window at once, which takes time from the job


class _Job(threading.Thread):
    """The work never touches Qt: the window looks at this object now and then."""

    def __init__(self, work: Callable[[Progress], Any]) -> None:
        super().__init__(name="napari-sperm job")
        self._work = work
        self.latest, self.is_cancelled = ("Starting", 0.0), False
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self._report)
        except Exception as error:
            self.error = error

    def _report(self, step: str, share_done: float) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.latest = step, share_done

    def cancel(self) -> None:
        self.is_cancelled = True


class JobRunner(QWidget):
    """Runs one job at a time, and shows its progress or its error.

    One that is in no panel stays hidden, and needs `on_error` to show its errors.
    """

    def __init__(self, on_error: Callable[[str], Any] | None = None) -> None:
        super().__init__()
        self._on_error = on_error
        self._job: _Job | None = None
        self._next: tuple[Any, ...] | None = None
        self._bar, self.cancel_button, self.note = QProgressBar(), QPushButton("Cancel"), Note()
        self._bar.setRange(0, 100)
        self.cancel_button.setToolTip("Stop this work. A training can be resumed.")
        self.cancel_button.clicked.connect(self.cancel)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        self._busy_row, column = row_of(self._bar, self.cancel_button), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._busy_row)
        column.addWidget(self.note)
        self._busy_row.hide()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Callable[[Progress], Any],
        finish: Callable[[Any], None],
        is_current: Callable[[], bool] = lambda: True,
        wait: bool = False,
    ) -> None:
        """Run `work`, then `finish` with its result, unless that is no longer current.

        A job that is still running is cancelled first, or with `wait` left to finish.
        """
        if self._job is not None:
            if not wait:
                self._job.cancel()
            self._next = work, finish, is_current
            return
        self._job, self._finish, self._is_current = _Job(work), finish, is_current
        self._ties = [self.destroyed, QApplication.instance().aboutToQuit]
        for signal in self._ties:
            signal.connect(self._job.cancel)
        self.note.say()
        self._redraw_at_s = time.monotonic() + _REDRAW_S / 2
        self._job.start()
        self._timer.start(_POLL_MS)

    def cancel(self) -> None:
        self._next = None
        if self._job is not None:
            self._job.cancel()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a failure of the block as a message."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, EXPECTED_ERRORS):
                logging.getLogger(__name__).exception("napari-sperm failed")
            self.note.say(error=explain(error))
            if self._on_error:
                self._on_error(self.note.error)

    def _poll(self) -> None:
        job = self._job
        assert job is not None
        if job.is_alive():
            if time.monotonic() > self._redraw_at_s:
                self._redraw_at_s = time.monotonic() + _REDRAW_S
                self.note.say(["Stopping…" if job.is_cancelled else job.latest[0]])
                self._bar.setValue(round(100 * job.latest[1]))
                self._busy_row.show()
            return
        self._timer.stop()
        for signal in self._ties:
            signal.disconnect(job.cancel)
        self._busy_row.hide()
        self._job, waiting, self._next = None, self._next, None
        self.note.say()
        with self.reporting():
            if isinstance(job.error, Cancelled):
                self.note.say(["Cancelled."])
            elif job.error is not None:
                raise job.error
            elif self._is_current():
                self._finish(job.result)
            else:
                self.note.say(
                    ["The result was dropped: its layers were deleted or changed meanwhile."]
                )
        if waiting:
            self.start(*waiting)
