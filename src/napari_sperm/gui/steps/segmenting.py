"""Segment an image, or open another tool's masks for it."""

from collections.abc import Callable

from qtpy.QtWidgets import QCheckBox

from napari_sperm.gui.fields import Field
from napari_sperm.gui.forms import SettingsForm
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.step import Step
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.io.masks import MASK_SUFFIXES, read_masks
from napari_sperm.profiles import with_channels
from napari_sperm.progress import Progress
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.segmentation.settings import SegmentationSettings


class SegmentingStep(Step):
    title = "Segment heads"

    def build(self) -> None:
        self.form = SettingsForm(SegmentationSettings)
        self.one_frame = QCheckBox("This frame only")
        self.one_frame.setToolTip("Otherwise every frame of the range under Advanced is segmented.")
        self.one_frame.setChecked(True)
        run = self.button_row(
            ("Segment", "Label each head. Masks that you corrected stay as they are.", self.run),
            ("Open masks…", "Use a label image, an ImageJ ROI set or a labelme file.", self._open),
        )
        self.add(self.form, self.one_frame, run, self.runner, self.note)

    def run(self) -> None:
        field = self.workspace.require_field()
        if field.layers and field.needs_new_layers():
            self.workspace.set_options(field, axes=field.recording.axes)
        image, frames = field.recording, {}
        if image.n_frames > 1 and field.layers and self.one_frame.isChecked():
            frame = round(field.layers[0].world_to_data(self.workspace.viewer.dims.point)[-3])
            frames = dict.fromkeys(
                ("first_frame", "last_frame"), min(max(frame, 0), image.n_frames - 1)
            )
        settings, tracked = self.form.settings(**frames), self.workspace.current(TrackResult)
        settings = with_channels(settings, field.profile, image)
        self.workspace.offer_channels(settings)
        tracks = tracked.motility.tracks if tracked else None
        self._start(field, lambda progress: segment(image, settings, progress, tracks))

    def _open(self) -> None:
        field = self.workspace.require_field()
        if path := self.ask_to_open("Open masks", f"Masks (*{' *'.join(MASK_SUFFIXES)})"):
            image = field.recording
            self._start(field, lambda _: read_masks(path, image))

    def _start(self, field: Field, find: Callable[[Progress], Segmentation]) -> None:
        self.runner.start(
            lambda progress: MaskResult(field, find(progress)),
            self.workspace.add_result,
            lambda: field in self.workspace.fields,
        )

    def refresh(self) -> None:
        field, result = self.workspace.field, self.workspace.current(MaskResult)
        self.one_frame.setVisible(bool(field and field.has_image and field.recording.n_frames > 1))
        length_px = result and result.masks.record.get("head_length_px")
        lines = [f"Segmented for heads about {length_px:.0f} px long."] if length_px else []
        self.note.say(lines, result.masks.warnings if result else ())
