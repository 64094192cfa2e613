import json

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import napari_sperm as sperm
from napari_sperm.evaluation import baseline, diagnostic, roc


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    truth = rng.random(120) < 0.35
    scores = {
        n: (1 / (1 + np.exp(-rng.normal(d * (truth - 0.5))))).round(2)
        for n, d in (("a", 2), ("b", 1))
    }
    return pd.DataFrame({"truth": truth.astype(int), **scores, "donor": np.arange(120) // 10})


def evaluate(table, folder, **columns):
    table.to_csv(folder / "table.csv", index=False)
    return sperm.evaluate(folder / "table.csv", folder / "out", sperm.EvaluationSettings(**columns))


def test_the_papers_who_siri_row(tmp_path, run):
    counts = {(1, 0.15): 2, (0, 0.15): 12, (1, 0.03): 27, (0, 0.03): 678}
    rows = [row for row, count in counts.items() for _ in range(count)]
    pd.DataFrame(rows, columns=["normal", "who_siri"]).to_csv(
        tmp_path / "t.csv", sep=";", decimal=","
    )
    assert (
        run(
            "evaluate",
            tmp_path / "t.csv",
            "--truth",
            "normal",
            "--score",
            "who_siri",
            "-o",
            tmp_path,
        )[0]
        == 0
    )
    row = pd.read_csv(tmp_path / "thresholds.csv").set_index("threshold").loc[0.1]
    expected = {
        "sensitivity": 2 / 29,
        "specificity": 678 / 690,
        "ppv": 2 / 14,
        "npv": 678 / 705,
        "f1": 4 / 43,
        "flagged_pct": 1400 / 719,
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected)
    assert json.loads((tmp_path / "evaluation.json").read_text())["who_siri"][
        "roc_auc"
    ] == pytest.approx(0.526, abs=1e-3)
    assert len(list(tmp_path.glob("*.png"))) == 5


def test_delong_against_its_definition(table):
    truth = table["truth"].to_numpy(bool)
    wins = [
        (np.sign(s[truth][:, None] - s[~truth]) + 1) / 2 for s in table[["a", "b"]].to_numpy().T
    ]
    covariance = sum(np.cov([w.mean(axis=k) for w in wins]) / wins[0].shape[1 - k] for k in (0, 1))
    low, high = roc.delong_interval(truth, table["a"].to_numpy())
    assert (high - low) / 2 == pytest.approx(1.96 * np.sqrt(covariance[0, 0]), rel=1e-4)
    z = (wins[0].mean() - wins[1].mean()) / np.sqrt(np.array([1, -1]) @ covariance @ [1, -1])
    assert roc.delong_test(truth, *table[["a", "b"]].to_numpy().T)["z"] == pytest.approx(z)


def test_the_bootstrap_against_scikit_learn(table, monkeypatch):
    monkeypatch.setattr(roc, "N_RESAMPLES", 60)
    truth, scores, donors = (
        table["truth"].to_numpy(bool),
        table["a"].to_numpy(),
        table["donor"].to_numpy(),
    )
    areas = [
        [
            f(np.repeat(truth, w), np.repeat(scores, w))
            for f in (metrics.roc_auc_score, metrics.average_precision_score)
        ]
        for w in roc.resampled_weights(truth, donors)
    ]
    np.testing.assert_allclose(
        roc.bootstrap_areas(truth, scores, donors), np.quantile(areas, (0.025, 0.975), 0).T
    )


def test_copies_of_a_donors_cells_do_not_narrow_the_interval_by_donor(table, tmp_path):
    copies = pd.concat([table.assign(donor=table.index)] * 9)
    by_row, by_donor = (
        np.ptp(
            evaluate(copies, tmp_path, truth="truth", score=["a"], donor=donor)["a"][
                "roc_auc_bootstrap_ci"
            ]
        )
        for donor in (None, "donor")
    )
    assert by_donor / by_row == pytest.approx(3, rel=0.2)


def test_net_benefit_against_its_definition(table):
    truth, scores = table["truth"].to_numpy(bool), table["a"].to_numpy()
    for row in diagnostic.decision_curve(truth, scores, None).itertuples():
        flagged, odds = scores >= row.threshold, row.threshold / (1 - row.threshold)
        assert row.net_benefit == pytest.approx(
            (flagged & truth).mean() - odds * (flagged & ~truth).mean()
        )
        assert row.net_benefit_low - 1e-9 <= row.net_benefit <= row.net_benefit_high + 1e-9


def test_the_baseline_scores_a_donor_without_having_seen_that_donor(table):
    truth, donors = table["truth"].to_numpy(bool), table["donor"].to_numpy()
    inputs = table[["a", "b"]].to_numpy()
    changed = inputs.copy()
    changed[1:10] += 5  # all of the first donor's rows but one
    before, after = (baseline.who_siri_scores(truth, x, donors) for x in (inputs, changed))
    assert before[0] == after[0]
    assert (before != after)[10:].mean() > 0.7  # the folds that were fitted on that donor


def test_a_baseline_gains_nothing_from_recognising_donors(tmp_path):
    """Each donor's rows are alike, and no line through three of them fits the fourth."""
    donors = pd.DataFrame({"truth": [1, 1, 0, 0], "forms": [0, 10, 0, 10], "siri": [0, 1, 1, 0]})
    rows = pd.concat([donors.assign(donor=donors.index)] * 10)
    figures = evaluate(rows, tmp_path, truth="truth", who_siri=["forms", "siri"], donor="donor")
    assert figures["WHO+SIRI"]["roc_auc"] == 0  # a fit to all four would give 0.5


def test_the_baseline_is_compared_with_the_scores_and_agreement_needs_no_truth(table, tmp_path):
    blood = table.assign(
        forms=10 * table["a"],
        n=4 + table["b"],
        m=0.5,
        ly=2.0,
        manual=10 * table["a"] - 1 + table["b"],
    )
    figures = evaluate(
        blood, tmp_path, truth="truth", score=["a"], who_siri=["forms", "n", "m", "ly"]
    )
    assert figures["WHO+SIRI"]["roc_auc"] == pytest.approx(figures["a"]["roc_auc"], abs=0.06)
    assert pd.read_csv(tmp_path / "out/paired-tests.csv")["against"].tolist() == ["WHO+SIRI"]
    agreement, gaps = (
        evaluate(blood, tmp_path, agreement=["forms", "manual"])["bland_altman"],
        1 - table["b"],
    )
    assert agreement["limits_of_agreement"] == pytest.approx(
        gaps.mean() + 1.96 * gaps.std() * np.array([-1, 1])
    )


def test_words_gaps_and_formulas_in_a_table(table, tmp_path):
    table = table.assign(truth=table["truth"].map({0: "Abnormal", 1: "Normal"})).rename(
        columns={"a": "=a$"}
    )
    table.loc[:4, "=a$"] = np.nan
    with pytest.raises(sperm.InputError, match="abnormal, normal"):
        evaluate(table, tmp_path, truth="truth", score=["=a$"])
    with pytest.raises(sperm.InputError, match="no column c"):
        evaluate(table, tmp_path, truth="truth", score=["c"], positive="normal")
    figures = evaluate(table, tmp_path, truth="truth", score=["=a$"], positive="normal")["=a$"]
    assert (figures["n"], figures["n_without_score"]) == (115, 5) and figures["roc_auc"] > 0.8
    assert set(pd.read_csv(tmp_path / "out/thresholds.csv")["score"]) == {"'=a$"}
