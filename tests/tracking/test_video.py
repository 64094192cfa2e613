"""Simulated and real videos, end to end."""

from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm
from napari_sperm.evaluation.tracking import detection_f1, identity_f1
from napari_sperm.matching import match_points


def paired(tracks, video):
    """Return each found point beside the true one."""
    tables = tracks.points, video.tracks
    ours, true = match_points(
        *(np.column_stack([t["y_px"], t["x_px"] + 1e4 * t["frame"]]) for t in tables), 5
    )
    return tables[0].iloc[ours].reset_index(drop=True), tables[1].iloc[true].reset_index(drop=True)


def true_pct(video, grades):
    return 100 * video.tracks["grade"].isin(list(grades)).mean()


def test_positions_grades_and_kinematics_match_the_truth(video, tracks):
    ours, true = paired(tracks, video)
    assert identity_f1(tracks.points, video.tracks) > 0.9
    errors_px = (ours[["y_px", "x_px"]] - true[["y_px", "x_px"]])[true["grade"] == "d"]
    assert errors_px.groupby(ours["track_id"]).std().median().max() < 0.1
    truth = true.groupby(ours["track_id"]).first()[ours.groupby("track_id")["measured"].sum() > 40]
    table = sperm.grade_motility(tracks).table.set_index("track_id").loc[truth.index]
    assert (table["grade"] == truth["grade"]).mean() > 0.85
    expected = {
        "vsl_um_s": truth["speed_um_s"],
        "alh_um": truth["alh_um"],
        "bcf_hz": 2 * truth["beat_hz"],
    }
    for name, values in expected.items():
        assert (table[name] / values)[truth["grade"] < "c"].median() == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize(
    ("optics", "pixel_size_um", "fps"),
    [("brightfield", 0.3, 30), ("darkfield", 0.8, 10), ("negative-phase", 0.5, 200)],
)
def test_other_microscopes_with_no_pixel_size(optics, pixel_size_um, fps):
    video = sperm.simulate_video(
        cells_by_grade=(4, 3, 2, 5),
        n_frames=max(20, fps // 4),
        shape=(320, 384),
        pixel_size_um=pixel_size_um,
        fps=fps,
        optics=optics,
        n_debris=50,
        seed=1,
    )
    tracks = sperm.track(replace(video.recording, calibration=sperm.Calibration(fps=fps)))
    assert identity_f1(tracks.points, video.tracks) > 0.82
    assert sperm.grade_motility(tracks).progressive_pct is None


def test_key_frames_cost_no_accuracy(video, tracks):
    every = sperm.track(video.recording, sperm.TrackingSettings(detect_every_s=0))
    assert identity_f1(tracks.points, video.tracks) > identity_f1(every.points, video.tracks) - 0.01


def test_bit_depth_and_colour_change_nothing(video, tracks):
    pixels = video.recording.pixels
    for other, axes in (pixels.astype(np.uint16) * 16, "TYX"), (np.stack([pixels] * 4, -1), "TYXS"):
        found = sperm.track(replace(video.recording, pixels=other, axes=axes))
        pd.testing.assert_frame_equal(found.points, tracks.points, atol=1e-3)


def test_drift_is_read_from_the_debris_and_removed():
    video = sperm.simulate_video(n_frames=60, shape=(288, 384), drift_yx_um_s=(8, -12), seed=3)
    motility = sperm.grade_motility(sperm.track(video.recording))
    assert motility.totals["drift_um_s"] == pytest.approx(np.hypot(8, 12), rel=0.1)
    assert motility.progressive_pct == pytest.approx(true_pct(video, "ab"), abs=7)


def test_a_stage_move_ends_the_tracks_and_each_field_counts(video, tracks):
    first = video.recording.pixels
    blurred = [cv2.blur(np.roll(first[-1], 45 * i, axis=1), (41, 1)) for i in range(1, 7)]
    moved = sperm.track(
        replace(video.recording, pixels=np.concatenate([first, blurred, first[:, ::-1]]))
    )
    assert moved.points.groupby("track_id")["field"].nunique().max() == 1
    assert not moved.points["frame"].between(76, 79).any()
    totals = sperm.grade_motility(moved).totals
    assert totals["n_fields"] == 2
    assert totals["n_cells"] == pytest.approx(2 * sperm.grade_motility(tracks).n_cells, abs=2)


def test_a_thousand_cells_in_a_frame():
    tile = sperm.simulate_video(
        cells_by_grade=(12, 10, 4, 14), n_frames=12, shape=(320, 320), seed=6
    )
    crowd = sperm.track(replace(tile.recording, pixels=np.tile(tile.recording.pixels, (1, 6, 6))))
    assert len(crowd.points) / 12 > 1000
    assert len(crowd.points) == pytest.approx(36 * len(tile.tracks), rel=0.12)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_debris_and_pinheads_beside_cells_are_rejected(seed):
    video = sperm.simulate_video(cells_by_grade=(2, 2, 1, 2), n_frames=20, n_pinheads=5, seed=seed)
    assert detection_f1(sperm.track(video.recording).points, video.tracks) > 0.9


def test_poor_focus_and_a_wrong_pixel_size_are_named(video, tracks):
    few = video.recording.pixels[:15]
    soft = np.array([cv2.GaussianBlur(frame, (0, 0), 3) for frame in few])
    assert not tracks.warnings
    assert "out of focus" in " ".join(sperm.track(replace(video.recording, pixels=soft)).warnings)
    wrong = replace(video.recording, pixels=few).with_options(pixel_size_um=0.1)
    assert "Check the pixel size" in " ".join(sperm.grade_motility(sperm.track(wrong)).warnings)


def test_fast_cells_keep_their_ids_at_ten_frames_a_second(data):
    reference = sperm.read_mot(data / "visem/tracks/12.txt").query("frame % 5 == 0")
    reference = reference.assign(frame=reference["frame"] // 5)
    assert identity_f1(sperm.link(reference, 0.495, 9.8).points, reference) > 0.95


def test_crossing_cells_and_a_gap():
    rows = [(f, 100 + sign * 2.0 * (f - 20), 50 + 2.0 * f) for f in range(40) for sign in (1, -1)]
    boxes = pd.DataFrame(rows, columns=["frame", "y_px", "x_px"]).drop([60, 62, 64])
    points = sperm.link(boxes, 0.5, 50).points
    assert points.groupby("track_id")["y_px"].agg(np.ptp).tolist() == [78, 78]
    assert (~points["measured"]).sum() == 3


def test_the_left_out_donor(data):
    clip = sperm.read(data / "visem/clips/30.mp4", 0.495)
    found, reference = sperm.track(clip).points, sperm.read_mot(data / "visem/clips/30.txt")
    assert detection_f1(found, reference) > 0.92 and identity_f1(found, reference) > 0.84


@pytest.mark.parametrize("donor", ["11", "36"])
def test_a_frozen_real_frame_has_no_active_tails(data, tmp_path, write_video, donor):
    frame = cv2.cvtColor(
        sperm.read(data / f"visem/clips/{donor}.mp4").plane(100), cv2.COLOR_RGB2GRAY
    )
    noisy = (frame + np.random.default_rng(0).normal(0, 3, (75, *frame.shape))).clip(0, 255)
    path = write_video(tmp_path / "frozen.mp4", noisy.astype(np.uint8), crf="23", preset="fast")
    motility = sperm.grade_motility(sperm.track(sperm.read(path, 0.495)))
    assert (
        motility.n_cells > 20 and motility.progressive_pct == 0 and motility.non_progressive_pct < 5
    )
