"""What follows from a cell's measurements and from a person's call on it."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.morphology.classifier import HEAD_CLASSES
from napari_sperm.morphology.criteria import judge_cells
from napari_sperm.morphology.settings import MorphologySettings

NON_SPERM = "non-sperm"
MANUAL_CLASSES = (*HEAD_CLASSES, NON_SPERM)
MANUAL_COLUMNS = ("manual_class", "manual_dna")


def apply_calls(cells: pd.DataFrame) -> pd.DataFrame:
    """Derive `head_class`, `excluded` and the criteria's columns. A person's call outranks ours."""
    settings, manual = (
        MorphologySettings(**cells.attrs["morphology"]["settings"]),
        cells["manual_class"],
    )
    is_debris = np.where(manual == "", cells["p_sperm"] < settings.min_p_sperm, manual == NON_SPERM)
    is_cut = cells["cut_by_border"].to_numpy(bool)
    called = cells.assign(
        head_class=manual.where(manual.isin(HEAD_CLASSES), cells["predicted_class"]),
        excluded=is_cut | is_debris,
        excluded_because=np.select([is_cut, is_debris], ["cut by the border", "not a sperm"], ""),
    )
    return called.assign(**judge_cells(called, settings))


def classify_by_hand(cells: pd.DataFrame, rows: Collection[int], name: str) -> pd.DataFrame:
    """Give the rows with these indices a class, or with "" the classifier's again."""
    if name not in (*MANUAL_CLASSES, ""):
        raise InputError(f"A class is one of {', '.join(MANUAL_CLASSES)}, not '{name}'.")
    is_chosen = cells.index.isin(rows)
    return apply_calls(cells.assign(manual_class=cells["manual_class"].mask(is_chosen, name)))


def n_manual_calls(cells: pd.DataFrame) -> int:
    return int((cells[cells.columns.intersection(MANUAL_COLUMNS)] != "").sum().sum())


def carry_calls(cells: pd.DataFrame, earlier: pd.DataFrame) -> pd.DataFrame:
    """Copy a person's calls from an earlier table of the same masks."""
    keys = [key for key in ("frame", "label") if key in cells]
    columns = list(earlier.columns.intersection(MANUAL_COLUMNS))
    calls = cells[keys].merge(earlier[keys + columns], "left", keys)[columns].fillna("").astype(str)
    return apply_calls(cells.assign(**calls.set_index(cells.index)))
