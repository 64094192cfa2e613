"""Percentages with their uncertainty."""

import math

_Z_95 = 1.959964


def wilson_interval_pct(share: float, n: float) -> list[float]:
    """Return the 95% Wilson interval of a share of `n` cells."""
    centre = share + _Z_95**2 / (2 * n)
    half_width = _Z_95 * math.sqrt(max(0, share * (1 - share)) / n + _Z_95**2 / (4 * n**2))
    bounds = ((centre + sign * half_width) / (1 + _Z_95**2 / n) for sign in (-1, 1))
    return [round(100 * min(1, max(0, bound)), 2) for bound in bounds]


def percentage(name: str, count: float, n: float) -> dict[str, float | list[float] | None]:
    """Return `<name>_pct` and `<name>_ci_pct` for a summary. Both are None without cells."""
    return {
        f"{name}_pct": round(100 * float(count / n), 2) if n else None,
        f"{name}_ci_pct": wilson_interval_pct(float(count / n), float(n)) if n else None,
    }
