"""The size and shape of a head's mask."""

from typing import Any

import numpy as np
import pandas as pd

_LENGTHS = ("major_axis", "minor_axis", "equivalent_diameter", "perimeter", "length", "width")
_RATIOS = ("eccentricity", "circularity", "solidity", "ellipticity", "elongation", "regularity")


def shape_table(regions: list[Any], pixel_size_um: float | None) -> pd.DataFrame:
    """Return a row for each skimage region. The µm columns are empty without a pixel size."""
    columns = ["label", "y_px", "x_px", "area_px2", *(f"{n}_px" for n in _LENGTHS), *_RATIOS]
    table = pd.DataFrame([_measure(region) for region in regions], columns=columns, dtype=float)
    size_um = pixel_size_um or np.nan
    in_um = {f"{name}_um": table[f"{name}_px"] * size_um for name in _LENGTHS}
    return table.astype({"label": np.int64}).assign(area_um2=table["area_px2"] * size_um**2, **in_um)


def _measure(region: Any) -> tuple[float, ...]:
    # The plain perimeter's error depends on size: it gives a small disc a circularity of 1.12.
    area, perimeter = region.area, region.perimeter_crofton
    along = np.exp(1j * region.orientation)
    turned = (region.coords @ np.array([1, 1j])) / along
    # Pixel centres fall short of the outline: by a whole pixel along the grid, and less aslant.
    length, width = np.ptp(turned.real) + 0.5, np.ptp(turned.imag) + 0.5
    return (
        region.label,
        *region.centroid,
        area,
        region.axis_major_length,
        region.axis_minor_length,
        region.equivalent_diameter_area,
        perimeter,
        length,
        width,
        region.eccentricity,
        4 * np.pi * area / perimeter**2,
        region.solidity,
        length / width,
        (length - width) / (length + width),
        np.pi * length * width / (4 * area),
    )
