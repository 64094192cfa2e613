import subprocess
import sys

import npe2
import numpy as np
import pandas as pd

import napari_sperm as sperm


def test_every_listed_widget_and_sample_opens(window):
    listed = npe2.PluginManifest.from_distribution("napari-sperm").contributions
    for widget in listed.widgets:
        assert window.viewer.window.add_plugin_dock_widget("napari-sperm", widget.display_name)[
            1
        ].steps
    for sample in listed.sample_data[1:]:
        layers = window.viewer.open_sample("napari-sperm", sample.key)
        assert all("simulated" in layer.name and layer.scale[-1] < 1 for layer in layers)


def test_every_control_has_a_tooltip(window):
    from qtpy.QtWidgets import QComboBox, QLineEdit, QPushButton

    for step in window.panel.steps.values():
        kinds = QLineEdit, QComboBox, QPushButton
        for control in (child for kind in kinds for child in step.findChildren(kind)):
            assert control.toolTip() or control.parent().toolTip() or control.isCheckable()


def test_the_reader_leaves_other_files_alone(qtbot, tmp_path):
    from napari_sperm.gui.reader import get_reader

    assert get_reader(str(tmp_path)) is None and get_reader("https://example.invalid/a.png") is None


def test_channels_between_time_and_space_become_layers(window):
    window.viewer.add_image(np.zeros((4, 2, 32, 40), np.uint8))
    assert "do not fit" in window.enter(axes="TYX").runner.note.error
    window.enter(axes="tcyx")
    assert [layer.data.shape for layer in window.viewer.layers] == [(4, 32, 40)] * 2


def test_training_on_the_open_layers_can_be_cancelled_and_resumed(window, tmp_path):
    for seed in 1, 2:
        field = sperm.simulate_smear(n_cells=4, shape=(256, 256), seed=seed)
        window.open(field.recording, f"field-{seed}")
        window.press("Segment heads", "Segment")
    step = window.step("Train")
    step.output.value = tmp_path / "model"
    step.buttons["Train"].click()
    window.qtbot.waitUntil(
        lambda: "loss" in step.runner.note.plain_text or not step.runner.is_busy, timeout=200_000
    )
    step.runner.cancel()
    window.wait()
    assert (tmp_path / "model/checkpoint.safetensors").exists(), step.runner.note.plain_text
    step.form.set_values({"minutes": 0.001})
    assert "before" in window.press("Train", "Train").note.plain_text
    masks = sperm.segment(field.recording, sperm.SegmentationSettings(model=tmp_path / "model"))
    assert masks.record["model"]["name"] == "model" and masks.labels.any()


def test_a_table_is_evaluated(window, tmp_path):
    pd.DataFrame({"ill": [0, 0, 1, 1], "<b>p": [0.1, 0.6, 0.4, 0.9]}).to_csv(tmp_path / "t.csv")
    step = window.step("Evaluate")
    step.table.value, step.output.value = tmp_path / "t.csv", tmp_path / "out"
    step.form.set_values({"truth": "ill", "score": ["<b>p"]})
    window.press("Evaluate", "Evaluate")
    assert "&lt;b&gt;p: ROC-AUC 0.750" in step.note.text() and not step.picture.pixmap().isNull()


def test_discovery_imports_no_analysis():
    code = (
        "import npe2, sys; npe2.PluginManager.instance().discover();"
        "assert npe2.PluginManager.instance().get_manifest('napari-sperm').contributions.widgets;"
        "assert not {'torch', 'openvino', 'napari_sperm.gui'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_work_goes_on_after_a_rename_a_closed_panel_and_a_deleted_image(window, smear, video):
    window.open(smear.recording, "first")
    window.press("Segment heads", "Segment")
    labels = window.layer("labels")
    labels.name, window.viewer.layers[0].name = "mine", "renamed"
    window.viewer.window.remove_dock_widget(window.panel)
    window.panel.deleteLater()
    window.qtbot.wait(20)
    labels.fill(tuple(np.argwhere(labels.data == 1)[0]), 0)
    window.panel = window.viewer.window.add_plugin_dock_widget("napari-sperm", "Sperm analysis")[1]
    window.press("Measure morphology", "Measure")
    assert set(window.layer("cells").features["label"]) == set(np.unique(labels.data)) - {0}
    window.viewer.layers.clear()
    window.wait()
    window.open(video.recording, "second")
    assert "Progressive" in window.press("Track motility", "Track").note.plain_text
    assert [path.name for path in window.save().iterdir()] == ["second"]
