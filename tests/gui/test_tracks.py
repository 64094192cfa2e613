import json
import threading

import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm
from napari_sperm.motility.totals import GRADE_COLOURS


@pytest.fixture
def tracked(window, video):
    from napari_sperm.gui.track_result import TrackResult

    window.open(video.recording)
    window.press("Track motility", "Track")
    return window.workspace.current(TrackResult)


def test_the_widget_gives_what_the_command_gives(window, tracked, run, tmp_path):
    run("track", tmp_path / "field.tif", "-o", tmp_path / "cli")
    saved = window.save()
    for name in "tracks.csv", "motility.csv":
        assert (saved / "field" / name).read_text() == (tmp_path / "cli/field" / name).read_text()


def test_tracks_are_coloured_by_grade_also_after_an_edit(window, tracked):
    from napari.utils.colormaps.standardize_color import transform_color

    window.step("Review tracks").table.select([1])
    window.press("Review tracks", "c")
    layer, grades = window.layer("tracks"), tracked.motility.table.set_index("track_id")["grade"]
    expected = transform_color([GRADE_COLOURS[grade] for grade in grades[layer.data[:, 0]]])
    assert grades[1] == "c"
    np.testing.assert_allclose(layer.track_colors, expected, atol=0.01)
    np.testing.assert_allclose(layer.scale, (0.02, 0.5, 0.5))


def test_a_row_shows_its_cell_and_a_cell_finds_its_row(window, tracked):
    from qtpy.QtCore import Qt

    review, points = window.step("Review tracks"), tracked.motility.tracks.points
    review.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.DescendingOrder)
    assert review.table.table["vcl_um_s"].dropna().is_monotonic_decreasing
    review.table.selectRow(0)
    frame = round(tracked.position()[0])
    here = points[points["frame"] == frame].set_index("track_id")
    fastest = here.loc[review.table.selected[0], ["y_px", "x_px"]].to_numpy(float)
    np.testing.assert_allclose(window.viewer.scene.camera.center[-2:], 0.5 * fastest)
    assert len(window.layer("selected path").data) and review.plot.isVisible()

    other = here.index.difference(review.table.selected)[2]
    window.click(window.layer("heads"), (frame, *here.loc[other, ["y_px", "x_px"]]))
    assert review.table.selected == [other]


def test_each_correction_changes_the_totals_and_can_be_undone(window, tracked):
    review, first = window.step("Review tracks"), tracked.motility
    whole = first.table.query("grade == 'd' and first_frame == 0 and last_frame == 74")
    track_id = int(whole["track_id"].iloc[0])
    place = first.tracks.points.query("track_id == @track_id")[["frame", "y_px", "x_px"]].iloc[0]

    review.table.select([track_id])
    window.viewer.dims.set_current_step(0, 30)
    window.press("Review tracks", "Split")
    assert len(tracked.motility.table) == len(first.table) + 1
    review.table.select([track_id, tracked.motility.table["track_id"].max()])
    window.press("Review tracks", "Join")
    assert len(tracked.motility.table) == len(first.table)
    window.press("Review tracks", "Delete")
    assert tracked.motility.n_cells == first.n_cells - 1
    assert f"{tracked.motility.immotile_pct:.1f}%" in review.note.plain_text

    window.viewer.dims.set_current_step(0, 0)
    window.press("Review tracks", "Add")
    window.click(window.layer("heads"), place)
    assert tracked.motility.n_cells == first.n_cells
    for _ in range(4):
        window.press("Review tracks", "Undo")
    pd.testing.assert_frame_equal(tracked.motility.table, first.table)
    window.press("Review tracks", "Undo", error="nothing to undo")
    window.press("Review tracks", "Redo")
    assert len(tracked.motility.table) == len(first.table) + 1


def test_corrections_survive_a_second_run_and_reopen(window, tracked):
    window.step("Review tracks").table.select([1, 2])
    window.press("Review tracks", "Delete")
    window.save()
    window.press("Track motility", "Track")
    assert tracked in window.workspace.results and len(window.workspace.results) == 2
    saved = window.save()
    assert json.loads((saved / "field/summary.json").read_text())["tracking"]["edits"]
    window.viewer.layers.clear()
    window.viewer.open(saved / "field", plugin="napari-sperm")
    assert set(window.layer("tracks").data[:, 0]) == set(tracked.motility.table["track_id"])


def test_another_readers_layer_gets_aligned_tracks_and_grades_once_calibrated(window, video):
    image = window.viewer.add_image(video.recording.pixels, scale=(1, 2, 2), translate=(0, 30, -7))
    step = window.press("Track motility", "Track")
    assert "Enter the pixel size" in step.note.plain_text
    image.name, image.translate = "renamed", (0, 5, 5)
    np.testing.assert_allclose(
        *(la.data_to_world((3, 9, 9)) for la in (image, window.layer("tracks")))
    )
    window.enter(pixel_size_um="0,5", fps="50")
    assert "Progressive" in step.note.plain_text
    assert "above zero" in window.enter(fps="-1").runner.note.error
    assert window.workspace.field.calibration.fps == 50


def test_a_range_and_a_drawn_region_limit_the_tracks(window, video):
    window.open(video.recording)
    step = window.press("Track motility", "Draw region")
    window.viewer.layers["region"].add_rectangles([np.array([[40, 60], [250, 300]])])
    step.tracking.set_values({"first_frame": 10, "last_frame": 50})
    window.press("Track motility", "Track")
    _, frames, rows, columns = window.layer("tracks").data.T
    assert (frames.min(), frames.max()) == (10, 50)
    assert rows.min() > 38 and rows.max() < 253 and columns.min() > 58 and columns.max() < 303


def test_a_job_can_be_cancelled_or_outlive_its_layer(window, video, monkeypatch):
    from napari_sperm.gui.steps import tracking

    may_go_on = threading.Event()
    monkeypatch.setattr(tracking, "track", lambda *given: may_go_on.wait() and sperm.track(*given))
    window.open(video.recording)
    step = window.step("Track motility")
    for interrupt, said in (
        (step.runner.cancel, "Cancelled"),
        (window.viewer.layers.clear, "dropped"),
    ):
        may_go_on.clear()
        step.buttons["Track"].click()
        window.qtbot.wait(50)  # the window lives while the job waits
        interrupt()
        may_go_on.set()
        window.wait()
        assert said in step.runner.note.plain_text and not window.workspace.results


def test_errors_and_empty_videos_get_words(window, smear):
    window.press("Track motility", "Track", error="Open an image")
    window.open(smear.recording)
    window.press("Track motility", "Track", error="single picture")
    window.viewer.add_image(np.full((6, 96, 96), 100, np.uint8))
    assert "No cells" in window.press("Track motility", "Track").note.plain_text


def test_labels_on_a_tracked_stack_are_track_ids(window, tracked):
    window.viewer.dims.set_current_step(0, 20)
    window.press("Segment heads", "Segment")
    labels = np.asarray(window.layer("labels").data[20])
    here = tracked.motility.tracks.points.query("frame == 20")
    under = labels[here["y_px"].round().astype(int), here["x_px"].round().astype(int)]
    assert (under == here["track_id"]).mean() > 0.8
    window.press("Measure morphology", "Measure")
    assert set(window.layer("cells").data[:, 0]) == {20}


def test_the_buttons_that_write_and_read_files(window, tracked, tmp_path, monkeypatch):
    from qtpy.QtWidgets import QFileDialog

    def answer(name):
        for dialog in "getSaveFileName", "getOpenFileName":
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(tmp_path / name), ""))

    answer("movie.mp4")
    window.press("Review tracks", "Movie…")
    assert sperm.read(tmp_path / "movie.mp4").n_frames == 75
    answer("preset.json")
    step = window.press("Track motility", "Save preset…")
    step.grading.set_values({"rapid_um_s": 99})
    window.press("Track motility", "Load preset…")
    assert step.grading.settings().rapid_um_s == 25
    answer("tracks.csv")
    window.press("Review tracks", "Export…")
    figures = step.note.plain_text
    assert window.press("Track motility", "Open tracks…").note.plain_text[:60] == figures[:60]
