"""The WHO+SIRI baseline: a logistic regression on normal forms and an index of inflammation."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from napari_sperm.errors import InputError

_N_FOLDS = 5


def folds(truth: np.ndarray, groups: np.ndarray | None) -> list[tuple[np.ndarray, np.ndarray]]:
    """Return up to five splits into rows to fit and rows to score. No group is in both."""
    n_folds = min(
        _N_FOLDS, truth.sum(), (~truth).sum(), len(truth if groups is None else set(groups))
    )
    splits = []
    if n_folds >= 2:
        splitter = StratifiedKFold if groups is None else StratifiedGroupKFold
        splits = list(splitter(n_folds, shuffle=True, random_state=0).split(truth, truth, groups))
    if not splits or any(len(set(truth[fitted])) < 2 for fitted, _ in splits):
        raise InputError("Scoring out of fold needs both classes in several donors or fields.")
    return [(fitted, scored) for fitted, scored in splits if scored.size]


def who_siri_scores(truth: np.ndarray, inputs: np.ndarray, groups: np.ndarray | None) -> np.ndarray:
    """Return out-of-fold probabilities.

    `inputs` holds % normal forms, then SIRI or else neutrophils, monocytes and lymphocytes.
    """
    if inputs.shape[1] == 4:
        normal_forms, neutrophils, monocytes, lymphocytes = inputs.T
        if (lymphocytes <= 0).any():
            raise InputError("SIRI divides by the lymphocytes, so each count must be above zero.")
        inputs = np.column_stack([normal_forms, neutrophils * monocytes / lymphocytes])
    scores = np.empty(len(truth))
    for fitted, scored in folds(truth, groups):
        model = make_pipeline(StandardScaler(), LogisticRegression()).fit(
            inputs[fitted], truth[fitted]
        )
        scores[scored] = model.predict_proba(inputs[scored])[:, 1]
    return scores
