from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import napari_sperm as sperm
from napari_sperm.samples.describing import against_limit
from napari_sperm.samples.figures import Figure
from napari_sperm.samples.replicates import check_replicates


def field(n_rapid, n_still, size_um=0.5, **details):
    """A field of 1000 × 500 px, in which cells swim straight at 40 µm/s or lie still."""
    frames = np.arange(50)
    rows = [
        pd.DataFrame(
            {
                "track_id": cell,
                "frame": frames,
                "y_px": 20.0 * (cell % 25),
                "x_px": 100.0 * (cell // 25) + 1.6 * frames * (cell < n_rapid),
            }
        )
        for cell in range(n_rapid + n_still)
    ]
    calibration = sperm.Calibration(size_um, "test", 50, "test")
    tracks = sperm.Tracks(pd.concat(rows), calibration, area_px2=1000 * 500)
    motility = sperm.grade_motility(tracks, sperm.MotilitySettings(remove_drift=False))
    return sperm.Results(
        None, calibration, motility=motility, sample=sperm.SampleDetails(**details)
    )


def test_fields_weigh_by_their_cells():
    sample = sperm.pool_sample({"a": field(9, 1), "b": field(9, 81)})
    figure = sample.figures["progressive_pct"]
    assert (figure.value, figure.n_cells) == (18, 100)
    assert figure.interval == pytest.approx(
        100 * np.array(stats.binomtest(18, 100).proportion_ci(method="wilson")), abs=0.01
    )
    assert sample.figures["vsl_um_s"].value == pytest.approx(40, rel=0.01)
    assert sample.warnings[0] == "Motility: 100 cells were assessed, and WHO asks for 200."
    assert not any("Too few" in text for text in sample.warnings)


def test_an_uncalibrated_field_is_named_and_adds_no_cells():
    sample = sperm.pool_sample({"a": field(5, 5), "b": field(0, 90, size_um=None)})
    assert sample.figures["progressive_pct"].value == 50
    assert any(text.startswith("b: There are no grades") for text in sample.warnings)


def test_concentration_is_the_cells_over_the_semen_that_they_were_seen_in():
    # A field of 0.125 mm² holds 2.5 nL at 20 µm, and 0.625 nL of semen at 10 µm diluted twice.
    fields = {
        "a": field(20, 30, chamber_depth_um=20),
        "b": field(5, 20, chamber_depth_um=10, dilution=2),
    }
    details = sperm.SampleDetails(volume_ml=2, neutrophils=4, monocytes=0.5, lymphocytes=2)
    figures = sperm.pool_sample(fields, details).figures
    assert figures["concentration_million_ml"].value == pytest.approx(75 / 3.125)
    poisson = stats.chi2.ppf([0.025, 0.975], [150, 152]) / 2
    assert figures["total_million"].interval == pytest.approx(2 * poisson / 3.125)
    assert figures["siri"].value == 1
    assert "concentration_million_ml" not in sperm.pool_sample({"a": field(5, 5)}).figures


def test_a_volume_that_the_fields_dispute_is_left_out():
    sample = sperm.pool_sample({"a": field(1, 1, volume_ml=2), "b": field(1, 1, volume_ml=3)})
    assert "volume_ml" not in sample.figures and "2.0 and 3.0" in sample.warnings[0]


@pytest.mark.parametrize(
    ("mean", "accepted"),
    [
        (0, 1),
        (2, 3),
        (4, 4),
        (5, 5),
        (11, 6),
        (12, 7),
        (23, 8),
        (34, 9),
        (35, 10),
        (65, 10),
        (66, 9),
        (83, 8),
        (89, 6),
        (96, 4),
        (100, 1),
    ],
)
def test_the_replicate_check_follows_whos_table(mean, accepted):
    figure = Figure("x_pct", "", "%", mean, None, 200)
    assert check_replicates({"1": figure, "2": figure}).accepted == accepted


def test_replicates_are_compared_on_the_commonest_class():
    def check(n_rapid):
        fields = {"a": field(60, 140, replicate=1), "b": field(n_rapid, 200 - n_rapid, replicate=2)}
        return sperm.pool_sample(fields).parts[0].check

    assert check(80).agrees and check(80).title.startswith("Immotile")
    assert not check(84).agrees


def test_a_limit_is_set_beside_normal_forms_but_not_beside_the_classifier():
    figure, limits = Figure("normal_forms_pct", "", "%", 3, (1, 8)), sperm.ReferenceLimits()
    assert against_limit(figure, limits) == "below 4 (in the CI)"
    assert against_limit(replace(figure, value=4, interval=(4, 5)), limits) == "at or above 4"
    assert against_limit(replace(figure, name="normal_pct"), limits) == ""


def table(donors, groups, values):
    return pd.DataFrame(
        {
            "sample": [str(n) for n in range(len(donors))],
            "donor": list(donors),
            "group": list(groups),
            "control": "",
            "x": values,
        }
    )


def test_groups_are_compared_by_donor():
    samples = table("aaaabcdef", "AAAAAABBB", [9, 11, 10, 10, 20, 33, 41, 50, 66])
    row = sperm.compare_groups(samples, ["x"]).iloc[0]
    assert (row["n_donors_a"], row["mean_a"]) == (3, 21)
    assert row["p"] == pytest.approx(
        stats.ttest_ind([10, 20, 33], [41, 50, 66], equal_var=False).pvalue
    )


def test_donors_in_both_groups_are_paired_or_left_out():
    row = sperm.compare_groups(table("abccba", "AAABBB", [10, 50, 90, 93, 52, 11]), ["x"]).iloc[0]
    assert (row["test"], row["b_minus_a"]) == ("paired t", pytest.approx(2))
    row = sperm.compare_groups(table("abcdaefg", "AAAABBBB", range(8)), ["x"]).iloc[0]
    assert (row["test"], row["n_donors_a"]) == ("Welch's t, without 1 in both", 3)
    assert np.isnan(sperm.compare_groups(table("aabb", "AABB", range(4)), ["x"])["p"][0])
