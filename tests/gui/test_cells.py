import json

import numpy as np
import pandas as pd
import pytest
import tifffile

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff


@pytest.fixture
def measured(window, smear):
    from napari_sperm.gui.mask_result import MaskResult

    window.open(smear.recording)
    window.press("Segment heads", "Segment")
    window.press("Measure morphology", "Measure")
    return window.workspace.current(MaskResult)


def whole_cell(result, index=0):
    cell = result.cells[~result.cells["excluded"]].iloc[index]
    return cell["label"], (round(cell["y_px"]), round(cell["x_px"]))


def test_the_widgets_give_what_the_command_gives(window, measured, run, tmp_path):
    run("measure", tmp_path / "field.tif", "-o", tmp_path / "cli")
    saved = window.save()
    for name in "cells.csv", "labels.tif", "parts.tif":
        assert (saved / "field" / name).read_bytes() == (tmp_path / "cli/field" / name).read_bytes()
    assert {"p_normal", "area_um2"} <= set(window.layer("cells").features)


def test_points_and_parts_follow_the_brush_and_its_undo(window, measured):
    before, parts, layer = measured.cells, measured.masks.parts.copy(), window.layer("labels")
    label, (y, x) = whole_cell(measured)
    layer.brush_size = 24
    layer.paint((y + 12, x), label)
    window.wait()
    areas = window.layer("cells").features.set_index("label")["area_px2"]
    assert (
        areas[label] == (layer.data == label).sum() > before.set_index("label")["area_px2"][label]
    )
    assert np.isin(measured.masks.parts[layer.data == label], (1, 2, 3)).all()
    layer.undo()
    window.wait()
    pd.testing.assert_frame_equal(measured.cells, before, atol=1e-5)
    np.testing.assert_array_equal(measured.masks.parts, parts)


def test_one_click_splits_merges_deletes_and_adds(window, measured):
    layer, (label, pixel) = window.layer("labels"), whole_cell(measured)
    first, ids = layer.data.copy(), set(measured.cells["label"])

    def use(tool):
        assert not window.press("Correct masks", tool).runner.note.error
        window.click(layer, pixel)
        return set(window.layer("cells").features["label"])

    assert use("Split") == ids | {max(ids) + 1}
    assert use("Merge") == ids
    assert use("Delete") == ids - {label}
    assert use("Add") == ids - {label} | {max(ids) + 2}
    assert ((layer.data == max(ids) + 2) & (first == label)).sum() > 0.8 * (first == label).sum()
    for _ in range(4):
        window.press("Correct masks", "Undo")
    np.testing.assert_array_equal(layer.data, first)
    assert set(measured.cells["label"]) == ids


def test_a_key_deletes_the_cell_under_the_mouse(window, measured):
    from qtpy.QtCore import Qt

    layer, (label, pixel) = window.layer("labels"), whole_cell(measured)
    window.viewer.layers.selection.active = layer
    window.viewer.cursor.position = tuple(layer.data_to_world(pixel))
    canvas = window.viewer.window._qt_viewer.canvas.native
    window.qtbot.keyClick(canvas, Qt.Key.Key_D, Qt.KeyboardModifier.ShiftModifier)
    assert label not in layer.data


def test_segmenting_again_replaces_only_untouched_masks(window, measured):
    window.press("Segment heads", "Segment")
    (second,) = window.workspace.results
    second.layers["labels"].paint((5, 5), 99)
    window.press("Segment heads", "Segment")
    assert len(window.workspace.results) == 2 and second.layers["labels"].data[5, 5] == 99


def test_gallery_keys_set_classes_that_outlive_edits_and_reopening(window, measured):
    gallery = window.step("Classify by hand")
    assert (gallery.heads.cells["p_normal"] - 0.5).abs().is_monotonic_increasing
    first, second = gallery.heads.cells["label"][:2]
    gallery.view.setCurrentIndex(gallery.heads.index(0))
    window.qtbot.keyClicks(gallery.view, "px")
    y, x = measured.cells.set_index("label").loc[first, ["y_px", "x_px"]]
    window.layer("labels").paint((y + 15, x), first)
    window.wait()
    window.press("Measure morphology", "Measure")
    saved = window.save()
    window.viewer.layers.clear()
    window.viewer.open(saved / "field", plugin="napari-sperm")
    cells = window.layer("cells").features.set_index("label")
    assert cells["head_class"][first] == "pyriform" and cells["excluded"][second]
    assert (
        json.loads((saved / "field/summary.json").read_text())["morphology"]["n_classed_by_hand"]
        == 2
    )

    window.layer("labels").paint((5, 5), 99)
    window.save()
    assert [path.name for path in saved.iterdir()] == ["field"]
    assert tifffile.imread(saved / "field/labels.tif")[5, 5] == 99


def test_the_heat_map_lies_on_the_heads(window, measured):
    window.press("Measure morphology", "Heat map")
    heat, is_head = window.layer("heat map").data, measured.masks.labels > 0
    assert heat[is_head].mean() > 2 * heat[~is_head].mean()


@pytest.mark.parametrize("is_binary", [False, True])
def test_any_labels_layer_is_measured_and_saved_with_its_image(window, smear, is_binary):
    window.viewer.add_image(
        smear.recording.pixels, name="a/b", scale=(0.1, 0.1), units=("um", "um")
    )
    window.viewer.add_labels(
        (smear.labels > 0).astype(np.uint8) if is_binary else smear.labels.copy()
    )
    window.press("Measure morphology", "Measure")
    areas_um2 = np.bincount(smear.labels.ravel())[1:] / 100
    assert sorted(window.layer("cells").features["area_um2"]) == pytest.approx(
        sorted(areas_um2[areas_um2 > 0])
    )
    assert sperm.open_results(window.save() / "a_b").source.exists()


def test_stepping_through_a_folder_saves_corrections(window, smear, tmp_path):
    (images := tmp_path / "images").mkdir()
    for seed in 1, 2:
        field = sperm.simulate_smear(n_cells=4, shape=(320, 320), seed=seed)
        write_ome_tiff(field.recording, images / f"{seed}.tif")
    step = window.step("Step through a folder")
    step.images.value, step.output.value = images, tmp_path / "out"
    window.press("Step through a folder", "Next")
    window.layer("labels").paint((5, 5), 99)
    window.press("Step through a folder", "Next")
    assert {layer.name.split()[0] for layer in window.viewer.layers} == {"2"}
    window.press("Step through a folder", "Previous")
    assert window.layer("labels").data[5, 5] == 99 and 99 in set(
        window.layer("cells").features["label"]
    )


def test_dna_is_scored_and_follows_the_threshold_calls_and_masks(window, pair, run, tmp_path):
    from qtpy.QtCore import Qt

    from napari_sperm.gui.mask_result import MaskResult

    path = window.open(pair.recording)
    step = window.press("Score DNA", "Score")
    result = window.workspace.current(MaskResult)
    run("dna", path, "--assay", "tunel", "-o", tmp_path / "cli")
    expected = pd.read_csv(tmp_path / "cli/field/cells.csv")["p_fragmented"]
    np.testing.assert_allclose(window.layer("cells").features["p_fragmented"], expected, atol=1e-6)
    assert window.layer("green in register").data.shape == pair.labels.shape

    n_cells = sperm.summarise_dna(result.cells)["n_cells"]
    window.layer("labels").fill(whole_cell(result)[1], 0)
    window.wait()
    assert sperm.summarise_dna(result.cells)["n_cells"] == n_cells - 1

    step.plot.canvas.draw()
    canvas = step.plot.canvas
    window.qtbot.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=canvas.rect().center())
    assert result.cells.attrs["dna"]["threshold_source"] == "the user"
    step.form.set_values({"threshold": 1e6})
    step.form.controls["threshold"].native.editingFinished.emit()
    gallery = window.step("Classify by hand")
    gallery.view.setCurrentIndex(
        gallery.heads.index(int(np.argmin(gallery.heads.cells["excluded"])))
    )
    window.press("Classify by hand", "+")
    assert sperm.summarise_dna(result.cells)["positive_pct"] == pytest.approx(
        100 / (n_cells - 1), abs=0.01
    )

    step.training_set.value = tmp_path / "set"
    window.press("Score DNA", "Add these cells", error="Name the donor")
    step.sample.setText("D1")
    window.press("Score DNA", "Add these cells")
    assert len(pd.read_csv(next(tmp_path.glob("set/*/cells.csv")))) == n_cells - 1
    window.press("Score DNA", "Predict", error="train dna")


def test_a_control_in_separate_layers_sets_the_threshold(window, pair):
    control = sperm.simulate_assay(n_cells=24, positive_share=0, shape=(512, 640), seed=2).recording
    green, _ = (window.viewer.add_image(control.pixels[c], name=n) for c, n in ((1, "g"), (0, "b")))
    step = window.step("Score DNA")
    step.pair.value = next(field for field in window.workspace.fields if green in field.layers)
    step.role.value = "negative"
    window.press("Score DNA", "Score")
    window.open(pair.recording)
    assert "the negative control" in window.press("Score DNA", "Score").note.plain_text
