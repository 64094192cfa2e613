"""Tables as spreadsheets save and open them. Every table reader starts here."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from typing import Any

import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.columns import Table, plain_name
from napari_sperm.limits import MAX_TABLE_BYTES, MAX_TABLE_ROWS

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_SUMMARY_WORDS = ("total", "sum", "mean", "average")
_HEADER_WITHIN_LINES = 60
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")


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
    width = max(map(len, rows.values()), default=0)
    for row in rows.values():
        row += [""] * (width - len(row))
    cells = pd.DataFrame(rows.values(), index=list(rows), dtype=str)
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
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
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
