"""What tracks and masks share in the viewer: layers that are held by role, and a saved place."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

import numpy as np

from napari_sperm.gui.fields import Field
from napari_sperm.gui.layers import TAG, LayerData, Tag
from napari_sperm.io.results import Results
from napari_sperm.io.saving import Receipt

if TYPE_CHECKING:
    from napari_sperm.gui.workspace import Workspace


class Result(ABC):
    main_role: str  # the result is forgotten when this layer is deleted

    def __init__(self, field: Field) -> None:
        self.field = field
        self.layers: dict[str, Any] = {}
        self.workspace: Workspace | None = None  # set when a viewer takes it in
        self.receipt: Receipt | None = None
        self.is_saved = False
        self.version = 0

    @property
    @abstractmethod
    def is_corrected(self) -> bool: ...

    @abstractmethod
    def contents(self) -> dict[str, LayerData]:
        """Return the layers by role, bottom first."""

    @abstractmethod
    def snapshot(self) -> Results:
        """Return the present state, for a job to save."""

    def attach(self, role: str, layer: Any) -> None:
        self.layers[role] = layer

    def layer_data(self) -> list[LayerData]:
        return [self._placed(role, content) for role, content in self.contents().items()]

    def _placed(self, role: str, content: LayerData) -> LayerData:
        data, options, kind = content
        ndim = {"tracks": 3, "points": data.shape[-1], "vectors": 2}.get(kind, len(data.shape))
        about = {"name": f"{self.field.name} {role}", "metadata": {TAG: Tag(self, role)}}
        return data, {**options, **about, **self.field.placement(ndim)}, kind

    def show(self, role: str, content: LayerData) -> None:
        """Update a layer in place, or add it without taking the selection from the user."""
        assert self.workspace is not None
        data, options, kind = content
        if role not in self.layers:
            self.workspace.add_layers([self._placed(role, content)], keep_selection=True)
            return
        layer = self.layers[role]
        if kind == "points":
            layer.selected_data = set()
        if kind == "tracks":
            layer.color_by = "track_id"  # new data wipe the feature that colours it
        layer.data = data
        for name in "features", "size", "border_color", "border_width", "edge_color":
            if name in options and len(data):
                setattr(layer, name, options[name])
        if kind == "tracks":
            layer.color_by = options["color_by"]

    def hide(self, role: str) -> None:
        if role in self.layers and self.workspace:
            self.workspace.viewer.layers.remove(self.layers.pop(role))

    def changed(self) -> None:
        self.version += 1
        self.is_saved = False
        if self.workspace:
            self.workspace.recovery.keep_soon(self)
            self.workspace.changed.emit()

    def position(self, world: Any = None) -> np.ndarray:
        """Return a point of the viewer, by default the sliders', in this result's pixels."""
        assert self.workspace is not None
        world = self.workspace.viewer.dims.point if world is None else world
        return np.asarray(self.layers[self.main_role].world_to_data(world))

    def go_to(self, position: np.ndarray) -> None:
        """Centre the view on (y, x) or (frame, y, x)."""
        assert self.workspace is not None
        viewer, world = self.workspace.viewer, self.layers[self.main_role].data_to_world(position)
        if len(world) == 3:
            viewer.dims.set_point(viewer.dims.ndim - 3, world[0])
        viewer.scene.camera.center = tuple(world[-2:])
