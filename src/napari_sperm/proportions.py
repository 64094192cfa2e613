"""Percentages with their uncertainty."""

import math

import numpy as np

Z_95 = 1.959964
_SHARES = np.linspace(0, 1, 2001)


def wilson_interval_pct(share: float, n: float) -> list[float]:
    """Return the 95% Wilson interval of a share of `n` cells."""
    centre = share + Z_95**2 / (2 * n)
    half_width = Z_95 * math.sqrt(max(0, share * (1 - share)) / n + Z_95**2 / (4 * n**2))
    bounds = ((centre + sign * half_width) / (1 + Z_95**2 / n) for sign in (-1, 1))
    return [round(100 * min(1, max(0, bound)), 2) for bound in bounds]


def percentage(name: str, count: float, n: float) -> dict[str, float | list[float] | None]:
    """Return `<name>_pct` and `<name>_ci_pct` for a summary. Both are None without cells."""
    return {
        f"{name}_pct": round(100 * float(count / n), 2) if n else None,
        f"{name}_ci_pct": wilson_interval_pct(float(count / n), float(n)) if n else None,
    }


def likeliest_percentage(name: str, p: np.ndarray) -> dict[str, float | list[float] | None]:
    """Return `percentage`'s keys for uncertain calls: the likeliest share and its 95% interval.

    Probabilities that are calibrated for balanced classes are likelihood ratios, so they can be
    weighed against any share. Counting calls would add the false ones to a rare class.
    """
    if not p.size:
        return percentage(name, 0, 0)
    values, counts = np.unique(p.round(3), return_counts=True)
    likelihoods = np.outer(_SHARES, values) + np.outer(1 - _SHARES, 1 - values)
    log_likelihood = np.log(likelihoods.clip(1e-300)) @ counts
    plausible = _SHARES[log_likelihood >= log_likelihood.max() - Z_95**2 / 2]
    shares = (_SHARES[log_likelihood.argmax()], plausible[0], plausible[-1])
    best, *interval = (round(100 * float(share), 2) for share in shares)
    return {f"{name}_pct": best, f"{name}_ci_pct": interval}
