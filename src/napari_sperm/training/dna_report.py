"""Judge a DNA predictor by its out-of-fold scores, for its card."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from napari_sperm.evaluation import plots
from napari_sperm.evaluation.diagnostic import score_figures

REPORT_FILE = "card.png"
_MIN_GROUPS = 3  # fewer give a bootstrap no width


def report_predictor(
    cells: pd.DataFrame,
    scope: dict[str, Any],
    truth: np.ndarray,
    scores: dict[str, np.ndarray],
    groups: np.ndarray,
    folder: Path,
) -> tuple[dict[str, float], dict[str, Any]]:
    """Draw the card's picture. Return its headline figures, and its scope with the full report."""
    figures = {name: score_figures(truth, values, groups) for name, values in scores.items()}
    ours = figures["ensemble"]
    line = LogisticRegression(class_weight="balanced").fit(scores["ensemble"][:, None], truth)
    slope, intercept = line.coef_.item(), line.intercept_.item()
    logits = slope * scores["ensemble"] + intercept
    # The calibration curve is drawn at this set's own share of positives.
    at_own_share = score_figures(
        truth, expit(logits + np.log(truth.mean() / (~truth).mean())), groups
    )
    # Few groups make a bootstrap too sure, so DeLong's bound by cell must hold as well.
    low = min(ours["roc_auc_bootstrap_ci"][0], ours["roc_auc_delong_ci"][0])
    beats_chance = bool(low > 0.5 and len(set(groups)) >= _MIN_GROUPS)
    verdict = f"Out-of-fold ROC-AUC {ours['roc_auc']:.2f}, with a lower bound of {low:.2f}."
    if not beats_chance:
        verdict += " The model is not shown to beat chance, so it gives no probabilities."
    if scope["within_donor_only"]:
        verdict += " Within-donor only: with under five donors, it is untested on a new one."

    roc, calibration, text = plots.new_axes(3)
    plots.draw_roc(roc, {name: (truth, values) for name, values in scores.items()})
    plots.draw_calibration(calibration, {"ensemble": at_own_share})
    options = {"target_names": ["negative", "positive"], "zero_division": 0}
    table = metrics.classification_report(truth, logits >= 0, **options)
    text.text(
        0,
        1,
        table + "\n" + verdict.replace(". ", ".\n").replace(", ", ",\n"),
        family="monospace",
        size=8,
        va="top",
    )
    text.set_axis_off()
    roc.figure.savefig(folder / REPORT_FILE)

    validation = {f"{name.replace(' ', '_')}_roc_auc": f["roc_auc"] for name, f in figures.items()}
    validation["roc_auc_lower_bound"] = low
    if scope["target"] == "red-ratio":
        validation["pearson_r"] = np.corrcoef(scores["ensemble"], cells["red_ratio"])[0, 1]
    false_rate, true_rate, _ = metrics.roc_curve(truth, scores["ensemble"])
    return {name: round(float(value), 4) for name, value in validation.items()}, scope | {
        "verdict": verdict,
        "beats_chance": beats_chance,
        "n_cells": len(cells),
        "n_donors": cells["donor"].nunique(),
        "in_um": bool(cells["pixel_size_um"].notna().all()),
        "head_length_px": float(np.median([cell.length_px for cell in cells["seen"]])),
        # A split at the median ratio measures skill, but is no call.
        "calibration_line": [slope, intercept] if scope["has_calls"] else None,
        "classification_report": metrics.classification_report(
            truth, logits >= 0, output_dict=True, **options
        ),
        "calibration": at_own_share["calibration"],
        "roc_curve": {
            "false_rate": false_rate.round(4).tolist(),
            "true_rate": true_rate.round(4).tolist(),
        },
        "look": np.median([cell.look for cell in cells["seen"]], axis=0)
        .astype(float)
        .round(3)
        .tolist(),
    }
