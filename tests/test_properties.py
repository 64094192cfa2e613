"""Seeded property tests: what must not matter, and what our parsers must survive."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import napari_sperm as sperm
from napari_sperm.batch.sheet import read_sheet
from napari_sperm.io.tables import read_table

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
seeds = st.integers(0, 2**31)
SHAPE = [
    "area_px2", "major_axis_px", "minor_axis_px", "eccentricity", "perimeter_px", "circularity",
    "solidity", "length_px", "width_px", "acrosome_pct", "vacuole_pct",
]  # fmt: skip
SPEEDS = ["vcl_um_s", "vsl_um_s", "vap_um_s", "alh_um"]


@pytest.fixture(scope="module")
def cells(smear):
    return sperm.measure(smear.recording, sperm.Segmentation(smear.labels, smear.parts))


@settings(seeded, max_examples=12)
@given(st.integers(0, 3), st.booleans(), seeds, st.floats(0.02, 2))
def test_shapes_ignore_turns_flips_and_numbers_and_scale_with_the_pixel(
    smear, cells, turns, flips, seed, size_um
):
    def moved(array):
        return np.ascontiguousarray(np.rot90(array[::-1] if flips else array, turns))

    numbers = np.append(
        0, 1 + np.random.default_rng(seed).choice(60_000, smear.labels.max(), False)
    )
    image = sperm.Recording(moved(smear.recording.pixels), "YXS").with_options(size_um)
    found = sperm.measure(
        image, sperm.Segmentation(numbers[moved(smear.labels)], moved(smear.parts))
    )
    found = found.set_index("label").loc[numbers[cells["label"]]]
    np.testing.assert_allclose(found[SHAPE], cells[SHAPE], rtol=1e-4, atol=1e-6)
    np.testing.assert_allclose(found["area_um2"], cells["area_px2"] * size_um**2, rtol=1e-6)
    np.testing.assert_allclose(found["length_um"], cells["length_px"] * size_um, rtol=1e-4)
    np.testing.assert_allclose(found["p_normal"], cells["p_normal"], atol=0.05)


@seeded
@given(st.floats(0, 2 * np.pi), st.booleans(), seeds, st.floats(0.2, 5))
def test_motility_ignores_turns_flips_numbers_row_order_and_magnification(
    tracks, angle, flips, seed, zoom
):
    rng, points = np.random.default_rng(seed), tracks.points.copy()
    for y, x in ("y_px", "x_px"), ("drift_y_px", "drift_x_px"):
        places = (
            zoom
            * np.exp(1j * angle)
            * (points[x] + 1j * points[y] * (-1 if flips else 1)).to_numpy()
        )
        points[y], points[x] = places.imag, places.real
    numbers = rng.choice(10**6, points["track_id"].max() + 1, False)
    points = points.assign(track_id=numbers[points["track_id"]]).sample(frac=1, random_state=rng)
    calibration = tracks.calibration.with_values(tracks.calibration.pixel_size_um / zoom, None)
    found = sperm.grade_motility(replace(tracks, points=points, calibration=calibration))
    expected = sperm.grade_motility(tracks)
    table = found.table.set_index("track_id").loc[numbers[expected.table["track_id"]]]
    assert list(table["grade"]) == list(expected.table["grade"])
    np.testing.assert_allclose(table[SPEEDS], expected.table[SPEEDS], rtol=1e-5, atol=1e-6)
    assert found.progressive_pct == pytest.approx(expected.progressive_pct, abs=0.011)


@seeded
@given(st.floats(1.01, 3))
def test_speeds_scale_with_the_pixel_size(tracks, factor):
    calibration = tracks.calibration.with_values(tracks.calibration.pixel_size_um * factor, None)
    old, new = (sperm.grade_motility(t).table for t in (tracks, tracks.recalibrated(calibration)))
    rapid = old["grade"] == "a"
    np.testing.assert_allclose(new[SPEEDS][rapid], factor * old[SPEEDS][rapid], rtol=1e-6)


@settings(seeded, max_examples=150)
@given(
    st.lists(
        st.tuples(st.text("ab é,;\"'|", max_size=6).map(str.strip), st.floats(-1e6, 1e6)),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(".,"),
    st.sampled_from(["", "A title, with a comma\n\n", "\ufeff"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_a_table_reads_back_in_any_dialect(tmp_path, rows, separator, decimal, start, line_end):
    written = pd.DataFrame(rows, columns=["name", "score"])
    text = written.to_csv(sep=separator, decimal=decimal, index=False, lineterminator=line_end)
    (tmp_path / "a.csv").write_text(start + text, "utf-8", newline="")
    table = read_table(tmp_path / "a.csv", "name", "score")
    assert list(table.text(0)) == list(written["name"])
    try:
        np.testing.assert_allclose(table.numbers(1, "score"), written["score"], atol=1e-9)
    except sperm.InputError as error:
        assert decimal == "," and "ambiguous" in str(error)


def read_labelme(path):
    return sperm.read_masks(path, sperm.Recording(np.zeros((20, 20), np.uint8), "YX"))


SHAPES = [
    {"label": "nucleus", "group_id": 1, "shape_type": "polygon", "points": [[2, 2], [9, 2], [9, 9]]}
]
PARSERS = {
    "tracks.csv": (sperm.read_tracks, "track_id,frame,y_px,x_px\n1,0,2.5,3\n1,1,2.5,4\n2,0,9,9\n"),
    "mot.txt": (sperm.read_mot, "1,1,10,20,8,8,0.9\n2,1,11,20,8,8,0.9\n"),
    "sheet.csv": (
        lambda path: read_sheet(path, sperm.AnalysisSettings()),
        "sample,file,fps,assay,scene\nA,a.avi,50,tunel,1\n",
    ),
    "masks.json": (
        read_labelme,
        json.dumps({"shapes": SHAPES, "imageHeight": 20, "imageWidth": 20}),
    ),
    "profile.json": (sperm.load_profile, '{"name": "a", "fps": 50, "grading": {"dilution": 2}}'),
}
edits = st.tuples(
    st.integers(0, 200), st.integers(0, 4), st.text('019,;.-e"\n\t []{}x\x00', max_size=4)
)


@pytest.mark.parametrize("name", PARSERS)
@settings(seeded, max_examples=300)
@given(st.lists(edits, min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(tmp_path, name, damage):
    read, text = PARSERS[name]
    for place, n_removed, added in damage:
        place %= len(text)
        text = text[:place] + added + text[place + n_removed :]
    (tmp_path / name).write_text(text, "utf-8")
    try:
        assert read(tmp_path / name) is not None
    except sperm.InputError as error:
        assert name in str(error) or "masks" in str(error).lower()
