"""ROC-AUC with DeLong's variance, and the resampling that every bootstrap here uses."""

from collections.abc import Iterator

import numpy as np
from scipy import stats

N_RESAMPLES = 1000


def _placements(truth: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the share of the other class that each positive, and each negative, ranks beyond."""
    ranks, positives, negatives = stats.rankdata(scores), scores[truth], scores[~truth]
    return (
        (ranks[truth] - stats.rankdata(positives)) / len(negatives),
        1 - (ranks[~truth] - stats.rankdata(negatives)) / len(positives),
    )


def _standard_error(placements: list[np.ndarray] | tuple[np.ndarray, ...]) -> float:
    if min(map(len, placements)) < 2:
        return np.nan
    return float(np.sqrt(sum(values.var(ddof=1) / len(values) for values in placements)))


def delong_interval(truth: np.ndarray, scores: np.ndarray) -> list[float]:
    """Return the 95% interval of the ROC-AUC, for independent rows."""
    placements = _placements(truth, scores)
    margin = stats.norm.ppf(0.975) * _standard_error(placements)
    return np.clip(placements[0].mean() + np.array([-margin, margin]), 0, 1).tolist()


def delong_test(truth: np.ndarray, first: np.ndarray, second: np.ndarray) -> dict[str, float]:
    """Test whether two scores of the same rows differ in ROC-AUC."""
    pairs = zip(_placements(truth, first), _placements(truth, second), strict=True)
    differences = [a - b for a, b in pairs]
    difference, error = float(differences[0].mean()), _standard_error(differences)
    z = difference / error if error else np.copysign(np.inf, difference) if difference else 0.0
    return {"auc_difference": difference, "z": z, "p_value": float(2 * stats.norm.sf(abs(z)))}


def resampled_weights(truth: np.ndarray, groups: np.ndarray | None) -> Iterator[np.ndarray]:
    """Yield how often each row is drawn: whole groups at a time, or else within each class."""
    rng = np.random.default_rng(0)
    if groups is not None:
        names, group_of_row = np.unique(groups, return_inverse=True)
    for _ in range(N_RESAMPLES):
        if groups is None:
            drawn = [rng.choice(np.flatnonzero(side), side.sum()) for side in (truth, ~truth)]
            weights = np.bincount(np.concatenate(drawn), minlength=len(truth))
        else:
            counts = np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))
            weights = counts[group_of_row]
        if weights[truth].any() and weights[~truth].any():
            yield weights


def bootstrap_areas(truth: np.ndarray, scores: np.ndarray, groups: np.ndarray | None) -> np.ndarray:
    """Return the 95% intervals of the ROC-AUC and of the average precision, a row each.

    It sorts once, where scikit-learn would sort again for every resample.
    """
    level_of_row = np.unique(-scores, return_inverse=True)[1]
    areas = []
    for weights in resampled_weights(truth, groups):
        hits, misses = (np.bincount(level_of_row, weights * side) for side in (truth, ~truth))
        true, false = np.cumsum(hits), np.cumsum(misses)
        roc = misses @ (true - hits / 2) / true[-1] / false[-1]
        areas.append((roc, hits @ (true / np.maximum(true + false, 1)) / true[-1]))
    return np.quantile(areas, (0.025, 0.975), axis=0).T
