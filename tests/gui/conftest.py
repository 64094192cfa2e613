"""These tests import Qt inside their functions, so that they are counted where it cannot load."""

import numpy as np
import pytest

from napari_sperm.io.tiff import write_ome_tiff


class Window:
    """A real napari window with the panel, driven as a user would."""

    def __init__(self, viewer, qtbot, folder):
        self.viewer, self.qtbot, self.folder = viewer, qtbot, folder
        self.panel = viewer.window.add_plugin_dock_widget("napari-sperm", "Sperm analysis")[1]
        self.workspace = self.panel.workspace

    def open(self, recording, name="field"):
        path = write_ome_tiff(recording, self.folder / f"{name}.tif")
        self.viewer.open(path, plugin="napari-sperm")
        return path

    def step(self, title):
        kind = next(kind for kind in self.panel.kinds if kind.title == title)
        self.panel.sections[kind].expand()
        return self.panel.steps[kind]

    def wait(self):
        self.qtbot.wait(1)
        runners = [self.workspace.recalibrator, *(s.runner for s in self.panel.steps.values())]
        self.qtbot.waitUntil(lambda: not any(runner.is_busy for runner in runners), timeout=300_000)

    def press(self, title, button, error=""):
        step = self.step(title)
        step.buttons[button].click()
        self.wait()
        assert error in step.runner.note.error and bool(error) == bool(step.runner.note.error)
        return step

    def enter(self, **texts):
        step = self.step("Image")
        for name, text in texts.items():
            step.boxes[name].setText(text)
        step.boxes[name].editingFinished.emit()
        self.wait()
        return step

    def click(self, layer, position):
        """Click the canvas over a point of a layer."""
        from qtpy.QtCore import QPoint, Qt

        self.viewer.scene.camera.center = tuple(layer.data_to_world(np.array(position))[-2:])
        canvas = self.viewer.window._qt_viewer.canvas.native
        self.qtbot.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=QPoint(canvas.rect().center()))
        self.wait()

    def layer(self, role):
        return next(layer for layer in self.viewer.layers[::-1] if f" {role}" in layer.name)

    def save(self):
        self.step("Save").output.value = self.folder / "out"
        self.press("Save", "Save")
        return self.folder / "out"


@pytest.fixture
def window(qtbot, tmp_path):
    import napari

    viewer = napari.Viewer()
    yield Window(viewer, qtbot, tmp_path)
    viewer.close()
    qtbot.wait(1)
