import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff


@pytest.fixture
def shown_pages(monkeypatch):
    pages = []
    for module in "saving", "batch":
        monkeypatch.setattr(f"napari_sperm.gui.steps.{module}.open_in_browser", pages.append)
    return pages


def describe(window, **details):
    step = window.step("Sample")
    for name, text in details.items():
        step.form.controls[name].value = text
        step.form.controls[name].native.editingFinished.emit()
    window.wait()
    return step


def test_fields_pool_into_a_sample_and_its_report(window, video, smear, shown_pages):
    window.open(video.recording, "first")
    window.press("Track motility", "Track")
    describe(window, code="S1", replicate="1", volume_ml="2,5", chamber_depth_um="20")
    window.open(replace(video.recording, pixels=video.recording.pixels[:, ::-1]), "second")
    window.press("Track motility", "Track")
    step = describe(window, code="S1", replicate="2")
    assert step.form.controls["volume_ml"].value == "2.5"
    assert "The replicates agree" in step.note.plain_text and "Total number" in step.note.plain_text
    assert "of 200 cells, from 2 files" in step.bars[0].format()
    describe(window, dilution="2")
    window.open(smear.recording, "smear")
    window.press("Segment heads", "Segment")
    window.press("Measure morphology", "Measure")
    assert len(describe(window, code="S1").bars) == 2

    output = window.save()
    window.press("Save", "Save and report")
    assert shown_pages == [output / "reports/S1.html"]
    row, first = pd.read_csv(output / "samples.csv").iloc[0], sperm.open_results(output / "first")
    assert (row["n_files"], row["volume_ml"], row["replicates_agree"]) == (3, 2.5, "yes")
    # Equal fields, of which the second is diluted twice, hold three halves of the semen of one.
    own = first.motility.totals["concentration_million_ml"]
    assert row["concentration_million_ml"] == pytest.approx(own * 4 / 3, rel=0.1)


def test_no_detail_slips_into_another_sample(window, run, video, tmp_path):
    def concentration():
        return window.workspace.results[-1].motility.totals["concentration_million_ml"]

    path = write_ome_tiff(video.recording, tmp_path / "a.tif")
    run("track", path, "--dilution", 4, "--chamber-depth-um", 20, "-o", tmp_path)
    window.viewer.open(tmp_path / "a", plugin="napari-sperm")
    first, diluted = window.workspace.field, concentration()
    describe(window, code="S1", donor="D1")
    window.open(video.recording, "b")
    window.press("Track motility", "Track")
    describe(window, code="S2", volume_ml="1", chamber_depth_um="20")
    assert concentration() == pytest.approx(diluted / 4, rel=0.01)
    describe(window, code="S1")
    describe(window, code="S2")
    assert concentration() == pytest.approx(diluted / 4, rel=0.01)
    assert (first.sample.volume_ml, window.workspace.field.sample.donor) == (None, "")
    describe(window, dilution="3")
    describe(window, dilution="")
    assert concentration() == pytest.approx(diluted / 4, rel=0.01)


def test_a_result_that_is_open_twice_counts_once_and_keeps_its_calibration(window, video):
    window.open(video.recording)
    window.press("Track motility", "Track")
    describe(window, code="S1")
    window.viewer.open(window.save() / "field", plugin="napari-sperm")
    assert "from 1 file" in window.step("Sample").bars[0].format()
    with pytest.raises(sperm.InputError, match="the profile other"):
        window.workspace.use_profile(sperm.Profile(name="other", pixel_size_um=0.1))
    assert window.workspace.field.calibration == sperm.read(window.folder / "field.tif").calibration


def test_a_line_calibrates_and_its_profile_serves_later_images(window, smear):
    plain = replace(smear.recording, calibration=sperm.Calibration())
    window.open(plain, "micrometer")
    window.press("Microscope profile", "Calibrate", error="Draw a line")
    step = window.press("Microscope profile", "Draw line")
    window.viewer.layers[-1].add_lines(np.array([[10, 10], [250, 330]]))
    step.length.setText("50")
    window.press("Microscope profile", "Calibrate")
    window.step("Track motility").grading.controls["rule"].value = "who-2010"
    step.name.setText("100x oil")
    window.press("Microscope profile", "Save profile")
    profile = sperm.load_profile("100x oil")
    assert (profile.pixel_size_um, profile.grading.rule) == (0.125, "who-2010")
    window.open(plain, "later")
    assert "0.125 µm (the profile 100x oil)" in window.step("Image").note.plain_text
    window.open(plain.with_options(0.5), "other objective")
    assert window.workspace.field.calibration.pixel_size_um == 0.5


def test_a_batch_reopens_and_is_corrected_in_place(window, smear, shown_pages, tmp_path):
    (tmp_path / "in").mkdir()
    write_ome_tiff(smear.recording, tmp_path / "in/a.tif")
    (tmp_path / "in/b.png").write_bytes(b"")
    step = window.step("Batch")
    step.folder.value, step.output.value = tmp_path / "in", tmp_path / "out"
    window.press("Batch", "Run batch")
    assert "1 analysed" in step.note.plain_text and "b.png" in step.note.plain_text
    window.press("Batch", "Open report")
    assert shown_pages[0].exists()
    moved = shutil.move(tmp_path / "out", tmp_path / "in/moved")
    window.viewer.open(moved / "a", plugin="napari-sperm")
    labels = window.layer("labels")
    labels.fill(tuple(np.argwhere(labels.data == 1)[0]), 0)
    window.wait()
    window.press("Save", "Save")
    assert 1 not in set(sperm.open_results(moved / "a").cells["label"])


CRASH = """
import os, sys, time, napari, numpy as np
from qtpy.QtWidgets import QApplication
from napari_sperm.gui.recovery import Recovery

viewer = napari.Viewer()
labels = viewer.open(sys.argv[1], plugin="napari-sperm")[-1]
labels.fill(tuple(np.argwhere(labels.data == 1)[0]), 0)
for _ in range(3000):
    QApplication.processEvents()
    time.sleep(0.01)
    if any((folder.parent / "origin.json").exists() for folder in Recovery().left_behind([])):
        os._exit(9)
"""


def test_unsaved_edits_outlive_a_crash(window, run, smear, tmp_path, home):
    run("measure", write_ome_tiff(smear.recording, tmp_path / "a.tif"), "-o", tmp_path / "out")
    assert subprocess.run([sys.executable, "-c", CRASH, tmp_path / "out/a"]).returncode == 9
    assert 1 in sperm.open_results(tmp_path / "out/a").masks.labels
    window.press("Unsaved corrections", "Restore")
    assert 1 not in window.layer("labels").data and 2 in window.layer("labels").data
    window.press("Save", "Save")
    assert 1 not in sperm.open_results(tmp_path / "out/a").masks.labels
    window.qtbot.waitUntil(lambda: not any(home.glob("unsaved/*")))


def test_deleted_corrections_of_an_image_from_no_file_can_be_restored(window, smear, tmp_path):
    from napari_sperm.gui import recovery

    window.viewer.add_image(smear.recording.pixels, name="pasted", rgb=True)
    window.press("Segment heads", "Segment")
    window.layer("labels").paint((30, 30), 77)
    window.wait()
    window.viewer.layers.clear()
    recovery._WRITER.submit(int).result()
    window.press("Unsaved corrections", "Restore")
    output = window.save()
    recovery._WRITER.submit(int).result()
    saved = sperm.open_results(output / "pasted")
    assert 77 in saved.masks.labels and saved.source.is_relative_to(output.resolve())


def test_scenes_and_focal_planes_are_chosen_in_the_panel(window, data):
    window.viewer.open(data / "formats/0T-4C-0Z-7pos.czi", plugin="napari-sperm")
    step, first = window.step("Image"), np.array(window.viewer.layers[0].data)
    window.enter(pixel_size_um="0.2")
    step.scene.value = 3
    step.scene.activated.emit(3)
    assert window.workspace.field.recording.scene == 3 and len(window.viewer.layers) == 4
    assert (window.viewer.layers[0].data != first).any() and "0.2 µm" in step.note.plain_text
    window.viewer.layers.clear()
    window.viewer.open(path := data / "formats/cells3d2ch_legacy.tiff", plugin="napari-sperm")
    assert 20 < int(step.boxes["z_plane"].placeholderText()) < 45
    names = [layer.name for layer in window.viewer.layers]
    window.viewer.add_points()
    window.enter(z_plane="5")
    assert [layer.name for layer in window.viewer.layers] == [*names, "Points"]
    np.testing.assert_array_equal(window.viewer.layers[0].data, sperm.read(path).pixels[0, 5])
