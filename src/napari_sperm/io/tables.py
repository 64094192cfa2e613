"""Read delimited text as spreadsheets save it. Every table reader starts here."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")


@dataclass(frozen=True)
class Table:
    """A table's cells as text. `rows` is indexed by line number, and starts at the first data."""

    name: str
    headers: list[list[str]]  # the rows above the data, in lower case
    rows: pd.DataFrame

    def find(self, *names: str) -> int | None:
        """Return the position of the column that has the first of these names."""
        for name in names:
            for header in self.headers:
                if header.count(name) > 1:
                    raise InputError(f"{self.name} has two columns named {name}. Remove one.")
                if name in header:
                    return header.index(name)
        return None

    def numbers(
        self, position: int, meaning: str, whole: bool = False, optional: bool = False
    ) -> np.ndarray:
        """Return a column as numbers, or name the first cell that is not one."""
        if self.rows.empty:
            return np.empty(0, np.int64 if whole else float)
        text = self._text(position)
        has_comma = text.str.contains(",", regex=False)
        if has_comma.any() and (
            whole or text[has_comma].str.fullmatch(r"-?[1-9]\d{0,2},\d{3}").all()
        ) and not text.str.fullmatch(r"\d+,0{1,2}").all():
            # Decimal commas show in nearly every row, thousands separators only in large values.
            if whole or has_comma.mean() < 0.8:
                line = has_comma.idxmax()
                raise InputError(
                    f"{self.name}, line {line}: the comma in {meaning} '{text[line]}' is "
                    "ambiguous. Save the table without thousands separators."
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

    def choices(self, position: int, meaning: str, values: dict[str, Any]) -> np.ndarray:
        """Return the value that each cell of a column names, or name the first that names none."""
        text = self._text(position).str.lower()
        if (is_bad := ~text.isin(values)).any():
            line, allowed = is_bad.idxmax(), ", ".join(filter(None, values))
            raise InputError(
                f"{self.name}, line {line}: {meaning} must be one of {allowed}, "
                f"not '{text[line][:40]}'."
            )
        return text.map(values).to_numpy()

    def _text(self, position: int) -> pd.Series:
        return self.rows.reindex(columns=[position], fill_value="")[position].astype(str).str.strip()


def read_table(path: Path) -> Table:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as CSV UTF-8.") from error
    separator = _separator(text[:20_000].splitlines()[:60])
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = {reader.line_num: row for row in reader if any(map(str.strip, row))}
    except csv.Error as error:
        raise InputError(f"{path.name}, line {reader.line_num}: {error}.") from error
    headers = []
    for line, row in list(rows.items()):
        if sum(bool(_NUMBER.fullmatch(cell.strip())) for cell in row) >= 3:
            break
        headers.append([cell.strip().lower() for cell in rows.pop(line)])
    cells = pd.DataFrame(rows.values(), index=list(rows), dtype=str).fillna("")
    if not headers:
        cells = cells.loc[:, (cells != "").any()]
        cells.columns = range(cells.shape[1])
    return Table(path.name, headers, cells)


def _separator(lines: list[str]) -> str:
    """Return the separator that most lines hold equally often. Commas may be decimal, so go last."""

    def agreeing_lines(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if line.count(separator) >= 2)
        return max(counts.values(), default=0)

    n_lines = sum(bool(line.strip()) for line in lines)
    return next(
        (separator for separator in "\t;|," if agreeing_lines(separator) >= n_lines / 2),
        max(", ", key=agreeing_lines),
    )
