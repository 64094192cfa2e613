"""Calibrate on a stage micrometer, and keep a microscope's settings as a profile."""

from typing import Any

from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.forms import Rows, number_in, text_box
from napari_sperm.gui.step import Step
from napari_sperm.profiles import (
    Profile,
    load_profile,
    pixel_size_from_line,
    profile_names,
    save_profile,
)

_LENGTH = "Line length (µm)"


class MicroscopeStep(Step):
    title = "Microscope profile"

    def build(self) -> None:
        self._line: Any = None
        chosen, calibrating, naming = Rows(), Rows(), Rows()
        self.profile = chosen.add(
            "Profile", Choice("For this image, and those that you open next.")
        )
        self.profile.activated.connect(self.guarded(self._use))
        self.length = calibrating.add(_LENGTH, text_box("What your line spans on the micrometer."))
        buttons = self.button_row(
            ("Draw line", "Drag along the picture of a stage micrometer.", self._draw),
            ("Calibrate", "Set this image's pixel size from the line.", self._calibrate),
        )
        self.name = naming.add("Save as", text_box("A name, such as the microscope and objective."))
        save = self.button(
            "Save profile",
            "Keep this image's pixel size, an entered frame rate, the channels and the thresholds.",
            self._save,
        )
        self.add(chosen, calibrating, buttons, naming, save, self.runner)

    def _use(self) -> None:
        name = self.profile.value
        self.name.setText(name or "")
        self.workspace.use_profile(load_profile(name) if name else None)

    def _draw(self) -> None:
        placement = self.workspace.require_field().placement(2)
        if self._line in self.workspace.viewer.layers:
            self.workspace.viewer.layers.remove(self._line)
        self._line = self.workspace.viewer.add_shapes(
            ndim=2, name="calibration line", edge_color="yellow", edge_width=2, **placement
        )
        self._line.mode = "add_line"

    def _calibrate(self) -> None:
        field, length_um = self.workspace.require_field(), number_in(self.length, _LENGTH)
        is_drawn = self._line in self.workspace.viewer.layers and self._line.shape_type[-1:] == [
            "line"
        ]
        if not is_drawn or length_um is None:
            raise InputError("Draw a line on the micrometer, and enter its length.")
        start, end = self._line.data[-1]
        size_um = pixel_size_from_line(start, end, length_um)
        self.workspace.set_options(field, pixel_size_um=size_um)
        self.runner.note.say([f"A pixel is {size_um:g} µm. Save it as a profile to use it again."])

    def _save(self) -> None:
        field, name = self.workspace.require_field(), self.name.text().strip()
        if not name:
            raise InputError("Give the profile a name.")
        fps = field.fps or (field.profile.fps if field.profile else None)
        size_um = field.calibration.pixel_size_um
        profile = Profile(name=name, pixel_size_um=size_um, fps=fps, **self.workspace.presets)
        path = save_profile(profile)
        self.workspace.profile = profile
        self.runner.note.say([f"Saved in {path}"])
        self.workspace.changed.emit()

    def refresh(self) -> None:
        profile = self.workspace.profile
        self.profile.offer(
            [("none", None), *((n, n) for n in profile_names())], profile and profile.name
        )
