"""Bring results up to a new calibration or grading, whichever steps are open."""

from typing import TYPE_CHECKING

from napari.utils.notifications import show_warning

from napari_sperm.gui.fields import Field
from napari_sperm.gui.jobs import JobRunner
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.motility.grading import Motility, grade_motility, with_chamber
from napari_sperm.motility.settings import MotilitySettings

if TYPE_CHECKING:
    from napari_sperm.gui.workspace import Workspace


class Recalibrator:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._grading, self._measuring = JobRunner(show_warning), JobRunner(show_warning)

    @property
    def is_busy(self) -> bool:
        return self._grading.is_busy or self._measuring.is_busy

    def follow(self, field: Field) -> None:
        workspace = self._workspace
        if tracked := workspace.current(TrackResult, field):
            self.regrade(tracked, tracked.motility.settings)
        masked = workspace.current(MaskResult, field)
        if masked and masked.cells is not None and field.has_image:
            with self._measuring.reporting():
                work, finish = masked.measuring(masked.settings)
                self._measuring.start(work, finish, lambda: masked in workspace.results, wait=True)

    def regrade(self, result: TrackResult, settings: MotilitySettings) -> None:
        old, sample = result.motility, result.field.sample
        settings, tracks = (
            sample.grading(settings) if sample else settings,
            result.calibrated(old.tracks),
        )

        def finish(motility: Motility) -> None:
            sample = result.field.sample  # it may have been edited meanwhile
            result.update(with_chamber(motility, sample.grading(settings) if sample else settings))

        if self._grading.is_busy or (settings, tracks.calibration) != (
            old.settings,
            old.tracks.calibration,
        ):
            self._grading.start(
                lambda _: grade_motility(tracks, settings),
                finish,
                lambda: (
                    result in self._workspace.results
                    and result.motility.tracks.edits == tracks.edits
                ),
                wait=True,
            )
