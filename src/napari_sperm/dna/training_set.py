"""Collect scored heads for `train dna`: a crop and a mask for each, and a table."""

import hashlib
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd
import tifffile

from napari_sperm.dna.planes import is_fluorescence
from napari_sperm.errors import InputError
from napari_sperm.io.tables import write_table
from napari_sperm.io.transaction import transaction
from napari_sperm.morphology.crops import cell_regions
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.segmentation.prediction import widened

MASK_ENDING = "-mask.tif"


def add_to_training_set(
    folder: str | PathLike[str],
    image: Recording,
    masks: Segmentation,
    cells: pd.DataFrame,
    donor: str,
) -> int:
    """Add a scored field's cells, and return their number. Adding it again replaces them.

    `image` is the `StainedField.cell_image`, so that no fluorescence is stored.
    """
    scoring, picture = cells.attrs.get("dna", {}), image.cell_picture()
    if scoring.get("source") != "measured" or scoring["settings"]["assay"] == "scd":
        raise InputError("Only intact cells that were scored from a stain can train a predictor.")
    if is_fluorescence(picture):
        raise InputError(
            "A training set needs the brightfield or phase-contrast picture of a field."
        )
    if not donor.strip():
        raise InputError("Name the donor (--donor): validation keeps each donor's cells together.")
    scored = counted_cells(cells).query("dna_call != ''")
    if scored.empty:
        raise InputError("This field has no scored cells to add.")
    field = Path(folder) / f"field-{hashlib.sha256(picture.tobytes()).hexdigest()[:12]}"
    with transaction(field, remove=[path.name for path in field.glob("cell-*.tif")]) as staged:
        for _, _, region in cell_regions(image, masks, scored):
            box = widened(region.slice, round(2.5 * region.equivalent_diameter_area), picture.shape)
            mask = np.uint8(255) * (masks.at(0)[0][box] == region.label)
            tifffile.imwrite(staged / f"cell-{region.label}.tif", picture[box])
            tifffile.imwrite(staged / f"cell-{region.label}{MASK_ENDING}", mask, compression="zlib")
        table = pd.DataFrame(
            {
                "file": [f"cell-{label}.tif" for label in scored["label"]],
                "donor": donor.strip(),
                "field": field.name,
                "source": image.source.name if image.source else "",
                "assay": scoring["settings"]["assay"],
                "pixel_size_um": image.calibration.pixel_size_um,
                "positive": (scored["dna_call"] == "positive").astype(int),
                "red_ratio": scored.get("red_ratio"),
            }
        )
        write_table(table, staged / "cells.csv")
    return len(table)
