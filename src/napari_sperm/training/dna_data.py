"""Read a DNA training set: crops of single cells, and tables that give their answers."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
from skimage.measure import regionprops

from napari_sperm.dna.features import see_cell
from napari_sperm.dna.planes import is_fluorescence
from napari_sperm.dna.training_set import MASK_ENDING
from napari_sperm.errors import InputError
from napari_sperm.io.columns import Table
from napari_sperm.io.masks import read_masks
from napari_sperm.io.reading import image_files, read
from napari_sperm.io.tables import read_table
from napari_sperm.progress import Progress
from napari_sperm.training.classifier import central_head

_RATIO_NAMES = ("red_ratio", "dfi")
_TEXT_COLUMNS = {"donor": ("donor", "sample"), "field": ("field", "zimg_name"), "assay": ("assay",)}
_CALLS = {"1": 1, "true": 1, "positive": 1, "0": 0, "false": 0, "negative": 0}


def read_dna_cells(folder: Path, assay: str | None, progress: Progress) -> pd.DataFrame:
    """Return `seen, donor, field, assay, pixel_size_um, positive, red_ratio` for each cell."""
    paths = sorted(
        p for p in (*folder.glob("*.csv"), *folder.glob("[!.]*/*.csv")) if p.name[0] != "."
    )
    if not paths:
        raise InputError(f"{folder} holds no CSV table of cells. docs/dna.md shows the layout.")
    cells = pd.concat([_read_rows(path) for path in paths], ignore_index=True)
    implied = "acridine-orange" if cells["red_ratio"].notna().all() else ""
    assays = sorted(
        set(cells["assay"].replace("", assay or implied)) | ({assay} if assay else set())
    )
    if assays == [""] or len(assays) != 1:
        found = f"has {' and '.join(a or 'none' for a in assays)}"
        raise InputError(
            f"A model is for one assay, and this training set {found}. Name it (--assay)."
        )
    if cells["pixel_size_um"].isna().any():
        cells["pixel_size_um"] = np.nan
    seen, n_fluorescent = [], 0
    for row in cells.itertuples():
        progress("Reading the cells", row.Index / len(cells))
        image, mask = read(row.path), row.path.with_name(row.path.stem + MASK_ENDING)
        if mask.exists():
            regions = regionprops(read_masks(mask, image).labels)
            region = max(regions, key=lambda region: region.area, default=None)
        else:
            region = central_head(image)
        picture, size_um = (
            image.cell_picture(),
            row.pixel_size_um if row.pixel_size_um > 0 else None,
        )
        n_fluorescent += is_fluorescence(picture)
        seen.append(None if region is None else see_cell(picture, region, assays[0], size_um))
    if n_fluorescent > 0.8 * len(cells):
        raise InputError(
            "These crops look like fluorescence, which holds the answer. Give brightfield."
        )
    return cells.assign(seen=seen, assay=assays[0]).dropna(subset="seen").reset_index(drop=True)


def _read_rows(path: Path) -> pd.DataFrame:
    table = read_table(path, "positive", *_RATIO_NAMES)
    rows = pd.DataFrame({"path": _crop_paths(table, path.parent)}, index=table.rows.index)
    for column, names in _TEXT_COLUMNS.items():
        position = table.find(*names)
        rows[column] = "" if position is None else table.text(position)
    for column, names in ("red_ratio", _RATIO_NAMES), ("pixel_size_um", ("pixel_size_um",)):
        position = table.find(*names)
        rows[column] = (
            np.nan if position is None else table.numbers(position, column, optional=True)
        )
    position = table.find("positive")
    rows["positive"] = np.nan if position is None else table.choices(position, "positive", _CALLS)
    if (rows["red_ratio"].abs() > 1).any():
        raise InputError(f"{path.name} must give red/(red + green) as a fraction, from 0 to 1.")
    return rows.dropna(subset="path").assign(
        field=lambda rows: rows["donor"] + "/" + path.parent.name + "/" + rows["field"]
    )


def _crop_paths(table: Table, folder: Path) -> list[Path | None]:
    """Return each row's picture. A numbered table may list more cells than the folder holds."""
    if (position := table.find("file")) is not None:
        return [folder / name for name in table.text(position)]
    by_number: dict[int, list[Path]] = {}
    for path in image_files(folder):
        if match := re.search(r"\d+", path.stem):
            by_number.setdefault(int(match[0]), []).append(path)
    found = [by_number.get(n, []) for n in table.numbers(0, "the cell's number", whole=True)]
    if not any(found) or max(map(len, found)) > 1:
        raise InputError(
            f"{table.name} needs a `file` column, or a first column with the number that comes "
            "first in each picture's name."
        )
    return [paths[0] if paths else None for paths in found]
