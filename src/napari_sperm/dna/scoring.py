"""Call each head of a sample's fields positive or negative, by one threshold."""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

from napari_sperm.dna.assays import ASSAYS, Assay
from napari_sperm.dna.threshold import BY_USER, TWO_GROUPS, Threshold, choose_threshold
from napari_sperm.errors import InputError
from napari_sperm.morphology.totals import counted_cells

DNA_CALLS = ("positive", "negative")
_STEEPNESS = 4.0  # twice the threshold gives a p_fragmented of 0.94
_NO_HALO_RATIO = 0.14  # blur alone gives a bare core about this much
_DEGRADED_STAIN_SHARE = 0.6


def score_dna(
    fields: Sequence[pd.DataFrame],
    threshold: float | Threshold | None = None,
    negative_control: Sequence[pd.DataFrame] = (),
    positive_control: Sequence[pd.DataFrame] = (),
) -> list[pd.DataFrame]:
    """Add `p_fragmented` and `dna_call` to the `StainedField.read_cells` tables of one sample.

    Notes
    -----
    `p_fragmented` is 0.5 at the threshold. It grades the reading and is no calibrated
    probability. It stays empty when the sample allows no threshold.
    """
    if not fields:
        return []
    names = {
        t.attrs["dna"]["settings"]["assay"] for t in (*fields, *negative_control, *positive_control)
    }
    if len(names) > 1:
        raise InputError(f"One sample cannot mix the assays {' and '.join(sorted(names))}.")
    assay = ASSAYS[names.pop()]
    sample = _pool(fields, assay)
    if isinstance(threshold, Threshold):
        chosen = threshold
    elif threshold is not None:
        if assay.column == "red_ratio" and threshold >= 1:
            raise InputError("Acridine orange's threshold is red/(red + green), so below 1.")
        chosen = Threshold(threshold, BY_USER)
    else:
        controls = (_pool(c, assay) if c else None for c in (negative_control, positive_control))
        chosen = choose_threshold(assay, sample, *controls)
        # With no counterstain, only dim cells beside the bright show that negatives are seen.
        if chosen.source != TWO_GROUPS and not all(
            t.attrs["dna"]["shows_dark_cells"] for t in fields
        ):
            chosen = Threshold(None, "none")
    return [_score_field(table, assay, chosen, sample) for table in fields]


def _pool(fields: Sequence[pd.DataFrame], assay: Assay) -> pd.DataFrame:
    tables = [
        counted_cells(t)[: 0 if t.attrs["dna"]["registration"]["is_doubtful"] else None]
        for t in fields
    ]
    return pd.concat(tables).dropna(subset=assay.column)


def _score_field(
    table: pd.DataFrame, assay: Assay, threshold: Threshold, sample: pd.DataFrame
) -> pd.DataFrame:
    is_doubtful = table.attrs["dna"]["registration"]["is_doubtful"]
    value = threshold.value if threshold.value and not is_doubtful else np.nan
    logits = _STEEPNESS * np.log(np.maximum(table[assay.column] / value, 1e-9))
    if assay.column == "halo_ratio":
        logits, table = -logits, table.assign(halo_class=_halo_classes(table, sample))
    scored = table.assign(p_fragmented=expit(logits), dna_source="measured")
    record = {"threshold": threshold.value, "threshold_source": threshold.source}
    scored.attrs = table.attrs | {"dna": table.attrs["dna"] | record}
    return with_dna_calls(scored)


def _halo_classes(table: pd.DataFrame, sample: pd.DataFrame) -> np.ndarray:
    ratio = table["halo_ratio"]
    is_faint = table["core_stain"] < _DEGRADED_STAIN_SHARE * sample["core_stain"].quantile(0.6)
    return np.select(
        [ratio >= 1, ratio > 1 / 3, is_faint, ratio > _NO_HALO_RATIO, ratio.notna()],
        ["large", "medium", "degraded", "small", "none"],
        "",
    )


def with_dna_calls(cells: pd.DataFrame) -> pd.DataFrame:
    p = cells["p_fragmented"]
    ours = np.select([p >= 0.5, p < 0.5], DNA_CALLS, "")
    return cells.assign(dna_call=cells["manual_dna"].where(cells["manual_dna"] != "", ours))


def call_dna_by_hand(cells: pd.DataFrame, rows: Collection[int], call: str) -> pd.DataFrame:
    """Call the rows with these indices positive or negative, or with "" as scored again."""
    if call not in (*DNA_CALLS, ""):
        raise InputError(f"A call is positive or negative, not '{call}'.")
    return with_dna_calls(
        cells.assign(manual_dna=cells["manual_dna"].mask(cells.index.isin(rows), call))
    )
