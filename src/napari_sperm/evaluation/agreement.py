"""Bland-Altman agreement between two ways of measuring the same samples."""

from typing import Any

import numpy as np
from scipy import stats

from napari_sperm.errors import InputError


def bland_altman(ours: np.ndarray, manual: np.ndarray) -> dict[str, Any]:
    """Return the bias (ours less manual) with its 95% interval, and the limits of agreement."""
    differences = ours - manual
    if len(differences) < 3:
        raise InputError(f"Agreement needs three pairs of values or more, not {len(differences)}.")
    bias, spread = differences.mean(), differences.std(ddof=1)
    margin = stats.t.ppf(0.975, len(differences) - 1) * spread / np.sqrt(len(differences))
    return {
        "n": len(differences),
        "bias": bias,
        "bias_ci": [bias - margin, bias + margin],
        "limits_of_agreement": [bias - 1.96 * spread, bias + 1.96 * spread],
    }
