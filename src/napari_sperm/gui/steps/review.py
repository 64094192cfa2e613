"""Look at each track, and correct it."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.describing import describe_motility
from napari_sperm.errors import InputError
from napari_sperm.gui.layers import path_layer
from napari_sperm.gui.plot_view import PlotView
from napari_sperm.gui.step import Step
from napari_sperm.gui.table_view import TableView
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.io.track_files import write_tracks
from napari_sperm.motility.grading import grade_motility
from napari_sperm.motility.movie import write_overlay_movie
from napari_sperm.motility.paths import path_of
from napari_sperm.motility.totals import GRADE_COLOURS, GRADES
from napari_sperm.progress import Progress
from napari_sperm.tracking import editing
from napari_sperm.tracking.following import follow_head
from napari_sperm.tracking.tracks import Tracks


class ReviewStep(Step):
    title = "Review tracks"

    def build(self) -> None:
        self._shown: tuple[TrackResult | None, int] = None, -1
        self.table = TableView(
            "Click a row to see its cell, or a cell to find its row. Shift adds."
        )
        self.table.picked.connect(self.guarded(self._go_to_selected))
        self.plot = PlotView(
            "The selected cell's raw path and average path (magenta), and their speeds."
        )
        self.workspace.clicked.connect(self._on_click)
        edits = self.button_row(
            ("Delete", "Remove the selected tracks.", self._editor(editing.delete_tracks)),
            ("Join", "Make one track of the selected pieces.", self._editor(editing.join_tracks)),
            ("Split", "Give the selected track a new id from this frame on.", self._split),
            ("Add", "Then click a missed head, to follow it from this frame on.", self._result),
        )
        self.buttons["Add"].setCheckable(True)
        grades = self.button_row(
            *(
                (g, f"Grade the selected tracks as {g}.", self._editor(editing.regrade_tracks, g))
                for g in GRADES
            ),
            (
                "As measured",
                "Take back a grade given by hand.",
                self._editor(editing.regrade_tracks, ""),
            ),
        )
        for grade in GRADES:
            self.buttons[grade].setStyleSheet(
                f"QPushButton {{border-bottom: 3px solid {GRADE_COLOURS[grade]}}}"
            )
        more = self.button_row(
            ("Undo", "Take back the last correction.", lambda: self._travel("undo")),
            ("Redo", "Make it again.", lambda: self._travel("redo")),
            ("Movie…", "Export the video with its tracks drawn on it.", self._export_movie),
            ("Export…", "Write the tracks as CSV, MOT or GEFF.", self._export_tracks),
        )
        self.add(self.note, self.table, edits, grades, more, self.runner, self.plot)

    def _result(self) -> TrackResult:
        result = self.workspace.current(TrackResult)
        if result is None:
            raise InputError("There are no tracks yet. Track a video first.")
        return result

    def _edit(self, change: Callable[[Tracks, Progress], Tracks], step: str = "edit") -> None:
        self.require_idle()
        result = self._result()
        old, version = result.motility, result.version
        self.runner.start(
            lambda progress: grade_motility(change(old.tracks, progress), old.settings),
            lambda motility: result.update(motility, step),
            lambda: result in self.workspace.results and result.version == version,
        )

    def _editor(self, edit: Callable[..., Tracks], *more: Any) -> Callable[[], None]:
        def edit_selected() -> None:
            selected = self.table.selected
            self._edit(lambda tracks, _: edit(tracks, selected, *more))

        return edit_selected

    def _split(self) -> None:
        selected, frame = self.table.selected, round(self._result().position()[0])
        if len(selected) != 1:
            raise InputError("Select one track, and go to the frame where it should part.")
        self._edit(lambda tracks, _: editing.split_track(tracks, selected[0], frame))

    def _travel(self, step: str) -> None:
        result = self._result()
        history = result.past if step == "undo" else result.future
        if not history:
            raise InputError(f"There is nothing to {step}.")
        tracks = result.calibrated(history[-1])
        self._edit(lambda *_: tracks, step)

    def _on_click(self, world: Any, has_shift: bool) -> None:
        result = self.workspace.current(TrackResult)
        if result is None or not self.isVisible():
            return
        position = result.position(world)
        with self.runner.reporting():
            if self.buttons["Add"].isChecked():
                self.buttons["Add"].setChecked(False)
                video, frame, yx_px = (
                    result.field.recording,
                    round(position[0]),
                    tuple(position[1:]),
                )
                self._edit(
                    lambda t, p: editing.add_track(t, follow_head(video, t, frame, yx_px, p))
                )
            elif (track_id := result.track_at(position)) is not None:
                self.table.select({track_id} ^ set(self.table.selected if has_shift else ()))
                self._show_path()

    def _go_to_selected(self) -> None:
        if len(self.table.selected) == 1:
            result = self._result()
            points = result.motility.tracks.points
            own = points.loc[
                points["track_id"] == self.table.selected[0], ["frame", "y_px", "x_px"]
            ]
            result.go_to(own.to_numpy()[np.abs(own["frame"] - result.position()[0]).argmin()])
        self._show_path()

    def _show_path(self) -> None:
        result, selected = self.workspace.current(TrackResult), self.table.selected
        if result:
            result.highlight(selected)
        if result is None or len(selected) != 1:
            self.plot.hide()
            if result:
                result.hide("selected path")
            return
        tracks, settings = result.motility.tracks, result.motility.settings
        path = path_of(tracks, selected[0], settings.smoothing_s, settings.remove_drift)
        result.show("selected path", path_layer(path))
        plan, speeds = self.plot.new_axes(self.workspace.viewer.theme, 2)
        for name, colour in ("raw", self.plot.ink), ("average", "magenta"):
            plan.plot(path[f"{name}_x_px"], path[f"{name}_y_px"], color=colour, linewidth=0.7)
            speeds.plot(path["frame"], path[f"{name}_speed"], color=colour, linewidth=0.7)
        plan.set(xlabel="x (px)", ylabel="y (px)")
        plan.set_aspect("equal", "datalim")
        plan.invert_yaxis()
        unit = "px/frame" if "vcl_px_frame" in result.motility.table else "µm/s"
        speeds.set(xlabel="Frame", ylabel=f"Speed ({unit})", ylim=(0, None))

    def _export_movie(self) -> None:
        self.require_idle()
        result = self._result()
        video, motility = result.field.recording, result.motility
        if path := self.ask_to_save(
            "Export a movie", f"{result.field.stem}-overlay.mp4", "MP4 (*.mp4)"
        ):
            self.runner.start(
                lambda progress: write_overlay_movie(video, motility, path, progress),
                lambda _: self.runner.note.say([f"Wrote {path}"]),
            )

    def _export_tracks(self) -> None:
        self.require_idle()
        result, kinds = self._result(), "CSV (*.csv);;MOT (*.txt);;GEFF (*.geff)"
        tracks = result.motility.tracks
        if path := self.ask_to_save("Export tracks", f"{result.field.stem}-tracks.csv", kinds):
            self.runner.start(
                lambda _: write_tracks(tracks, path),
                lambda _: self.runner.note.say([f"Wrote {path}"]),
            )

    def refresh(self) -> None:
        result = self.workspace.current(TrackResult)
        earlier, self._shown = self._shown, (result, result.version if result else 0)
        if earlier == self._shown:
            return
        table = result.motility.table if result else pd.DataFrame({"track_id": []})
        self.table.set_table(
            table.set_index("track_id", drop=False).dropna(axis=1, how="all"), result is earlier[0]
        )
        self.note.say(describe_motility(result.motility)[0] if result else ["Track a video first."])
        if result is earlier[0]:
            self._show_path()
        else:
            self.plot.hide()
