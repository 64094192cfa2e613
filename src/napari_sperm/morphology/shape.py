"""The size and shape of a head's mask."""

from typing import Any

import cv2
import numpy as np

SHAPE_COLUMNS = (
    "y_px", "x_px", "area_px2", "major_axis_px", "minor_axis_px", "equivalent_diameter_px",
    "perimeter_px", "length_px", "width_px", "eccentricity", "circularity", "solidity",
    "ellipticity", "elongation", "regularity", "oval_pct",
)  # fmt: skip


def axis_coordinates(region: Any) -> np.ndarray:
    """Return a skimage region's pixels as complex numbers: along its long axis, and across it."""
    (rows, columns), (y, x) = np.nonzero(region.image), region.centroid_local
    return (rows - y + 1j * (columns - x)) * np.exp(-1j * region.orientation)


def within_oval(turned: np.ndarray, major_px: float, minor_px: float) -> np.ndarray:
    return (turned.real * minor_px) ** 2 + (turned.imag * major_px) ** 2 <= (
        major_px * minor_px / 2
    ) ** 2


def measure_shape(region: Any) -> tuple[float, ...]:
    """Return `SHAPE_COLUMNS` for a skimage region."""
    # The plain perimeter's error depends on size: it gives a small disc a circularity of 1.12.
    area, perimeter = region.area, region.perimeter_crofton
    major, minor, turned = (
        region.axis_major_length,
        region.axis_minor_length,
        axis_coordinates(region),
    )
    # Pixel centres fall short of the outline: by a whole pixel along the grid, and less aslant.
    length, width = np.ptp(turned.real) + 0.5, np.ptp(turned.imag) + 0.5
    in_oval = np.count_nonzero(within_oval(turned, major, minor))
    return (
        *np.add(region.centroid_local, region.bbox[:2]),
        area,
        major,
        minor,
        region.equivalent_diameter_area,
        perimeter,
        length,
        width,
        region.eccentricity,
        4 * np.pi * area / perimeter**2,
        _solidity(region.image),
        length / width,
        (length - width) / (length + width),
        np.pi * length * width / (4 * area),
        min(100, 100 * in_oval / (area + np.pi * major * minor / 4 - in_oval or area)),
    )


def _solidity(mask: np.ndarray) -> float:
    """regionprops' own solidity alone would take longer than all else that a cell costs."""
    hull = cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))).reshape(-1, 2)
    # Pick's theorem counts the pixels in a polygon whose corners are pixel centres.
    n_on_outline = np.gcd(*(hull - np.roll(hull, 1, axis=0)).T).sum()
    return float(mask.sum() / (cv2.contourArea(hull) + n_on_outline / 2 + 1))
