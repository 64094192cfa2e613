"""A sample's percentage of normal heads."""

from typing import Any

import pandas as pd

from napari_sperm.morphology.criteria import summarise_criteria
from napari_sperm.proportions import likeliest_percentage
from napari_sperm.segmentation.scale import MIN_HEAD_FOR_PARTS_PX

_SUREST = 1e-3


def counted_cells(cells: pd.DataFrame) -> pd.DataFrame:
    """Return the rows that count toward totals, in which no cell of a stack appears twice.

    A track counts in the frame that a person classed, else where its head lies flattest. Without
    tracks, the stack's fullest frame stands for it.
    """
    counted = cells[~cells["excluded"]]
    if "track_id" in counted:
        ranked = counted.dropna(subset="track_id").sort_values("area_px2", ascending=False)
        ranked = ranked.sort_values("manual_class", key=lambda names: names == "", kind="stable")
        return ranked.drop_duplicates("track_id").sort_index()
    if "frame" in counted and len(counted):
        return counted[counted["frame"] == counted["frame"].mode()[0]]
    return counted


def summarise_morphology(*fields: pd.DataFrame) -> dict[str, Any]:
    """Return the totals and warnings for one or more tables of `measure`.

    `normal_pct` is the share of normal heads, by the classifier and the calls made by hand. It
    does not judge midpieces or tails; `strict_criteria` holds the figures that do.
    """
    cells, counted = (
        pd.concat(tables, ignore_index=True) for tables in (fields, map(counted_cells, fields))
    )
    manual = counted["manual_class"]
    p_normal = counted["p_normal"].clip(_SUREST, 1 - _SUREST)
    # Where no head could be classified, a few called by hand are no fair sample.
    if p_normal.notna().any() or (manual != "").all():
        p_normal = p_normal.mask(manual != "", (manual == "normal").astype(float))
    p_normal = p_normal.dropna().to_numpy()
    totals: dict[str, Any] = {
        "n_cells": len(counted),
        "n_classified": len(p_normal),
        "n_classed_by_hand": int((cells["manual_class"] != "").sum()),
        "n_excluded": int(cells["excluded"].sum()),
        "n_excluded_because": cells["excluded_because"][cells["excluded"]].value_counts().to_dict(),
        **likeliest_percentage("normal", p_normal),
        "strict_criteria": summarise_criteria(counted),
    }
    warnings = []
    if not len(counted):
        warnings.append("There is no whole sperm head to count.")
    elif not p_normal.size:
        warnings.append(
            "The heads were not classified. That needs brightfield images in which a head is "
            f"{MIN_HEAD_FOR_PARTS_PX:g} px long or more."
        )
    elif fields[0].attrs["morphology"]["settings"]["model"] is None and (manual == "").any():
        warnings.append(
            "Laboratories differ widely in what they call normal. Check the shipped classifier's "
            "calls against yours, or fine-tune it on them, before you report its percentage."
        )
    if len(cells) and cells["area_um2"].isna().all():
        warnings.append(
            "There are no µm values or size rules. Enter the pixel size (--pixel-size)."
        )
    is_untracked_stack = "track_id" not in cells and len(set(cells.get("frame", ()))) > 1
    if is_untracked_stack and len(fields) == 1 and len(counted):
        warnings.append(
            f"The totals are of frame {counted['frame'].iloc[0]} alone, so no cell counts twice."
        )
    return totals | {"warnings": warnings}
