"""Open napari with the panel."""

from collections.abc import Sequence
from pathlib import Path

import napari

from napari_sperm.errors import InputError


def open_viewer(files: Sequence[Path]) -> None:
    try:
        import qtpy  # noqa: F401
    except ImportError as error:
        raise InputError('napari needs Qt. Install it with: pip install "napari[pyqt6]"') from error
    from napari_sperm.gui.reader import read_layers

    layers = [layer for path in files for layer in read_layers(path)]
    viewer = napari.Viewer()
    panel = viewer.window.add_plugin_dock_widget("napari-sperm", "Sperm analysis")[1]
    panel.workspace.add_layers(layers)
    napari.run()
