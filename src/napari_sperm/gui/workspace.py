"""The fields and results of one viewer, which all of its widgets share."""

import weakref
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from napari.layers import Image, Labels, Layer
from qtpy.QtCore import QObject, QTimer, Signal

from napari_sperm.errors import InputError
from napari_sperm.gui.dna_samples import score_with_sample
from napari_sperm.gui.fields import Field
from napari_sperm.gui.layers import PLACEMENT, TAG, LayerData
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.recalibrating import Recalibrator
from napari_sperm.gui.recovery import Recovery
from napari_sperm.gui.result import Result
from napari_sperm.profiles import CHANNEL_SETTINGS, Profile
from napari_sperm.segmentation.masks import Segmentation, as_labels, given_masks, labelled_frames
from napari_sperm.settings import Settings

_WORKSPACES: weakref.WeakKeyDictionary[Any, Workspace] = weakref.WeakKeyDictionary()


def workspace_of(viewer: Any) -> Workspace:
    viewer = getattr(viewer, "__wrapped__", viewer)  # napari hands plugins a proxy
    if viewer not in _WORKSPACES:
        _WORKSPACES[viewer] = Workspace(viewer)
    return _WORKSPACES[viewer]


class Workspace(QObject):
    """Follows the viewer's layers. Selecting a layer makes its field and its result current."""

    changed = Signal()
    profile_chosen = Signal()
    clicked = Signal(object, bool)  # the world position, and whether Shift was held

    def __init__(self, viewer: Any) -> None:
        super().__init__()
        self._viewer = weakref.ref(viewer)
        self.fields: list[Field] = []  # like the results, with the current one last
        self.results: list[Result] = []
        self.foreign_labels: Any = None  # a selected Labels layer that is not ours yet
        self.profile: Profile | None = None  # for the images that are opened from now on
        self.presets: dict[str, Any] = {}  # what the steps have set, for a profile to keep
        self.recovery, self.recalibrator = Recovery(), Recalibrator(self)
        self._is_quiet = False
        for layer in viewer.layers:
            self._take_in(layer)
        for result in self.results:
            if isinstance(result, MaskResult):
                result.follow_edits(everywhere=True)  # nothing was watching until now
        viewer.layers.events.inserted.connect(self._on_inserted)
        viewer.layers.events.removed.connect(self._on_removed)
        viewer.layers.selection.events.active.connect(self._on_selected)
        viewer.mouse_drag_callbacks.append(self._on_mouse)
        self._on_selected()

    @property
    def viewer(self) -> Any:
        return self._viewer()

    @property
    def field(self) -> Field | None:
        return self.fields[-1] if self.fields else None

    def require_field(self) -> Field:
        if self.field is None:
            raise InputError(
                "Open an image or a video first: drop it on the window, or File > Open."
            )
        return self.field

    def current[SomeResult: Result](
        self, kind: type[SomeResult], field: Field | None = None
    ) -> SomeResult | None:
        field = field or self.field
        return next(
            (r for r in self.results[::-1] if isinstance(r, kind) and r.field is field), None
        )

    def choose(self, field: Field, result: Result | None = None) -> None:
        self.fields = [*(other for other in self.fields if other is not field), field]
        if result is not None:
            self.results = [*(other for other in self.results if other is not result), result]
        self.changed.emit()

    def add_layers(self, contents: list[LayerData], keep_selection: bool = False) -> None:
        selected, self._is_quiet = set(self.viewer.layers.selection), keep_selection
        try:
            for content in contents:
                self.viewer.add_layer(Layer.create(*content))
            if keep_selection:
                self.viewer.layers.selection = selected
        finally:
            self._is_quiet = False

    def add_result(self, result: Result) -> None:
        """Show a result in place of its field's earlier one, unless that was corrected by hand."""
        earlier = self.current(type(result), result.field)
        if earlier is None or earlier.is_corrected:
            self.add_layers(result.layer_data())
            return
        # The layers are handed over: that keeps their looks, and napari is slow to remove one.
        spare, earlier.layers = earlier.layers, {}
        self.results.remove(earlier)
        for content in result.layer_data():
            tag, ndim = content[1]["metadata"][TAG], len(content[1]["scale"])
            if tag.role in spare and spare[tag.role].ndim == ndim:
                layer = result.layers[tag.role] = spare.pop(tag.role)
                layer.metadata[TAG], result.workspace = tag, self
                result.show(tag.role, content)
                self._attach(result, tag.role, layer)
            else:
                self.add_layers([content])
        for layer in spare.values():
            self.viewer.layers.remove(layer)
        self.viewer.layers.selection.active = result.layers[result.main_role]

    def remove(self, owner: Field | Result) -> None:
        layers = owner.layers if isinstance(owner, Field) else owner.layers.values()
        for layer in list(layers):
            if layer in self.viewer.layers:
                self.viewer.layers.remove(layer)

    def forget(self, result: Result) -> None:
        """Stop following a result, and remove the layers that were derived from it."""
        self.recovery.keep_now()
        result.layers.pop(result.main_role, None)
        self.results.remove(result)
        # Not at once: napari may be going through a selection of layers that holds them.
        QTimer.singleShot(0, lambda: self.remove(result) if self.viewer else None)
        self._on_selected()

    def require_masks(self) -> MaskResult:
        """Return the masks of the selected Labels layer, or else the current field's."""
        field, layer = self.require_field(), self.foreign_labels
        if layer is not None:
            self._take_in_labels(field, layer)
        result = self.current(MaskResult)
        if result is None:
            raise InputError("There are no masks yet. Segment the image, or select a Labels layer.")
        return result

    def _take_in_labels(self, field: Field, layer: Any) -> None:
        pixels, record = layer.data[0] if layer.multiscale else layer.data, {"given_in": layer.name}
        labelled_frames(field.recording, Segmentation(pixels))
        self.foreign_labels = None
        if isinstance(pixels, np.ndarray) and (
            pixels.ndim == 3 or (as_labels(pixels) == pixels).all()
        ):
            # Nobody knows what was painted into it, so it counts as corrected.
            result = MaskResult(field, Segmentation(pixels, record=record, is_corrected=True))
            self._attach(result, "labels", layer)
        else:  # binary or read-only masks get an editable copy, with a label for each blob
            self.add_layers(MaskResult(field, given_masks(pixels, record=record)).layer_data())

    def set_options(self, field: Field, **options: Any) -> None:
        """Take the user's calibration, axes or focal plane. Nothing changes if they do not fit."""
        if field.has_image:
            field.recording.with_options(**options)
        if all(getattr(field, name) == value for name, value in options.items()):
            return
        vars(field).update(options)
        if field.layers and field.needs_new_layers():
            self._replace_layers(field)
        self.recalibrator.follow(field)
        self.changed.emit()

    def _replace_layers(self, field: Field) -> None:
        old, layers = field.layers, self.viewer.layers
        place = min(map(layers.index, old))
        field.take_over()
        self.add_layers(contents := field.layer_data())
        for layer in old:
            layers.remove(layer)
        layers.move_multiple(list(map(layers.index, field.layers)), place)
        for layer, content in zip(field.layers, contents, strict=True):
            layer.name = content[1]["name"]  # napari numbered it while the old one was there

    def use_profile(self, profile: Profile | None) -> None:
        """Apply a profile to the current field and the steps, and to what is opened later."""
        self.profile = profile
        if profile:
            self.presets = {
                name: getattr(profile, name) for name in ("channels", "grading", "criteria")
            }
        try:
            if field := self.field:
                field.use_profile(profile)
                self.recalibrator.follow(field)
        finally:
            self.profile_chosen.emit()
            self.changed.emit()

    def offer_channels(self, settings: Settings) -> None:
        chosen = {role: getattr(settings, key, None) for role, key in CHANNEL_SETTINGS.items()}
        known = self.presets.get("channels", {})
        self.presets["channels"] = known | {role: name for role, name in chosen.items() if name}

    def score_dna(self, result: MaskResult) -> None:
        score_with_sample(result, self.results)

    def _on_inserted(self, event: Any) -> None:
        self._take_in(event.value)
        self.changed.emit()

    def _take_in(self, layer: Any) -> None:
        tag = layer.metadata.get(TAG)
        is_ours = tag is not None and layer.source.parent is None  # a duplicate is the user's
        if is_ours and isinstance(tag.owner, Result):
            self._attach(tag.owner, tag.role, layer)
        elif isinstance(layer, Image):
            field = tag.owner if is_ours else Field.of_layer(layer)
            field.layers += [layer] * is_ours
            if (
                self.profile
                and field not in self.fields
                and not (field.is_reopened or field.pixel_size_um)
            ):
                with suppress(InputError):  # it keeps its own calibration, which the panel shows
                    field.use_profile(self.profile)
            for name in (*PLACEMENT, "name"):
                getattr(layer.events, name).connect(self._on_moved)
            layer.events.data.connect(self._on_new_pixels)
            self.choose(field)

    def _attach(self, result: Result, role: str, layer: Any) -> None:
        result.workspace = self
        result.attach(role, layer)
        if role != "labels" or not result.field.has_image:
            layer.editable = False  # it is derived, or there is no image to measure it on
        if not self._is_quiet:
            self.choose(result.field, result)

    def _on_removed(self, event: Any) -> None:
        for result in list(self.results):
            roles = [role for role, layer in result.layers.items() if layer is event.value]
            if roles == [result.main_role]:
                self.forget(result)
            elif roles:
                del result.layers[roles[0]]
        for field in self.fields:
            field.layers = [layer for layer in field.layers if layer is not event.value]
        self.fields = [
            f for f in self.fields if f.layers or any(r.field is f for r in self.results)
        ]
        self._on_selected()

    def _on_selected(self) -> None:
        if self._is_quiet:
            return
        layer = self.viewer.layers.selection.active
        result = next((r for r in self.results if layer in r.layers.values()), None)
        field = (
            result.field if result else next((f for f in self.fields if layer in f.layers), None)
        )
        self.foreign_labels = layer if isinstance(layer, Labels) and result is None else None
        if field:
            self.choose(field, result)
        else:
            self.changed.emit()

    def _on_moved(self, event: Any) -> None:
        for field in self.fields:
            if event.source in field.layers[:1] and event.type != "name":
                for layer in (
                    la for r in self.results if r.field is field for la in r.layers.values()
                ):
                    setattr(layer, event.type, field.placement(layer.ndim)[event.type])
                if event.type in ("scale", "units"):
                    self.recalibrator.follow(field)
        self.changed.emit()

    def _on_new_pixels(self, event: Any) -> None:
        for field in self.fields:
            if event.source in field.layers:
                field.refresh_pixels()
        self.changed.emit()

    def _on_mouse(self, viewer: Any, event: Any) -> Iterator[None]:
        start, position = np.array(event.pos), tuple(event.position)
        is_left, has_shift = event.button == 1, "Shift" in event.modifiers
        yield
        while event.type == "mouse_move":
            yield
        if is_left and np.abs(np.array(event.pos) - start).max() < 4:
            self.clicked.emit(position, has_shift)
