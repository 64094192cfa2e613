"""The percentage of positive cells."""

from typing import Any

import pandas as pd

from napari_sperm.dna.assays import ASSAYS
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.proportions import likeliest_percentage, percentage


def summarise_dna(*fields: pd.DataFrame) -> dict[str, Any]:
    """Return `n_cells` and `positive_pct` with its interval, over scored fields of one sample."""
    scoring = fields[0].attrs["dna"]
    cells = pd.concat([counted_cells(table) for table in fields])
    # Where nothing could be scored, a few calls by hand are no fair sample.
    is_fair = cells["p_fragmented"].notna().any() or (cells["dna_call"] != "").all()
    calls = cells["dna_call"][(cells["dna_call"] != "") & is_fair]
    assay = ASSAYS[scoring["settings"]["assay"]]
    totals = {
        "assay": assay.title,
        "shows": assay.shows,
        "source": scoring["source"],
        "n_cells": len(calls),
        **percentage("positive", (calls == "positive").sum(), len(calls)),
        "n_not_scored": len(cells) - len(calls),
        "n_called_by_hand": int((cells["manual_dna"] != "").sum()),
        "n_saturated": int(cells["saturated"].sum()) if "saturated" in cells else 0,
        "validation": "No real slide of this assay has validated the scoring.",
    }
    if scoring["source"] == "predicted":
        p = cells["p_fragmented"].clip(0.001, 0.999)
        p = p.mask(is_fair & (cells["manual_dna"] != ""), (cells["manual_dna"] == "positive") * 1.0)
        totals |= likeliest_percentage("positive", p.dropna().to_numpy())
        totals["validation"] = scoring["validation"]
    if "halo_class" in cells:
        totals["n_by_halo_class"] = (
            cells["halo_class"][cells["halo_class"] != ""].value_counts().to_dict()
        )
    records = [table.attrs["dna"] for table in fields]
    return totals | {"warnings": _warnings(records, totals), "scoring": scoring}


def _warnings(records: list[dict[str, Any]], totals: dict[str, Any]) -> list[str]:
    if totals["source"] == "predicted":
        return list(records[0]["warnings"])
    warnings = []
    if any(record["registration"]["is_doubtful"] for record in records):
        warnings.append(
            "A field was not scored: its fluorescence does not line up with the heads, and no "
            "shift was found. Check that both show the same field, or set the largest shift to 0."
        )
    elif records[0]["threshold"] is None and totals["n_not_scored"]:
        warnings.append(
            "No cell was scored: the heads are neither clearly negative nor clearly positive. "
            "Add a negative control, or enter a threshold (--threshold)."
            if records[0]["shows_dark_cells"]
            else "No cell was scored: negative cells cannot be seen in this one channel. Add the "
            "brightfield or counterstain picture."
        )
    if totals["n_saturated"]:
        warnings.append(
            f"{totals['n_saturated']} heads are saturated, so their readings are too low. "
            "Shorten the exposure."
        )
    return warnings
