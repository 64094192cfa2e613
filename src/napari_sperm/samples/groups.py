"""Compare a study's groups, with the donor as the unit."""

import warnings
from collections.abc import Iterable
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

_MIN_DONORS = 3


def compare_groups(samples: pd.DataFrame, measures: Iterable[str]) -> pd.DataFrame:
    """Return a row for each measure and pair of groups, from a table with a row for each sample.

    Notes
    -----
    A donor's samples in a group are averaged first. Where half or more of the smaller group's
    donors are in both, those get a paired t-test. Otherwise the rest get Welch's. `p_adjusted` is
    Benjamini and Hochberg's, over the whole table.
    """
    grouped = samples[(samples["group"] != "") & (samples["control"] == "")]
    if grouped["group"].nunique() < 2:
        return pd.DataFrame()
    from scipy import stats

    donors = grouped["donor"].mask(grouped["donor"] == "", grouped["sample"])
    rows = []
    for measure in measures:
        means = grouped[measure].groupby([donors, grouped["group"]]).mean().unstack()
        for first, second in combinations(grouped["group"].unique(), 2):
            about = {"measure": measure, "group_a": first, "group_b": second}
            rows.append(about | _compare(means[first].dropna(), means[second].dropna()))
    table = pd.DataFrame(rows)
    if len(table):
        table["p_adjusted"] = np.nan
        if (is_tested := table["p"].notna()).any():
            table.loc[is_tested, "p_adjusted"] = stats.false_discovery_control(
                table["p"][is_tested]
            )
    return table


def _compare(a: pd.Series, b: pd.Series) -> dict[str, Any]:
    from scipy import stats

    shared = a.index.intersection(b.index)
    is_paired = len(shared) > 0 and 2 * len(shared) >= min(len(a), len(b))
    a, b = (means[shared] if is_paired else means.drop(shared) for means in (a, b))
    test, low, high, p = "paired t" if is_paired else "Welch's t", np.nan, np.nan, np.nan
    if len(shared) and not is_paired:
        test += f", without {len(shared)} in both"
    if min(len(a), len(b)) < _MIN_DONORS:
        test = f"none: under {_MIN_DONORS} donors"
    elif ((b - a).std() if is_paired else max(a.std(), b.std())) < 1e-9:
        test = "none: no variation"
    else:
        with warnings.catch_warnings(action="ignore"):  # of one group that does not vary
            result = stats.ttest_rel(b, a) if is_paired else stats.ttest_ind(b, a, equal_var=False)
        (low, high), p = result.confidence_interval(), result.pvalue
    return {
        "n_donors_a": len(a),
        "n_donors_b": len(b),
        "mean_a": a.mean(),
        "mean_b": b.mean(),
        "b_minus_a": b.mean() - a.mean(),
        "ci_low": low,
        "ci_high": high,
        "test": test,
        "p": p,
    }
