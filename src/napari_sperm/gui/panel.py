"""The dock widgets: the panel with every step, and each step by itself."""

from typing import Any

from qtpy.QtCore import QSize
from qtpy.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from napari_sperm.gui.controls import folded
from napari_sperm.gui.step import Step
from napari_sperm.gui.steps.batch import BatchStep
from napari_sperm.gui.steps.correcting import CorrectingStep
from napari_sperm.gui.steps.dna import DnaStep
from napari_sperm.gui.steps.evaluating import EvaluatingStep
from napari_sperm.gui.steps.folder import FolderStep
from napari_sperm.gui.steps.gallery import GalleryStep
from napari_sperm.gui.steps.measuring import MeasuringStep
from napari_sperm.gui.steps.microscope import MicroscopeStep
from napari_sperm.gui.steps.recovering import RecoveringStep
from napari_sperm.gui.steps.review import ReviewStep
from napari_sperm.gui.steps.sample import SampleStep
from napari_sperm.gui.steps.saving import SavingStep
from napari_sperm.gui.steps.segmenting import SegmentingStep
from napari_sperm.gui.steps.source import SourceStep
from napari_sperm.gui.steps.tracking import TrackingStep
from napari_sperm.gui.steps.training import TrainingStep
from napari_sperm.gui.workspace import workspace_of


class _Dock(QScrollArea):
    kinds: tuple[type[Step], ...] = ()

    def __init__(self, napari_viewer: Any) -> None:
        super().__init__()
        self.workspace, content = workspace_of(napari_viewer), QWidget()
        self.steps = {kind: kind(self.workspace) for kind in self.kinds}
        self.sections = {kind: folded(kind.title, step) for kind, step in self.steps.items()}
        layout = QVBoxLayout(content)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(3)
        for section in self.sections.values():
            section.toggleButton().setStyleSheet("font-weight: bold; text-align: left")
            layout.addWidget(section)
        layout.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumWidth(350)
        self.unfold(*self.kinds)

    def unfold(self, *kinds: type[Step]) -> None:
        for kind, section in self.sections.items():
            (section.expand if kind in kinds else section.collapse)()

    def sizeHint(self) -> Any:
        return QSize(370, 700)


class Panel(_Dock):
    """Every step in its order. Those that suit a newly opened image unfold."""

    kinds = (
        SourceStep, MicroscopeStep, TrackingStep, ReviewStep, SegmentingStep, CorrectingStep,
        MeasuringStep, GalleryStep, DnaStep, SampleStep, SavingStep, RecoveringStep, FolderStep,
        BatchStep, TrainingStep, EvaluatingStep,
    )  # fmt: skip

    def __init__(self, napari_viewer: Any) -> None:
        super().__init__(napari_viewer)
        self._suited: tuple[type[Step], ...] = ()
        self.unfold(SourceStep)
        self._lead()
        if self.workspace.recovery.left_behind(self.workspace.results):
            self.sections[RecoveringStep].expand()
        self.workspace.changed.connect(self._lead)

    def _lead(self) -> None:
        field = self.workspace.field
        if field is None or not field.has_image:
            return
        suited: tuple[type[Step], ...] = (SegmentingStep, MeasuringStep)
        if field.recording.n_frames > 1:
            suited = (TrackingStep,)
        elif len(field.recording.channel_names) > 1:
            suited = (DnaStep,)
        if suited != self._suited and not self.sections[FolderStep].isExpanded():
            self._suited = suited
            self.unfold(SourceStep, *suited, SavingStep)


class TrackingWidget(_Dock):
    kinds = (SourceStep, TrackingStep, SavingStep)


class ReviewWidget(_Dock):
    kinds = (ReviewStep, SavingStep)


class SegmentingWidget(_Dock):
    kinds = (SourceStep, SegmentingStep, SavingStep)


class CorrectingWidget(_Dock):
    kinds = (CorrectingStep, FolderStep, SavingStep)


class MeasuringWidget(_Dock):
    kinds = (SourceStep, MeasuringStep, SavingStep)


class GalleryWidget(_Dock):
    kinds = (GalleryStep, SavingStep)


class DnaWidget(_Dock):
    kinds = (SourceStep, DnaStep, SavingStep)


class SampleWidget(_Dock):
    kinds = (SourceStep, SampleStep, SavingStep)


class BatchWidget(_Dock):
    kinds = (MicroscopeStep, BatchStep)


class TrainingWidget(_Dock):
    kinds = (TrainingStep,)


class EvaluatingWidget(_Dock):
    kinds = (EvaluatingStep,)
