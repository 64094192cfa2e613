"""Delimited text, as spreadsheets save and open it. Every table reader starts here."""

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

_SUMMARY_WORDS = ("total", "sum", "mean", "average")
_MISSING = ["NA", "N/A", "#N/A", "NaN", "nan"]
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

    def position(self, name: str) -> int:
        """Return the position of a column that must be there."""
        position = self.find(name.strip().lower())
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


def write_table(table: pd.DataFrame, path: Path) -> None:
    """Write a CSV that holds users' text. An apostrophe keeps spreadsheets from running it."""
    safe = table.replace(r"^([=+\-@\t\r])", r"'\1", regex=True)
    safe.to_csv(path, index=False, float_format="%.10g")


def read_table(path: Path, *named: str) -> Table:
    """Read a table whose header holds one of the `named` columns, or else a table of numbers."""
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".xml"):
        raise InputError(f"{path.name} cannot be read as it is. Save it as CSV UTF-8.")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as CSV UTF-8.") from error
    start, wanted = text[:20_000].splitlines()[:60], {name.strip().lower() for name in named}
    separator, header_line = _named_header(start, wanted, path) if named else (_separator(start), 0)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = dict((reader.line_num, row) for row in reader if any(map(str.strip, row)))  # noqa: C402
    except csv.Error as error:
        raise InputError(f"{path.name}, line {reader.line_num}: {error}.") from error
    headers = []
    for line, row in list(rows.items()):
        is_numbers = sum(bool(_NUMBER.fullmatch(cell.strip())) for cell in row) >= 3
        if line > header_line if named else is_numbers:
            break
        headers.append([cell.strip().lower() for cell in rows.pop(line)])
    if named:
        headers = headers[-1:]
        if sums := [n for n, row in rows.items() if row[0].strip().lower() in _SUMMARY_WORDS]:
            raise InputError(f"{path.name}, line {sums[0]}, sums up the others. Remove that row.")
        if long := [n for n, row in rows.items() if any(map(str.strip, row[len(headers[0]) :]))]:
            raise InputError(f"{path.name}, line {long[0]}, has more cells than the header.")
    cells = pd.DataFrame(rows.values(), index=list(rows), dtype=str).fillna("")
    if not headers:
        cells = cells.loc[:, (cells != "").any()]
        cells.columns = range(cells.shape[1])
    return Table(path.name, headers, cells)


def _named_header(lines: list[str], wanted: set[str], path: Path) -> tuple[str, int]:
    """Return the separator and the line number under which most of the wanted names show."""
    found = {
        (separator, number): wanted & {cell.strip().lower() for cell in row}
        for number, line in enumerate(lines, start=1)
        for separator in "\t;|,"
        for row in csv.reader([line], delimiter=separator, skipinitialspace=True)
        if len(row) > 1
    }
    if not any(found.values()):
        raise InputError(f"{path.name} has no column named {' or '.join(sorted(wanted))}.")
    return max(found, key=lambda key: len(found[key]))


def _separator(lines: list[str]) -> str:
    """Return the separator that most lines hold equally often. Commas, maybe decimal, go last."""

    def agreeing_lines(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if line.count(separator) >= 2)
        return max(counts.values(), default=0)

    n_lines = sum(bool(line.strip()) for line in lines)
    return next(
        (separator for separator in "\t;|," if agreeing_lines(separator) >= n_lines / 2),
        max(", ", key=agreeing_lines),
    )
