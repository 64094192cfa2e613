"""A study's tables, by sample and by cell, as CSV files and as one workbook."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter

from napari_sperm.io.tables import write_table
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.samples.pooling import Sample
from napari_sperm.samples.settings import SampleDetails

WORKBOOK_FILE = "study.xlsx"
_ROWS_A_SHEET = 1_000_000


def sample_row(name: str, sample: Sample) -> dict[str, Any]:
    """Each figure comes with the bounds of its 95% interval, and the cells that it rests on."""
    details = sample.details
    row = _identity(name, details) | {"n_files": len(sample.fields)}
    for key, figure in sample.figures.items():
        row[key] = round(figure.value, 3)
        if figure.interval:
            row[f"{key}_low"], row[f"{key}_high"] = (round(bound, 3) for bound in figure.interval)
        if figure.n_cells is not None:
            row[f"{key}_n"] = figure.n_cells
    checks = [part.check.agrees for part in sample.parts if part.check]
    row["replicates_agree"] = ("yes" if all(checks) else "no") if checks else ""
    given = details.model_dump(
        include={"dilution", "chamber_depth_um", "neutrophils", "monocytes", "lymphocytes"},
        exclude_none=True,
    )
    return row | given | {"warnings": " ".join(sample.warnings)}


def _identity(name: str, details: SampleDetails) -> dict[str, Any]:
    return {
        "sample": name,
        "donor": details.donor,
        "group": details.group,
        "control": details.control or "",
    }


def cell_rows(name: str, sample: Sample) -> dict[str, list[pd.DataFrame]]:
    """Return the rows of each field's cells and of its tracks, led by whose they are."""
    rows: dict[str, list[pd.DataFrame]] = {"cells": [], "motility": []}
    for folder, field in sample.fields.items():
        replicate = field.sample.replicate if field.sample else ""
        about = _identity(name, sample.details) | {"replicate": replicate, "folder": folder}
        tables = {"motility": field.motility.table.round(4)} if field.motility else {}
        if field.cells is not None:
            is_counted = field.cells.index.isin(counted_cells(field.cells).index)
            assay = field.cells.attrs.get("dna", {}).get("settings", {}).get("assay", "")
            tables["cells"] = field.cells.assign(counted=is_counted, assay=assay)
        for kind, table in tables.items():
            rows[kind].append(pd.concat([pd.DataFrame(about, table.index), table], axis=1))
    return rows


def write_tables(tables: Mapping[str, pd.DataFrame], folder: Path) -> None:
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(folder / WORKBOOK_FILE, options | {"nan_inf_to_errors": True}) as book:
        bold = book.add_format({"bold": True})
        for name, table in tables.items():
            write_table(table, folder / f"{name}.csv")
            for number, start in enumerate(range(0, max(1, len(table)), _ROWS_A_SHEET), start=1):
                sheet = book.add_worksheet(name if number == 1 else f"{name} {number}")
                sheet.freeze_panes(1, 1)
                for column, title in enumerate(table.columns):
                    sheet.set_column(column, column, max(12, len(title) + 2))
                sheet.write_row(0, 0, table.columns, bold)
                # `write` would still take text in braces for an array formula.
                sheet.add_write_handler(str, _write_text)
                rows = table[start : start + _ROWS_A_SHEET].itertuples(index=False)
                for line, row in enumerate(rows, start=1):
                    sheet.write_row(line, 0, [None if cell != cell else cell for cell in row])


def _write_text(sheet: Any, row: int, column: int, text: str, *style: Any) -> int:
    return sheet.write_string(row, column, text, *style) if text else 0
