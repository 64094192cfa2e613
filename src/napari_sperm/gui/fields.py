"""An image in the viewer: its layers, and the recording that they show."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from napari_sperm.errors import EXPECTED_ERRORS, InputError
from napari_sperm.gui.layers import (
    TAG,
    LayerData,
    Tag,
    calibrated_placement,
    image_layers,
    placement_of,
)
from napari_sperm.io.reading import read
from napari_sperm.io.results import Results
from napari_sperm.profiles import Profile
from napari_sperm.recording import UNKNOWN_AXIS, Calibration, Recording
from napari_sperm.samples.settings import SampleDetails
from napari_sperm.units import to_micrometres, to_seconds


class Field:
    """One opened file, or one image layer of another reader.

    `pixel_size_um`, `fps`, `axes` and `z_plane` hold what the user entered, or None.
    """

    def __init__(self, name: str, opened: Recording | None, calibration: Calibration | None = None):
        self.layers: list[Any] = []
        self.pixel_size_um: float | None = None
        self.fps: float | None = None
        self.axes: str | None = None
        self.z_plane: int | None = None
        self.profile: Profile | None = None
        self.sample: SampleDetails | None = None
        self.inherited: set[str] = set()  # the details that came from its sample's other fields
        self.is_reopened = False  # from saved results, which a profile must not change unasked
        self.stem = name
        self._opened = opened  # None where saved results have lost their image
        self._stated = opened.calibration if opened else calibration or Calibration()
        self._is_foreign = False
        self._shown_focus: int | None = None

    @classmethod
    def of_layer(cls, layer: Any) -> Field:
        field = cls(layer.name, _layer_recording(layer))
        field._is_foreign = True
        field.layers.append(layer)
        return field

    @property
    def name(self) -> str:
        return self.layers[0].name if len(self.layers) == 1 else self.stem

    @property
    def has_image(self) -> bool:
        return self._opened is not None

    @property
    def calibration(self) -> Calibration:
        calibration = self._stated_calibration()
        if self.profile:
            calibration = self.profile.calibrated(calibration, is_size_entered=True)
        return calibration.with_values(self.pixel_size_um, self.fps)

    def _stated_calibration(self) -> Calibration:
        if self._is_foreign and self.layers:
            return _with_layer_scale(self._stated, self.layers[0], self._axes())
        return self._stated

    def use_profile(self, profile: Profile | None) -> None:
        """Take a profile in place of entered values, unless the file is of other optics."""
        if profile:
            profile.calibrated(self._stated_calibration())
            self.pixel_size_um = None if profile.pixel_size_um else self.pixel_size_um
            self.fps = None if profile.fps else self.fps
        self.profile = profile

    def _axes(self) -> str:
        return self._opened.with_options(axes=self.axes).axes if self._opened else "YX"

    @property
    def recording(self) -> Recording:
        if self._opened is None:
            raise InputError(f"The image behind {self.stem} has moved or changed.")
        calibration = self.calibration
        recording = self._opened.with_options(None, calibration.fps, self.axes, self.z_plane)
        return replace(recording, calibration=calibration)

    def refresh_pixels(self) -> None:
        """Take up new data that were assigned to the field's one layer."""
        if len(self.layers) == 1:
            old_axes, self._opened = self._axes(), _layer_recording(self.layers[0], use_file=False)
            self.axes = old_axes if len(old_axes) == len(self._opened.axes) else None

    def layer_data(self) -> list[LayerData]:
        """Return a layer for each channel, for this field to show itself."""
        layers = image_layers(self.recording, self.stem) if self._opened else []
        self._shown_focus = self._focus()
        for _, options, _ in layers:
            options["metadata"] = {TAG: Tag(self, "image")}
        return layers

    def _focus(self) -> int | None:
        return self.recording.focal_plane if self.has_image else None

    def needs_new_layers(self) -> bool:
        """Say whether results could not line up with the layer, as when it runs T, C, Y, X."""
        axes = self._axes()
        if self._focus() != self._shown_focus:
            return True
        if not self._is_foreign:
            return self._opened is not None and any(
                axes.find(a) != self._opened.axes.find(a) for a in "CYXS"
            )
        is_last = axes.removesuffix("S").endswith("TYX" if "T" in axes else "YX")
        return not is_last or axes.endswith("S") != self.layers[0].rgb

    def take_over(self) -> None:
        """Keep the present axes and calibration, in order to replace the layers by our own."""
        assert self._opened is not None
        self._stated = self._stated_calibration()
        self._opened = self._opened.with_options(axes=self.axes)
        self._is_foreign, self.layers = False, []

    def results(self, **found: Any) -> Results:
        """Return what was found in this field, with where it came from."""
        if self.has_image:
            return Results.of(self.recording, sample=self.sample, **found)
        return Results(None, self.calibration, sample=self.sample, **found)

    def placement(self, ndim: int) -> dict[str, Any]:
        if self.layers and self.layers[0].ndim >= ndim:
            return placement_of(self.layers[0], ndim)
        return calibrated_placement(self.calibration, "TYX"[-ndim:])


def _layer_recording(layer: Any, use_file: bool = True) -> Recording:
    pixels = layer.data[0] if layer.multiscale else layer.data
    if use_file and layer.source.path:
        with suppress(*EXPECTED_ERRORS):  # it may be of a type that only the other reader knows
            file = read(Path(layer.source.path))
            if tuple(file.pixels.shape) == tuple(pixels.shape) and file.n_scenes == 1:
                return replace(file, pixels=pixels)
    letters = {"t": "T", "time": "T", "z": "Z", "c": "C", "channel": "C"}
    axes = ""
    for label, unit in zip(layer.axis_labels[:-2], layer.units, strict=False):
        letter = "T" if to_seconds(1, str(unit)) else letters.get(str(label).lower(), UNKNOWN_AXIS)
        axes += UNKNOWN_AXIS if letter in axes else letter
    return Recording(pixels, axes + "YX" + "S" * layer.rgb)


def _with_layer_scale(calibration: Calibration, layer: Any, axes: str) -> Calibration:
    """A scale is a calibration only where it has a unit."""
    scales = zip(map(abs, layer.scale), map(str, layer.units), strict=True)
    steps = dict(zip(axes, scales, strict=False))
    sizes_um = [to_micrometres(*steps.get(axis, (0, ""))) for axis in "YX"]
    is_square = sizes_um[0] and sizes_um[1] and abs(sizes_um[0] / sizes_um[1] - 1) < 0.01
    interval_s = to_seconds(*steps.get("T", (0, "")))
    return calibration.with_values(
        sizes_um[1] if is_square else None,
        1 / interval_s if interval_s else None,
        "the layer's scale",
    )
