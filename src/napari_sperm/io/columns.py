"""A table's columns, as the numbers, choices or text that they must hold."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError

_MISSING = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan"]


@dataclass(frozen=True)
class Table:
    """A table's cells as text. `rows` is indexed by line number, and starts at the first data."""

    name: str
    headers: list[list[str]]  # the rows above the data, in lower case
    rows: pd.DataFrame

    def find(self, *names: str) -> int | None:
        """Return the position of the column that has the first of these names."""
        for name in names:
            for header in ([*map(plain_name, row)] for row in self.headers):
                name = plain_name(name)
                if header.count(name) > 1:
                    raise InputError(f"{self.name} has two columns named {name}. Remove one.")
                if name in header:
                    return header.index(name)
        return None

    def position(self, name: str) -> int:
        """Return the position of a column that must be there."""
        position = self.find(name)
        if position is None:
            names = ", ".join(filter(None, self.headers[-1]))
            raise InputError(f"{self.name} has no column {name}. It has {names}.")
        return position

    def numbers(
        self, position: int, meaning: str, whole: bool = False, optional: bool = False
    ) -> np.ndarray:
        """Return a column as numbers, or name the first cell that is not one."""
        if self.rows.empty:
            return np.empty(0, np.int64 if whole else float)
        if (plain := self._plain_numbers(position, whole)) is not None:
            return plain.astype(np.int64) if whole and not optional else plain
        text = self.text(position, optional)
        has_comma = text.str.contains(",", regex=False)
        # Decimal commas show in nearly every row, thousands separators only in large values.
        may_be_thousands = text.str.fullmatch(r"-?[1-9]\d{0,2},\d{3}")[has_comma]
        if has_comma.any() and may_be_thousands.all() and (whole or has_comma.mean() < 0.8):
            line = has_comma.idxmax()
            raise InputError(
                f"{self.name}, line {line}: the comma in {meaning} '{text[line]}' is ambiguous. "
                "Save the table without thousands separators."
            )
        values = pd.to_numeric(text.str.replace(",", "."), errors="coerce").to_numpy(float)
        is_bad = ~(np.abs(values) < 1e15) & ~(optional & (text == "").to_numpy())
        if whole:
            is_bad |= np.isfinite(values) & (values != np.round(values))
        if is_bad.any():
            line = text.index[is_bad.argmax()]
            raise InputError(
                f"{self.name}, line {line}: {meaning} must be a {'whole ' * whole}number, "
                f"not '{text[line][:40]}'."
            )
        return values.astype(np.int64) if whole and not optional else values

    def _plain_numbers(self, position: int, whole: bool) -> np.ndarray | None:
        """Most columns hold nothing else, and are read much faster so."""
        cells = self.rows[position].tolist() if position in self.rows else ["_"]
        try:
            values = np.array(cells, float)
        except ValueError:
            return None
        is_plain = (np.abs(values) < 1e15).all() and "_" not in "".join(cells)
        return values if is_plain and not (whole and (values % 1).any()) else None

    def choices(self, position: int, meaning: str, values: dict[str, Any]) -> np.ndarray:
        """Return the value that each cell of a column names, or name the first that names none."""
        text = self.text(position).str.lower()
        if (is_bad := ~text.isin(values)).any():
            line, allowed = is_bad.idxmax(), ", ".join(filter(None, values))
            raise InputError(
                f"{self.name}, line {line}: {meaning} must be one of {allowed}, "
                f"not '{text[line][:40]}'."
            )
        return text.map(values).to_numpy()

    def text(self, position: int, optional: bool = False) -> pd.Series:
        """Return a column as text. If it is `optional`, NA and its like become empty."""
        text = (
            self.rows.reindex(columns=[position], fill_value="")[position].astype(str).str.strip()
        )
        return text.replace(_MISSING, "") if optional else text


def plain_name(name: str) -> str:
    """Return a column's name so that "Pixel size (µm)" and "pixel_size_um" are the same."""
    words = re.sub(r"[\s_()\[\]]+", "_", name.lower()).strip("_")
    return words.replace("µ", "u").replace("μ", "u")
