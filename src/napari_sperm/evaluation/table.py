"""Evaluate the columns of a user's table, and write the figures and plots."""

import json
from itertools import combinations
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.evaluation import diagnostic, plots
from napari_sperm.evaluation.agreement import bland_altman
from napari_sperm.evaluation.baseline import who_siri_scores
from napari_sperm.evaluation.roc import delong_test
from napari_sperm.evaluation.settings import EvaluationSettings
from napari_sperm.io.columns import Table
from napari_sperm.io.tables import read_table, write_table
from napari_sperm.io.transaction import transaction
from napari_sperm.progress import Progress, silent

BASELINE = "WHO+SIRI"
_POSITIVES, _NEGATIVES = ("1", "true", "yes", "positive"), ("0", "false", "no", "negative")
PLOT_FILES = (
    "roc.png", "precision-recall.png", "calibration.png", "decision-curves.png", "confusion.png",
    "bland-altman.png",
)  # fmt: skip
_FILES = (
    "evaluation.json", "thresholds.csv", "decision-curves.csv", "paired-tests.csv",
    "bland-altman.json", *PLOT_FILES,
)  # fmt: skip


def evaluate(
    path: str | PathLike[str],
    output: str | PathLike[str],
    settings: EvaluationSettings,
    progress: Progress = silent,
) -> dict[str, Any]:
    """Write the evaluation into `output`, and return the figures of each score, by its name.

    Rows with an empty truth, or an empty score, are left out of that score and counted. Agreement
    comes back under "bland_altman".
    """
    path, output = Path(path), Path(output)
    if path.resolve() in {(output / name).resolve() for name in _FILES}:
        raise InputError(f"The evaluation would overwrite {path.name}. Choose another folder.")
    columns = (settings.truth or "", *settings.score, *settings.who_siri, *settings.agreement)
    table = read_table(path, *filter(None, columns))
    truth, groups, scores = _read_scores(table, settings) if settings.truth else (None, None, None)
    pair = _numbers(table, settings.agreement).dropna()
    figures: dict[str, Any] = {}
    with transaction(output, remove=_FILES) as folder:
        if truth is not None:
            figures = _write_scores(truth, groups, scores, folder, progress)
        _write_json(figures, folder / "evaluation.json")
        if settings.agreement:
            figures["bland_altman"] = agreement = bland_altman(*pair.to_numpy().T)
            _write_json(agreement, folder / "bland-altman.json")
            plots.draw_agreement(axes := plots.new_axes(), pair, agreement)
            axes.figure.savefig(folder / "bland-altman.png")
    return figures


def _numbers(table: Table, names: tuple[str, ...]) -> pd.DataFrame:
    return pd.DataFrame(
        {name: table.numbers(table.position(name), name, optional=True) for name in names},
        index=table.rows.index,
    )


def _read_scores(table: Table, settings: EvaluationSettings) -> tuple[Any, Any, Any]:
    truth = _read_truth(table, settings.truth or "", settings.positive)
    groups = None
    if settings.donor:
        groups = table.text(table.position(settings.donor))[truth.index]
        if (groups == "").any():
            raise InputError(f"{table.name}, line {(groups == '').idxmax()}: the donor is missing.")
        if groups.nunique() < 2:
            raise InputError(
                f"{table.name} has one donor, who cannot be resampled. Name no donor column."
            )
    scores = _numbers(table, settings.score).loc[truth.index]
    if settings.who_siri:
        inputs = _numbers(table, settings.who_siri).loc[truth.index].dropna()
        donors = None if groups is None else groups[inputs.index].to_numpy()
        baseline = who_siri_scores(truth[inputs.index].to_numpy(), inputs.to_numpy(), donors)
        scores[BASELINE] = pd.Series(baseline, inputs.index)
    for name, values in scores.items():
        if truth[values.notna()].nunique() < 2:
            raise InputError(
                f"The rows with a value of {name} need both positive and negative truths."
            )
    return truth, groups, scores


def _read_truth(table: Table, name: str, positive: str | None) -> pd.Series:
    def plain(text: pd.Series) -> pd.Series:
        return text.str.strip().str.lower().str.replace(r"^(\d+)[.,]0+$", r"\1", regex=True)

    text = plain(table.text(table.position(name), optional=True))
    text = text[text != ""]
    values = sorted(text.unique())
    if positive is not None:
        positives = [plain(pd.Series([positive]))[0]]
        if positives[0] in values:
            return text.isin(positives)
    elif set(values) <= {*_POSITIVES, *_NEGATIVES}:
        return text.isin(_POSITIVES)
    shown = ", ".join(values[:6]) + ", …" * (len(values) > 6)
    raise InputError(f"The truth {name} holds {shown}. Say which of them is positive (--positive).")


def _write_scores(
    truth: pd.Series,
    groups: pd.Series | None,
    scores: pd.DataFrame,
    folder: Path,
    progress: Progress,
) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    scored, thresholds, curves = {}, {}, {}
    for done, (name, column) in enumerate(scores.items()):
        progress(f"Evaluating {name}", done / scores.shape[1])
        known = column.notna()
        scored[name] = rows = truth[known].to_numpy(), column[known].to_numpy()
        donors = None if groups is None else groups[known].to_numpy(str)
        figures[name] = diagnostic.score_figures(*rows, donors) | {
            "n_without_score": int((~known).sum()),
            "resampled_by": "row" if groups is None else "donor",
        }
        thresholds[name] = diagnostic.threshold_table(*rows)
        if diagnostic.is_probability(rows[1]):
            curves[name] = diagnostic.decision_curve(*rows, donors)
    write_table(_stacked(thresholds), folder / "thresholds.csv")

    tests = []
    for first, second in combinations(scores, 2):
        both = scores[[first, second]].dropna()
        if truth[both.index].nunique() == 2:
            test = delong_test(truth[both.index].to_numpy(), *both.to_numpy().T)
            tests.append({"score": first, "against": second, "n": len(both), **test})
    if tests:
        write_table(pd.DataFrame(tests), folder / "paired-tests.csv")

    drawings: list[tuple[str, Any, Any]] = [
        ("roc", plots.draw_roc, scored),
        ("precision-recall", plots.draw_precision_recall, scored),
    ]
    if curves:
        write_table(_stacked(curves), folder / "decision-curves.csv")
        drawings.append(
            ("calibration", plots.draw_calibration, {name: figures[name] for name in curves})
        )
        drawings.append(("decision-curves", plots.draw_decision_curves, _stacked(curves)))
        row = np.atleast_1d(plots.new_axes(len(curves)))
        for axes, name in zip(row, curves, strict=True):
            plots.draw_confusion(axes, name, figures[name]["confusion_at_0.5"])
        row[0].figure.savefig(folder / "confusion.png")
    for file_name, draw, data in drawings:
        draw(axes := plots.new_axes(), data)
        axes.figure.savefig(folder / f"{file_name}.png")
    return figures


def _stacked(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, names=["score"]).reset_index(level=0)


def _write_json(figures: dict[str, Any], path: Path) -> None:
    without_nan = json.loads(json.dumps(figures), parse_constant=lambda _: None)
    path.write_text(json.dumps(without_nan, indent=2, ensure_ascii=False) + "\n", "utf-8")
