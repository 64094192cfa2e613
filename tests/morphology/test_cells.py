from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from skimage.draw import ellipse
from skimage.measure import regionprops

import napari_sperm as sperm
from napari_sperm.proportions import likeliest_percentage


def drawn_cell(
    length_um=4.2, width_um=2.8, acrosome=0.5, tail=((0, 0), (45, 0)), neck_deg=0, vacuole_x_um=None
):
    """One stained cell at 0.1 µm a pixel, whose acrosome points left."""
    labels, parts = np.zeros((400, 700), np.int32), np.zeros((400, 700), np.uint8)
    neck = np.array([100 + 5 * length_um, 200])
    end = neck + 45 * np.array([np.cos(np.radians(neck_deg)), np.sin(np.radians(neck_deg))])
    cv2.polylines(parts, [np.int32(end + 10 * np.array(tail))], False, 5, 4)
    cv2.line(parts, np.int32(neck), np.int32(end), 4, 7)
    rows, columns = ellipse(200, 100, 5 * width_um, 5 * length_um)
    labels[rows, columns] = 1
    parts[rows, columns] = np.where(columns < np.quantile(columns, acrosome), 1, 2)
    if vacuole_x_um is not None:
        cv2.circle(parts, (100 + round(10 * vacuole_x_um), 200), 3, 3, -1)
    greys = np.array([230, 140, 60, 200, 130, 170], np.uint8)[parts]
    image = sperm.Recording(cv2.GaussianBlur(greys, (0, 0), 1), "YX", sperm.Calibration(0.1))
    return image, sperm.Segmentation(labels, parts)


def measured(image, masks, **settings):
    return sperm.measure(image, masks, sperm.MorphologySettings(min_p_sperm=0, **settings))


@pytest.mark.parametrize("angle_rad", [0, 0.4, 0.8])
def test_an_ellipse_of_known_size(angle_rad):
    labels = np.zeros((120, 120), np.int32)
    labels[ellipse(60.3, 59.6, 15, 24, rotation=angle_rad)] = 1
    row = measured(sperm.Recording(200 - 100 * labels, "YX", sperm.Calibration(0.1)), labels).iloc[
        0
    ]
    perimeter = np.pi * (3 * 3.9 - np.sqrt((7.2 + 1.5) * (2.4 + 4.5)))  # Ramanujan
    expected = {
        "area_um2": np.pi * 3.6,
        "major_axis_um": 4.8,
        "minor_axis_um": 3,
        "length_um": 4.8,
        "width_um": 3,
        "equivalent_diameter_um": 2 * np.sqrt(3.6),
        "perimeter_um": perimeter,
        "eccentricity": np.sqrt(1 - (15 / 24) ** 2),
        "circularity": 4 * np.pi**2 * 3.6 / perimeter**2,
        "ellipticity": 1.6,
        "elongation": 1.8 / 7.8,
        "regularity": 1,
        "solidity": 1,
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected, rel=0.04)


def test_solidity_is_close_to_regionprops(smear):
    expected = [region.solidity for region in regionprops(smear.labels)]
    assert measured(smear.recording, smear.labels)["solidity"].tolist() == pytest.approx(
        expected, abs=0.04
    )


def test_the_parts_of_a_normal_form():
    row = measured(*drawn_cell(vacuole_x_um=-1)).iloc[0]
    assert (row["who_normal"], row["rules_failed"], row["rules_not_judged"]) == (1, "", "")
    expected = {
        "acrosome_pct": 50,
        "n_vacuoles": 1,
        "midpiece_length_um": 4.9,
        "midpiece_width_um": 0.9,
        "tail_length_um": 45,
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected, rel=0.12)


@pytest.mark.parametrize(
    ("change", "failed"),
    [
        ({"length_um": 5.6}, "length; length/width"),
        ({"acrosome": 0.2}, "acrosome"),
        ({"vacuole_x_um": 1.2}, "rear vacuole"),
        ({"neck_deg": 50}, "midpiece angle"),
        ({"tail": ((0, 0), (12, 0))}, "tail length"),
        ({"tail": ((0, 0), (30, 0), (18, 12))}, "tail bend"),
    ],
)
def test_each_defect_names_its_rule(change, failed):
    cells = measured(*drawn_cell(**change))
    assert cells["rules_failed"][0] == failed
    assert sperm.summarise_morphology(cells)["strict_criteria"]["tzi"] == 1


def test_what_cannot_be_judged_leaves_the_figure_that_needs_it():
    image, masks = drawn_cell(length_um=5.6, tail=((0, 0), (60, 0)))
    strict = sperm.summarise_morphology(measured(image, masks))["strict_criteria"]
    assert (strict["n_heads"], strict["n_whole_cells"], strict["normal_forms_pct"]) == (1, 0, None)
    assert strict["n_not_whole_by_flagellum"] == {"leaves the field": 1}

    uncalibrated = measured(replace(image, calibration=sperm.Calibration()), masks).iloc[0]
    assert (
        uncalibrated["rules_failed"] == "length/width"
        and "length; width" in uncalibrated["rules_not_judged"]
    )
    cut = measured(replace(image, pixels=image.pixels[:, 90:]), masks.labels[:, 90:])
    assert (
        cut["excluded"][0]
        and cut["p_normal"].notna()[0]
        and sperm.summarise_morphology(cut)["n_cells"] == 0
    )
    coarse = measured(replace(image, pixels=image.pixels[::5, ::5]), masks.labels[::5, ::5])
    assert coarse[["p_normal", "head_defect"]].isna().all(axis=None) and coarse["area_px2"][0] > 0


@pytest.mark.parametrize("share", [0.3, 0.6])
def test_the_acrosome_from_intensities(share):
    image, masks = drawn_cell(acrosome=share)
    row = measured(image, masks.labels).iloc[0]
    assert row["acrosome_source"] == "intensities" and row["acrosome_pct"] == pytest.approx(
        100 * share, abs=4
    )


def test_the_classifier_prefers_an_oval_head_and_knows_the_staining():
    oval, tapered = (
        measured(*drawn_cell(length, width)).iloc[0] for length, width in ((4.3, 2.9), (6.2, 2.2))
    )
    assert oval["p_normal"] > tapered["p_normal"] + 0.3 and np.isnan(oval["p_head_defect"])
    live = sperm.simulate_smear(shape=(400, 400), preparation="phase-contrast")
    unstained = measured(live.recording, live.labels)
    assert (
        set(unstained["staining"]) == {"unstained"} and unstained["p_vacuole_defect"].notna().all()
    )


def test_results_do_not_depend_on_numbering_or_flips(smear):
    cells = measured(smear.recording, sperm.Segmentation(smear.labels, smear.parts))
    flipped = replace(smear.recording, pixels=smear.recording.pixels[::-1, ::-1])
    masks = sperm.Segmentation(
        smear.labels[::-1, ::-1].astype(np.int64) * 10**9, smear.parts[::-1, ::-1]
    )
    other, columns = (
        measured(flipped, masks),
        ["area_um2", "circularity", "length_um", "acrosome_pct"],
    )
    pd.testing.assert_frame_equal(other[columns], cells[columns])
    np.testing.assert_allclose(other["p_normal"], cells["p_normal"], atol=0.1)


@pytest.mark.parametrize("share", [0.02, 0.04, 0.1, 0.3])
def test_a_rare_normal_class_is_not_overstated(share):
    rng, estimates, n_covered = np.random.default_rng(1), [], 0
    for _ in range(60):
        p = expit(2.5 * (rng.normal(size=400) + np.where(rng.random(400) < share, 1.25, -1.25)))
        totals = likeliest_percentage("normal", p)
        estimates.append(totals["normal_pct"])
        n_covered += totals["normal_ci_pct"][0] <= 100 * share <= totals["normal_ci_pct"][1]
    assert np.mean(estimates) == pytest.approx(100 * share, abs=0.8) and n_covered >= 53
    assert (p > 0.5).mean() > share + 0.01


def test_each_track_of_a_stack_counts_once(video, tracks):
    masks = sperm.segment(video.recording, sperm.SegmentationSettings(last_frame=3), tracks=tracks)
    cells = sperm.measure(video.recording, masks)
    n_tracks = cells.loc[~cells["excluded"], "track_id"].nunique()
    assert sperm.summarise_morphology(cells)["n_cells"] == n_tracks < len(cells) / 3
