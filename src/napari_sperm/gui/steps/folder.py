"""Step through a folder of fields, with corrections saved on the way."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qtpy.QtGui import QKeySequence, QShortcut

from napari_sperm.errors import InputError
from napari_sperm.gui.fields import Field
from napari_sperm.gui.forms import Rows, chosen_path, path_box
from napari_sperm.gui.layers import LayerData
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.reader import read_layers
from napari_sperm.gui.saving import saving
from napari_sperm.gui.step import Step
from napari_sperm.io.opening import saved_folder
from napari_sperm.io.reading import STILL_SUFFIXES, image_files, read
from napari_sperm.morphology.cells import measure
from napari_sperm.profiles import Profile
from napari_sperm.progress import Progress
from napari_sperm.recording import ENTERED
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.settings import SegmentationSettings


class FolderStep(Step):
    title = "Step through a folder"

    def build(self) -> None:
        self._field: Field | None = None
        self._path: Path | None = None
        rows = Rows()
        self.images = rows.add("Images", path_box("A folder with a file for each field."))
        self.output = rows.add(
            "Results folder", path_box("Each field is saved here when you leave it.")
        )
        buttons = self.button_row(
            (
                "Previous",
                "Save this field, and open the one before it (Page Up).",
                lambda: self.go(-1),
            ),
            (
                "Next",
                "Save this field, and open and analyse the next (Page Down).",
                lambda: self.go(1),
            ),
        )
        for key, name in ("PgUp", "Previous"), ("PgDown", "Next"):
            QShortcut(QKeySequence(key), self).activated.connect(self.buttons[name].click)
        self.add(rows, buttons, self.runner, self.note)

    def go(self, step: int) -> None:
        self.require_idle()
        folder, output = chosen_path(self.images), chosen_path(self.output)
        if folder is None or output is None:
            raise InputError("Choose the folder of images, and one for the results.")
        paths, earlier = image_files(folder, STILL_SUFFIXES), self._path
        if not paths:
            raise InputError(f"{folder} holds no still images.")
        place = paths.index(self._path) + step if self._path in paths else 0
        field = self._field if self._field in self.workspace.fields else None
        results = [result for result in self.workspace.results if result.field is field]
        unsaved = [result for result in results if result.snapshot() and not result.is_saved]
        save, note_saved = saving(unsaved, output)

        def show(layers: list[LayerData]) -> None:
            if any(not r.is_saved for r in self.workspace.results if r.field is field):
                self._path = earlier
                raise InputError(
                    "The field was edited meanwhile, so it stays open. Press the key again."
                )
            for result in results:
                self.workspace.remove(result)
            if field:
                self.workspace.remove(field)
            self.workspace.add_layers(layers)
            self._field = self.workspace.field
            self.note.say([f"Field {place + 1} of {len(paths)}: {paths[place].name}"])

        def saved(receipts: Any) -> None:
            note_saved(receipts)
            self.workspace.changed.emit()
            if 0 <= place < len(paths):
                self._path = paths[place]  # so that a file that cannot be read can be passed over
                like = self.workspace.current(MaskResult, field) if field else None
                self.runner.start(
                    _opening(paths[place], output, like, self.workspace.profile), show
                )
            else:
                self.runner.note.say(["Saved. There is no further field."])

        self.runner.start(save, saved)


def _opening(
    path: Path, output: Path, like: MaskResult | None, profile: Profile | None
) -> Callable[[Progress], list[LayerData]]:
    """Return the work of opening a field as it was saved, or of analysing it like the last."""
    segmenting = SegmentationSettings(**like.masks.record.get("settings", {})) if like else None
    measuring, known = (like.settings, like.field.calibration) if like else (None, None)

    def work(progress: Progress) -> list[LayerData]:
        if folder := saved_folder(output, path, None, "labels.tif"):
            return read_layers(folder)
        field = Field(path.stem, read(path))
        field.pixel_size_um = (
            known.pixel_size_um if known and known.pixel_size_source == ENTERED else None
        )
        field.use_profile(None if field.pixel_size_um else profile)
        masks = segment(field.recording, segmenting, progress)
        result = MaskResult(field, masks, measure(field.recording, masks, measuring, progress))
        return field.layer_data() + result.layer_data()

    return work
