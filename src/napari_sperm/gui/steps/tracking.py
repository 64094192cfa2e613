"""Track and grade a video."""

from collections.abc import Callable
from typing import Any

import numpy as np

from napari_sperm.describing import describe_motility
from napari_sperm.gui.fields import Field
from napari_sperm.gui.forms import SettingsForm
from napari_sperm.gui.step import PRESET_FILES, Step
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.io.track_files import read_tracks
from napari_sperm.motility.grading import Motility, grade_motility
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.profiles import with_channels
from napari_sperm.progress import Progress
from napari_sperm.tracking.settings import TrackingSettings
from napari_sperm.tracking.tracks import Tracks
from napari_sperm.tracking.video import as_video, track


class TrackingStep(Step):
    title = "Track motility"

    def build(self) -> None:
        # A dilution is entered under Sample, so that it cannot stay on for the next one.
        self.grading = SettingsForm(MotilitySettings, "Grading thresholds", skip=("dilution",))
        self.tracking = SettingsForm(TrackingSettings, "Range, region and detection")
        self.grading.edited.connect(self.guarded(self._regrade_current))
        self.grading.add_advanced(
            self.button_row(
                ("Load preset…", "Read saved thresholds.", self._load_preset),
                (
                    "Save preset…",
                    "Keep these thresholds, for example for a species.",
                    self._save_preset,
                ),
            )
        )
        self.tracking.add_advanced(
            self.button("Draw region", "Drag a rectangle on the video.", self._draw_region)
        )
        self._shown: TrackResult | None = None
        self.workspace.profile_chosen.connect(self._show_profile)
        self._show_profile()
        run = self.button_row(
            ("Track", "Detect, link and grade the cells.", self.run),
            ("Open tracks…", "Grade our CSV, MOT, or TrackMate's spots on this video.", self._open),
        )
        self.add(self.grading, self.tracking, run, self.runner, self.note)

    def run(self) -> None:
        field, settings = self.workspace.require_field(), self.tracking.settings()
        axes = as_video(field.recording).axes
        if axes != field.recording.axes or (field.layers and field.needs_new_layers()):
            self.workspace.set_options(field, axes=axes)
        video = field.recording
        settings = with_channels(settings, field.profile, video)
        self.workspace.offer_channels(settings)
        self._grade_new(field, lambda progress: track(video, settings, progress))

    def _open(self) -> None:
        field = self.workspace.require_field()
        if path := self.ask_to_open("Open tracks", "Tracks (*.csv *.txt)"):
            known = field.calibration
            self._grade_new(field, lambda _: read_tracks(path, known.pixel_size_um, known.fps))

    def _grade_new(self, field: Field, find: Callable[[Progress], Tracks]) -> None:
        grading = self.grading.settings()

        def finish(motility: Motility) -> None:
            now = self.grading.settings()  # values may have been entered meanwhile
            self.workspace.add_result(result := TrackResult(field, motility))
            self.grading.set_values(now.model_dump())
            self.workspace.recalibrator.regrade(result, now)

        self.runner.start(
            lambda progress: grade_motility(find(progress), grading),
            finish,
            lambda: field in self.workspace.fields,
        )

    def _show_profile(self) -> None:
        if profile := self.workspace.profile:
            self.grading.set_values(profile.grading.model_dump(exclude_none=True))
            self.guarded(self._regrade_current)()

    def _regrade_current(self) -> None:
        self.workspace.presets["grading"] = self.grading.settings()
        if result := self.workspace.current(TrackResult):
            self.workspace.recalibrator.regrade(result, self.grading.settings())

    def _load_preset(self) -> None:
        if path := self.ask_to_open("Load a preset", PRESET_FILES):
            self.grading.set_values(MotilitySettings.load(path).model_dump())
            self._regrade_current()

    def _save_preset(self) -> None:
        settings = self.grading.settings()
        if path := self.ask_to_save("Save a preset", "motility.json", PRESET_FILES):
            settings.save(path)

    def _draw_region(self) -> None:
        placement = self.workspace.require_field().placement(2)
        options = {"face_color": "transparent", "edge_color": "yellow", **placement}
        shapes = self.workspace.viewer.add_shapes(ndim=2, name="region", **options)
        shapes.mode = "add_rectangle"
        shapes.events.data.connect(self._on_region)

    def _on_region(self, event: Any) -> None:
        box = None
        if event.source.data:
            corners = np.round(event.source.data[-1]).astype(int)
            box = [*corners.min(axis=0), *corners.max(axis=0) + 1]
        self.tracking.set_values({"region_px": box})

    def refresh(self) -> None:
        result = self.workspace.current(TrackResult)
        if result and result is not self._shown:
            # A sample's own chamber must not slip into the next one.
            given = result.field.sample.model_dump(exclude_none=True) if result.field.sample else {}
            self.grading.set_values(result.motility.settings.model_dump(exclude=set(given)))
        self._shown = result
        self.note.say(*describe_motility(result.motility) if result else ())
