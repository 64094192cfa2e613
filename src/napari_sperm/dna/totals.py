"""A field's percentage of positive cells."""

from typing import Any

import pandas as pd

from napari_sperm.morphology.totals import counted_cells
from napari_sperm.proportions import percentage


def summarise_dna(cells: pd.DataFrame) -> dict[str, Any]:
    """Return `n_cells` and `positive_pct` with its interval, for a table of `score_dna`."""
    scoring, counted = cells.attrs["dna"], counted_cells(cells)
    scores = counted["p_fragmented"].dropna()
    warnings = []
    if not scoring["is_registered"]:
        warnings.append(
            "No cell was scored: the fluorescence does not line up with the heads, and no clear "
            "shift was found. Check that both show the same field, or set the largest shift to 0."
        )
    elif scoring["threshold_counts"] is None and len(counted):
        warnings.append(
            "No cell was scored: the heads are neither clearly dark nor clearly bright. "
            "Enter a threshold (--threshold) from a negative control."
        )
    return {
        "n_cells": len(scores),
        **percentage("positive", (scores >= 0.5).sum(), len(scores)),
        "warnings": warnings,
        "scoring": scoring,
    }
