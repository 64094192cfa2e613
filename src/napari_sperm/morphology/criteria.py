"""Judge each cell by strict criteria, and name the rules that it fails."""

from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.morphology.flagellum import WHOLE
from napari_sperm.morphology.settings import CriteriaSettings
from napari_sperm.proportions import percentage

CATEGORIES = ("head", "midpiece", "tail", "cytoplasm")


def _rules(
    cells: pd.DataFrame, c: CriteriaSettings
) -> list[tuple[str, str, pd.Series, float, float]]:
    """Return each rule's category, name, values and limits. A value of NaN is not judged."""
    length_px, width_px = cells["length_px"], cells["width_px"]
    midpiece_heads, tail_heads = (cells[f"{n}_length_px"] / length_px for n in ("midpiece", "tail"))
    midpiece_width_pct = 100 * cells["midpiece_width_px"] / width_px
    return [
        ("head", "length", cells["length_um"], c.min_length_um, c.max_length_um),
        ("head", "width", cells["width_um"], c.min_width_um, c.max_width_um),
        ("head", "length/width", cells["ellipticity"], c.min_ellipticity, c.max_ellipticity),
        ("head", "oval", cells["oval_pct"], c.min_oval_pct, 100),
        ("head", "acrosome", cells["acrosome_pct"], c.min_acrosome_pct, c.max_acrosome_pct),
        ("head", "vacuole count", cells["n_vacuoles"], 0, c.max_vacuoles),
        ("head", "vacuole area", cells["vacuole_pct"], 0, c.max_vacuole_pct),
        ("head", "rear vacuole", cells["n_rear_vacuoles"], 0, 0),
        ("midpiece", "midpiece length", midpiece_heads, c.min_midpiece_heads, c.max_midpiece_heads),
        ("midpiece", "midpiece width", midpiece_width_pct, 0, c.max_midpiece_width_pct),
        ("midpiece", "midpiece angle", cells["midpiece_angle_deg"], 0, c.max_midpiece_angle_deg),
        ("cytoplasm", "cytoplasm", cells["cytoplasm_pct"], 0, c.max_cytoplasm_pct),
        ("tail", "tail length", tail_heads, c.min_tail_heads, np.inf),
        ("tail", "tail bend", cells["tail_bend_deg"], 0, c.max_tail_bend_deg),
        ("tail", "tail coil", cells["tail_coil_deg"], 0, c.max_tail_coil_deg),
    ]


def judge_cells(cells: pd.DataFrame, criteria: CriteriaSettings) -> pd.DataFrame:
    """Return a `<category>_defect` column each, `who_normal`, and the rules failed or not judged.

    Flags are 1, 0, or NaN where the category cannot be judged. Whether it can never depends on
    the verdict, so a cell that leaves the numerator leaves the denominator too.
    """
    categories, names, values, lows, highs = map(
        np.array, zip(*_rules(cells, criteria), strict=True)
    )
    values = np.where(
        ~cells["excluded"] & (cells["staining"] != ""), values.astype(float), np.nan
    ).T
    fails, is_unjudged = (values < lows) | (values > highs), np.isnan(values)
    flags = {
        f"{category}_defect": np.where(
            is_unjudged[:, categories == category].all(axis=1),
            np.nan,
            fails[:, categories == category].any(axis=1),
        )
        for category in CATEGORIES
    }
    return pd.DataFrame(
        {
            **flags,
            "who_normal": 1 - np.max(list(flags.values()), axis=0),
            "rules_failed": pd.Series(["; ".join(names[row]) for row in fails], dtype=str),
            "rules_not_judged": pd.Series(
                ["; ".join(names[row]) for row in is_unjudged], dtype=str
            ),
        }
    ).set_index(cells.index)


def summarise_criteria(counted: pd.DataFrame) -> dict[str, Any]:
    """Return the strict criteria's figures. Each has its own n: the cells judged for it."""
    heads, whole = counted["head_defect"].dropna(), counted.dropna(subset="who_normal")
    abnormal = whole.loc[whole["who_normal"] == 0, [f"{name}_defect" for name in CATEGORIES]]
    defects = {name: counted[f"{name}_defect"].dropna() for name in CATEGORIES}
    is_partial = counted["who_normal"].isna() & counted["head_defect"].notna()
    reasons = counted.loc[is_partial, "flagellum"].replace(
        {WHOLE: "has no midpiece", "": "not resolved"}
    )

    def tally(column: str) -> dict[str, int]:
        names = counted[column].str.split("; ").explode()
        return names[names != ""].value_counts().to_dict()

    return {
        "n_heads": len(heads),
        **percentage("normal_heads", (heads == 0).sum(), len(heads)),
        "n_whole_cells": len(whole),
        **percentage("normal_forms", len(whole) - len(abnormal), len(whole)),
        "tzi": round(float(abnormal.sum(axis=1).mean()), 3) if len(abnormal) else None,
        "defects": {
            name: {"n_judged": len(flags), **percentage("defect", flags.sum(), len(flags))}
            for name, flags in defects.items()
        },
        "n_failed_by_rule": tally("rules_failed"),
        "n_not_judged_by_rule": tally("rules_not_judged"),
        "n_not_whole_by_flagellum": reasons.value_counts().to_dict(),
    }
