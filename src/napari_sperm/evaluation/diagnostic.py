"""How well one score tells a yes-or-no truth."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.calibration import calibration_curve

from napari_sperm.evaluation.roc import bootstrap_areas, delong_interval, resampled_weights

THRESHOLDS = np.round(np.arange(1, 20) * 0.05, 2)
_DECISION_THRESHOLDS = np.round(np.arange(1, 100) * 0.01, 2)


def is_probability(scores: np.ndarray) -> bool:
    return bool(scores.min() >= 0 and scores.max() <= 1)


def score_figures(
    truth: np.ndarray, scores: np.ndarray, groups: np.ndarray | None
) -> dict[str, Any]:
    roc_interval, pr_interval = bootstrap_areas(truth, scores, groups).tolist()
    figures = {
        "roc_auc": metrics.roc_auc_score(truth, scores),
        "roc_auc_delong_ci": delong_interval(truth, scores),
        "roc_auc_bootstrap_ci": roc_interval,
        "pr_auc": metrics.average_precision_score(truth, scores),
        "pr_auc_bootstrap_ci": pr_interval,
        "n": len(truth),
        "n_positive": int(truth.sum()),
    }
    if is_probability(scores):
        observed, predicted = calibration_curve(truth, scores, n_bins=10, strategy="uniform")
        figures["brier_score"] = metrics.brier_score_loss(truth, scores)
        figures["calibration"] = {"predicted": predicted.tolist(), "observed": observed.tolist()}
        figures["confusion_at_0.5"] = dict(
            zip(
                ("tn", "fp", "fn", "tp"),
                metrics.confusion_matrix(truth, scores >= 0.5).ravel().tolist(),
                strict=True,
            )
        )
    return figures


def threshold_table(truth: np.ndarray, scores: np.ndarray) -> pd.DataFrame:
    """Return the calls at each threshold. A score at the threshold is flagged."""
    thresholds = THRESHOLDS
    if not is_probability(scores):
        thresholds = np.union1d(THRESHOLDS, np.quantile(scores, THRESHOLDS, method="nearest"))
    counts = [metrics.confusion_matrix(truth, scores >= t).ravel() for t in thresholds]
    table = pd.DataFrame(counts, columns=["tn", "fp", "fn", "tp"])
    tn, fp, fn, tp = (table[name] for name in table)
    rates = {
        "threshold": thresholds,
        "sensitivity": tp / (tp + fn),
        "specificity": tn / (tn + fp),
        "ppv": tp / (tp + fp),
        "npv": tn / (tn + fn),
        "f1": 2 * tp / (2 * tp + fp + fn),
        "flagged_pct": 100 * (tp + fp) / len(truth),
    }
    return pd.concat([pd.DataFrame(rates), table], axis=1)


def decision_curve(
    truth: np.ndarray, scores: np.ndarray, groups: np.ndarray | None
) -> pd.DataFrame:
    """Return the net benefit of acting on a probability, its 95% band, and that of flagging all."""
    n_passed = np.searchsorted(_DECISION_THRESHOLDS, scores, "right")
    odds = _DECISION_THRESHOLDS / (1 - _DECISION_THRESHOLDS)

    def net_benefit(weights: np.ndarray) -> np.ndarray:
        true, false = (
            np.cumsum(np.bincount(n_passed, weights * side, len(odds) + 1)[::-1])[-2::-1]
            for side in (truth, ~truth)
        )
        return (true - odds * false) / weights.sum()

    resampled = [net_benefit(weights) for weights in resampled_weights(truth, groups)]
    low, high = np.quantile(resampled, (0.025, 0.975), axis=0)
    return pd.DataFrame(
        {
            "threshold": _DECISION_THRESHOLDS,
            "net_benefit": net_benefit(np.ones(len(truth))),
            "net_benefit_low": low,
            "net_benefit_high": high,
            "net_benefit_of_all": truth.mean() - odds * (1 - truth.mean()),
        }
    )
