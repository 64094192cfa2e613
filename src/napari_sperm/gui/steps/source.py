"""Choose the image, and see or enter its calibration and axes."""

from napari_sperm.describing import describe_calibration
from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.fields import Field
from napari_sperm.gui.forms import Rows, number_in, text_box
from napari_sperm.gui.step import Step
from napari_sperm.io.reading import read
from napari_sperm.io.results import folder_name
from napari_sperm.recording import AXES_HELP, UNKNOWN_AXIS, Calibration

_BOXES = {
    "pixel_size_um": (
        "Pixel size (µm)",
        "A pixel's side in the sample. µm values and grades need it.",
    ),
    "fps": (
        "Frame rate (fps)",
        "The camera's rate. A video file may state only its playback rate.",
    ),
    "axes": ("Axes", f"A letter for each dimension: {AXES_HELP}."),
    "z_plane": ("Focal plane (from 0)", "The plane of the z-stack. Leave empty for the sharpest."),
}


class SourceStep(Step):
    title = "Image"

    def build(self) -> None:
        rows = self._rows = Rows()
        self.image = rows.add(
            "Image", Choice("What to analyse. Selecting its layer does the same.")
        )
        self.image.activated.connect(lambda: self.workspace.choose(self.image.value))
        self.scene = rows.add("Scene", Choice("Open another of the file's images."))
        self.scene.activated.connect(self.guarded(self._open_scene))
        self.boxes = {}
        for name, (title, tooltip) in _BOXES.items():
            box = self.boxes[name] = text_box(tooltip)
            box.editingFinished.connect(self.guarded(self.apply))
            rows.add(title, box)
        self._shown_field: Field | None = None
        self.add(rows, self.runner, self.note)

    def apply(self) -> None:
        field = self._shown_field
        if field is None or field not in self.workspace.fields:
            return
        try:
            size_um, fps = self._number("pixel_size_um"), self._number("fps")
            Calibration().with_values(size_um, fps)
            axes = self.boxes["axes"].text().strip().upper() or None
            plane = self.boxes["z_plane"].text().strip()
            if plane and not plane.isdecimal():
                raise InputError(f"The focal plane must be a whole number, not '{plane}'.")
            z_plane = int(plane) if plane else None
            self.workspace.set_options(
                field, pixel_size_um=size_um, fps=fps, axes=axes, z_plane=z_plane
            )
        finally:
            self._show_entries()  # so that the boxes never show a value that is not in use

    def _open_scene(self) -> None:
        """A scene with no results makes way for the next."""
        field, scene = self.workspace.require_field(), self.scene.value
        source = field.recording.source
        for other in self.workspace.fields:
            if other.has_image and (other.recording.source, other.recording.scene) == (
                source,
                scene,
            ):
                return self.workspace.choose(other)
        assert source is not None
        opened = Field(folder_name(source, scene), read(source, scene=scene))
        for name in "pixel_size_um", "fps", "axes", "profile", "sample":
            setattr(opened, name, getattr(field, name))
        self.workspace.add_layers(opened.layer_data())
        if not any(result.field is field for result in self.workspace.results):
            self.workspace.remove(field)

    def _number(self, name: str) -> float | None:
        return number_in(self.boxes[name], _BOXES[name][0])

    def _show_entries(self) -> None:
        for name, box in self.boxes.items():
            value = getattr(self._shown_field, name, None)
            box.setText(f"{value:.10g}" if isinstance(value, float | int) else value or "")

    def refresh(self) -> None:
        field = self.workspace.field
        self.image.offer(
            sorted(((f.name, f) for f in self.workspace.fields), key=lambda i: i[0]), field
        )
        if field is not self._shown_field or not any(box.hasFocus() for box in self.boxes.values()):
            self._shown_field = field
            self._show_entries()
        for box in self.boxes.values():
            box.setEnabled(field is not None)
            box.setPlaceholderText("")
        image = field.recording if field and field.has_image else None
        z_plane = image.focal_plane if image else None
        self._rows.show_row(self.boxes["z_plane"], z_plane is not None)
        self._rows.show_row(self.scene, bool(image and image.n_scenes > 1))
        if image:
            self.scene.offer([(str(n), n) for n in range(image.n_scenes)], image.scene)
            self.boxes["z_plane"].setPlaceholderText(str(z_plane))
        if field is None:
            self.note.say(["Drop a video or an image on the window, or try File > Open Sample."])
            return
        axes, calibration = field.recording.axes if field.has_image else "", field.calibration
        for name, value in ("pixel_size_um", calibration.pixel_size_um), ("fps", calibration.fps):
            self.boxes[name].setPlaceholderText(f"{value:g}" if value else "unknown")
        self.boxes["axes"].setPlaceholderText(axes)
        warnings = [f"Say what axis {UNKNOWN_AXIS} is: T for frames or C for channels."] * (
            UNKNOWN_AXIS in axes
        )
        warnings += ["These results have no image, or it has moved or changed."] * (
            not field.has_image
        )
        self.note.say(
            describe_calibration(calibration, "T" in axes or UNKNOWN_AXIS in axes), warnings
        )
