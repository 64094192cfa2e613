"""A sample's percentage of normal heads."""

from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.segmentation.scale import MIN_HEAD_FOR_PARTS_PX

_SHARES = np.linspace(0, 1, 2001)
_HALF_CHI2_95 = 1.9207
_SUREST = 1e-3


def counted_cells(cells: pd.DataFrame) -> pd.DataFrame:
    """Return the cells that count toward totals. A stack's fullest frame stands for the stack."""
    counted = cells[~cells["excluded"]]
    if "frame" in counted and len(counted):
        return counted[counted["frame"] == counted["frame"].mode()[0]]
    return counted


def normal_share(p_normal: np.ndarray) -> tuple[float, float, float]:
    """Return the likeliest share of normal cells, and its 95% likelihood interval.

    Probabilities that are calibrated for balanced classes are likelihood ratios, so they can be
    weighed against any share. Counting calls would add the false ones to a rare class.
    """
    values, counts = np.unique(np.clip(p_normal, _SUREST, 1 - _SUREST).round(3), return_counts=True)
    log_likelihood = np.log(np.outer(_SHARES, values) + np.outer(1 - _SHARES, 1 - values)) @ counts
    plausible = _SHARES[log_likelihood >= log_likelihood.max() - _HALF_CHI2_95]
    return float(_SHARES[log_likelihood.argmax()]), float(plausible[0]), float(plausible[-1])


def summarise_morphology(cells: pd.DataFrame) -> dict[str, Any]:
    """Return `n_cells`, `normal_pct` with its interval, and warnings, for a table of `measure`.

    `normal_pct` is the share of normal heads. It does not judge midpieces or tails.
    """
    counted = counted_cells(cells)
    p_normal = counted["p_normal"].dropna().to_numpy()
    totals: dict[str, Any] = {
        "n_cells": len(counted),
        "n_classified": len(p_normal),
        "n_excluded": int(cells["excluded"].sum()),
        "normal_pct": None,
        "normal_ci_pct": None,
    }
    warnings = []
    if p_normal.size:
        best, *interval = (round(100 * share, 2) for share in normal_share(p_normal))
        totals |= {"normal_pct": best, "normal_ci_pct": interval}
    elif len(counted):
        warnings.append("The heads were not classified. That needs brightfield images in which a head is "
            f"{MIN_HEAD_FOR_PARTS_PX:g} px long or more.")
    else:
        warnings.append("There is no whole sperm head to count.")
    if len(cells) and cells["area_um2"].isna().all():
        warnings.append("There are no µm values. Enter the pixel size (--pixel-size).")
    if "frame" in cells and len(counted) and cells["frame"].nunique() > 1:
        warnings.append(
            f"The totals are of frame {counted['frame'].iloc[0]} alone, so no cell counts twice."
        )
    return totals | {"warnings": warnings}
