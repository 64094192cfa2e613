"""Tables as spreadsheets save and open them. Every table reader starts here."""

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
from napari_sperm.limits import MAX_TABLE_BYTES, MAX_TABLE_ROWS

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_SUMMARY_WORDS = ("total", "sum", "mean", "average")
_HEADER_WITHIN_LINES = 60
_MISSING = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan"]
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
        """Most columns hold nothing else, and are read ten times as fast so."""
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


def write_table(table: pd.DataFrame, path: Path) -> None:
    """Write a CSV that holds users' text. An apostrophe keeps spreadsheets from running it."""
    safe = table.replace(r"^([=+\-@\t\r])", r"'\1", regex=True)
    safe.to_csv(path, index=False, float_format="%.10g")


def read_table(path: Path, *named: str) -> Table:
    """Read a table whose header holds one of the `named` columns, or else a table of numbers."""
    if path.suffix.lower() == ".xml":
        raise InputError(f"{path.name} cannot be read as it is. Save it as CSV UTF-8.")
    if path.stat().st_size > MAX_TABLE_BYTES:
        raise InputError(
            f"{path.name} is over the limit of {MAX_TABLE_BYTES / 1e9:g} GB. Split it."
        )
    wanted = {plain_name(name) for name in named}
    try:
        is_workbook = path.suffix.lower() in WORKBOOK_SUFFIXES
        text = _sheet_as_text(path, wanted) if is_workbook else path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as CSV UTF-8.") from error
    if "\0" in text:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as CSV UTF-8.")
    if text.count("\n") > MAX_TABLE_ROWS:
        raise InputError(f"{path.name} is over the limit of {MAX_TABLE_ROWS:,} rows. Split it.")
    start = text[:20_000].splitlines()[:_HEADER_WITHIN_LINES]
    separator, header_line = _named_header(start, named, path) if named else (_separator(start), 0)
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
        if not headers:
            raise InputError(f"{path.name} has an unclosed quotation mark in or above its header.")
        if sums := [n for n, row in rows.items() if row[0].strip().lower() in _SUMMARY_WORDS]:
            raise InputError(f"{path.name}, line {sums[0]}, sums up the others. Remove that row.")
        if long := [n for n, row in rows.items() if any(map(str.strip, row[len(headers[0]) :]))]:
            raise InputError(f"{path.name}, line {long[0]}, has more cells than the header.")
    cells = pd.DataFrame(rows.values(), index=list(rows), dtype=str).fillna("")
    if not headers:
        cells = cells.loc[:, (cells != "").any()]
        cells.columns = range(cells.shape[1])
    return Table(path.name, headers, cells)


def _sheet_as_text(path: Path, wanted: set[str]) -> str:
    """Return the one sheet of a workbook that holds the table, with tabs between its cells."""
    from python_calamine import CalamineError, CalamineWorkbook

    def as_text(cell: Any) -> str:
        return f"{cell:.15g}" if isinstance(cell, float) else str(cell)

    try:
        with CalamineWorkbook.from_path(path) as book:
            sheets = {
                name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
    except CalamineError as error:
        raise InputError(f"{path.name} is damaged, locked or no workbook ({error}).") from error
    fitting = [
        name
        for name, rows in sheets.items()
        if any(
            not wanted or plain_name(str(cell)) in wanted
            for row in rows[:_HEADER_WITHIN_LINES]
            for cell in row
        )
    ]
    if len(fitting) > 1:
        raise InputError(
            f"{path.name} has such a table in {' and '.join(fitting)}. Keep one sheet."
        )
    text = io.StringIO()
    for name in fitting:
        rows = (map(as_text, row) for row in sheets[name])
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _named_header(lines: list[str], named: tuple[str, ...], path: Path) -> tuple[str, int]:
    """Return the separator and the line number under which most of the wanted names show."""
    wanted = set(map(plain_name, named))
    found = {
        (separator, number): wanted & set(map(plain_name, row))
        for number, line in enumerate(lines, start=1)
        for separator in "\t;|,"
        for row in csv.reader([line], delimiter=separator, skipinitialspace=True)
    }
    if not any(found.values()):
        raise InputError(f"{path.name} has no column named {' or '.join(named[:3])}.")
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
