"""Paths whose answers are known, and the ways in which motility goes wrong without a video."""

import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm


def tracks_of(paths_um, fps=60, starts=None, pixel_size_um=0.5):
    tables = [
        pd.DataFrame(
            {
                "track_id": number + 1,
                "frame": np.arange(len(path)) + (starts[number] if starts else 0),
                "y_px": path.imag / 0.5,
                "x_px": path.real / 0.5,
            }
        )
        for number, path in enumerate(map(np.asarray, paths_um))
    ]
    return sperm.Tracks(pd.concat(tables), sperm.Calibration().with_values(pixel_size_um, fps))


def graded(path_um, fps=60, **settings):
    return sperm.grade_motility(
        tracks_of([path_um], fps), sperm.MotilitySettings(**settings)
    ).table.iloc[0]


def wave(t, speed, alh, beat_hz):
    return (speed * t + 0.5j * alh * np.sin(2 * np.pi * beat_hz * t + 0.4)) * np.exp(0.7j)


@pytest.mark.parametrize(
    ("speed", "alh", "beat_hz", "fps"),
    [(50, 4, 10, 100), (30, 3, 7, 60), (15, 2, 6, 50), (80, 6, 14, 200)],
)
def test_kinematics_of_a_sine_wave(speed, alh, beat_hz, fps):
    row = graded(wave(np.arange(3 * fps) / fps, speed, alh, beat_hz), fps)
    vcl = np.abs(np.diff(wave(np.linspace(0, 1, 10**5), speed, alh, beat_hz))).sum()
    expected = {
        "vcl_um_s": vcl,
        "vsl_um_s": speed,
        "vap_um_s": speed,
        "alh_um": alh,
        "bcf_hz": 2 * beat_hz,
        "lin_pct": 100 * speed / vcl,
        "str_pct": 100,
        "wob_pct": 100 * speed / vcl,
        "dnc_um2_s": vcl * alh,
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected, rel=0.05)


def test_a_line_and_a_circle():
    t = np.arange(181) / 60
    line, circle = graded(40 * t + 0j), graded(30 * np.exp(2j * t))
    assert line[["fractal_dimension", "mad_deg", "alh_um", "bcf_hz"]].tolist() == pytest.approx(
        [1, 0, 0, 0], abs=1e-6
    )
    assert circle["mad_deg"] == pytest.approx(np.degrees(2 / 60))
    assert circle[["vcl_um_s", "vap_um_s", "vsl_um_s"]].tolist() == pytest.approx(
        [60, 60, 60 * np.sin(1)], rel=0.02
    )
    assert circle["fractal_dimension"] == pytest.approx(
        np.log(60) / np.log(60 * np.sin(1)), rel=0.01
    )


def test_hyperactivation():
    t = np.arange(180) / 60
    assert graded(wave(t, 40, 10, 9))["hyperactivated_pct"] == 100
    assert graded(wave(t, 60, 3, 9))["hyperactivated_pct"] == 0


@pytest.mark.parametrize(("speed", "grade"), [(25, "a"), (24, "b"), (5, "b"), (4, "c"), (0, "d")])
def test_who_2021_thresholds(speed, grade):
    assert graded(speed * np.arange(120) / 60 + 0j)["grade"] == grade


def test_other_rules_and_presets(tmp_path):
    t = np.arange(180) / 60
    circling = 8 * np.exp(4.5j * t)
    assert graded(circling, rule="who-2010")["category"] == "progressive"
    assert graded(circling, rule="shape-geometry")["category"] == "non-progressive"
    sperm.MotilitySettings(rapid_um_s=60).save(tmp_path / "bull.json")
    assert (
        graded(40 * t + 0j, **sperm.MotilitySettings.load(tmp_path / "bull.json").model_dump())[
            "grade"
        ]
        == "b"
    )


def test_swimmers_that_keep_entering_do_not_inflate_the_percentage():
    """At every instant 8 of 20 cells swim, in passes of any length."""
    rng, paths, starts = np.random.default_rng(0), [], []
    for lane in range(8):
        cuts = np.unique([0, 1800, *rng.integers(0, 120, 14) * 15])
        paths += [50 * np.arange(n) / 60 + 30j * lane for n in np.diff(cuts)]
        starts += list(cuts[:-1])
    paths += [np.full(1800, 30 * i + 300j) for i in range(12)]
    motility = sperm.grade_motility(tracks_of(paths, starts=starts + [0] * 12))
    assert (motility.table["category"] == "progressive").mean() > 0.8
    assert motility.progressive_pct == pytest.approx(40, abs=0.5)
    assert motility.n_cells == 20
    assert motility.totals["progressive_ci_pct"] == pytest.approx([21.9, 61.3], abs=0.5)


def test_jitter_gives_a_dead_cell_no_speed():
    noise = np.random.default_rng(0).normal(0, 0.25, (30, 150, 2)) @ [1, 1j]
    motility = sperm.grade_motility(tracks_of(noise + 20 * np.arange(30)[:, None], fps=50))
    assert motility.immotile_pct == 100 and motility.table["vcl_um_s"].max() == 0


def test_drift_is_taken_from_the_slowest_cells_but_a_shoal_is_no_drift():
    t = np.arange(180) / 60
    swimmers = [wave(t, 40, 4, 8) + 20j * i for i in range(10)]
    dead = [np.full(180, 20 * i + 400j) for i in range(10)]
    drifting = sperm.grade_motility(tracks_of([path + (9 - 6j) * t for path in swimmers + dead]))
    assert (drifting.progressive_pct, drifting.immotile_pct) == (50, 50)
    assert drifting.totals["drift_um_s"] == pytest.approx(abs(9 - 6j), rel=0.05)
    assert any("drifts" in text for text in drifting.warnings)
    assert sperm.grade_motility(tracks_of(swimmers)).progressive_pct == 100


def test_without_a_video_c_is_told_from_d_by_the_head_and_that_is_recorded():
    t = np.arange(120) / 60
    motility = sperm.grade_motility(tracks_of([wave(t, 0, 3, 4), np.full(120, 50j)]))
    assert motility.table["grade"].tolist() == ["c", "d"]
    assert motility.totals["c_from_d_by"] == "head movement"


def test_concentration_and_the_warnings():
    cells = [np.full(30, 12 * (i % 9) + 12j * (i // 9)) for i in range(81)]
    cells += [np.full(30, 200 + 3 * i + 0j) for i in range(5)]
    tracks = tracks_of(cells, fps=25)
    tracks = sperm.Tracks(tracks.points, tracks.calibration, area_px2=400 * 400)
    motility = sperm.grade_motility(tracks, sperm.MotilitySettings(chamber_depth_um=20, dilution=2))
    assert motility.totals["concentration_million_ml"] == pytest.approx(
        86 * 2 * 1e6 / (200**2 * 20)
    )
    assert motility.n_cells == 81
    for cause in "crowded", "clumps", "frame rate is low", "Too few":
        assert any(cause in text for text in motility.warnings)


def test_no_calibration_gives_pixels_and_no_grades():
    motility = sperm.grade_motility(tracks_of([30 * np.arange(60) / 60 + 0j], pixel_size_um=None))
    row = motility.table.iloc[0]
    assert motility.progressive_pct is None and row["grade"] == "" and np.isnan(row["vsl_um_s"])
    assert row["vsl_px_frame"] == pytest.approx(1)
    assert "--pixel-size" in motility.warnings[0]


def test_a_field_is_graded_as_it_is_and_not_as_the_laboratory_saw_the_sample(data):
    """One field is not the sample, so the reference tracks must carry a wide interval."""
    motility = sperm.grade_motility(sperm.read_tracks(data / "visem/tracks/30.txt", 0.495, 49))
    low, high = motility.totals["progressive_ci_pct"]
    assert high - low > 40 and any("Record more fields" in text for text in motility.warnings)
