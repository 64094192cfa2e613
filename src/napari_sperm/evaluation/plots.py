"""Plots of an evaluation, drawn on matplotlib axes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn import metrics

Scored = Mapping[str, tuple[np.ndarray, np.ndarray]]
"""The truth and the scores, by the score's name."""

_REFERENCE = {"color": "grey", "linestyle": ":", "linewidth": 1}


def new_axes(columns: int = 1) -> Any:
    return Figure(figsize=(4.8 * columns, 4.4), layout="constrained", dpi=130).subplots(1, columns)


def literal(name: str) -> str:
    """Keep a user's name from being read as a formula, or as a legend entry to hide."""
    return " " * name.startswith("_") + name.replace("$", r"\$")


def draw_roc(axes: Any, scored: Scored) -> None:
    for name, (truth, scores) in scored.items():
        label = f"{literal(name)} (AUC {metrics.roc_auc_score(truth, scores):.3f})"
        axes.plot(*metrics.roc_curve(truth, scores)[:2], label=label)
    axes.plot((0, 1), (0, 1), **_REFERENCE)
    axes.set(title="ROC", xlabel="1 − specificity", ylabel="Sensitivity")
    axes.legend(loc="lower right")


def draw_precision_recall(axes: Any, scored: Scored) -> None:
    for name, (truth, scores) in scored.items():
        precision, recall, _ = metrics.precision_recall_curve(truth, scores)
        label = f"{literal(name)} (AP {metrics.average_precision_score(truth, scores):.3f})"
        axes.step(recall, precision, where="post", label=label)
        axes.axhline(truth.mean(), **_REFERENCE)
    axes.set(title="Precision and recall", xlabel="Recall", ylabel="Precision", ylim=(0, 1.03))
    axes.legend(loc="best")


def draw_calibration(axes: Any, figures: Mapping[str, Any]) -> None:
    for name, of_score in figures.items():
        curve = of_score["calibration"]
        axes.plot(curve["predicted"], curve["observed"], "o-", label=literal(name))
    axes.plot((0, 1), (0, 1), **_REFERENCE)
    axes.set(title="Calibration", xlabel="Mean probability", ylabel="Share that is positive")
    axes.legend(loc="upper left")


def draw_decision_curves(axes: Any, curves: pd.DataFrame) -> None:
    for name, curve in curves.groupby("score", sort=False):
        axes.plot(curve["threshold"], curve["net_benefit"], label=literal(name))
        band = curve["net_benefit_low"], curve["net_benefit_high"]
        axes.fill_between(curve["threshold"], *band, alpha=0.2)
    axes.plot(curve["threshold"], curve["net_benefit_of_all"], "k--", linewidth=1, label="Flag all")
    axes.axhline(0, label="Flag none", **_REFERENCE)
    top = 1.15 * max(curves["net_benefit_high"].max(), curve["net_benefit_of_all"].max(), 0.01)
    axes.set(title="Decision curve", xlabel="Threshold", ylabel="Net benefit", ylim=(-top / 4, top))
    axes.legend(loc="best")


def draw_confusion(axes: Any, name: str, counts: Mapping[str, int]) -> None:
    matrix = np.reshape(list(counts.values()), (2, 2))
    display = metrics.ConfusionMatrixDisplay(matrix, display_labels=["negative", "positive"])
    display.plot(ax=axes, cmap="Blues", colorbar=False, values_format="d")
    axes.set(title=f"{literal(name)} at 0.5", xlabel="Call", ylabel="Truth")


def draw_agreement(axes: Any, pair: pd.DataFrame, figures: Mapping[str, Any]) -> None:
    ours, manual = (literal(name) for name in pair.columns)
    axes.scatter(pair.mean(axis=1), pair.iloc[:, 0] - pair.iloc[:, 1], s=14)
    axes.axhline(figures["bias"], color="black", linewidth=1)
    axes.axhspan(*figures["bias_ci"], color="grey", alpha=0.2)
    for limit in figures["limits_of_agreement"]:
        axes.axhline(limit, color="black", linestyle="--", linewidth=1)
    axes.set(title="Bland-Altman", xlabel="Mean of the two", ylabel=f"{ours} − {manual}")
