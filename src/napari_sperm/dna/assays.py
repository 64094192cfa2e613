"""The six assays: what each shows, what is read from a cell, and when that is positive."""

from dataclasses import dataclass
from typing import Literal

AssayName = Literal["tunel", "acridine-orange", "cma3", "aniline-blue", "toluidine-blue", "scd"]


@dataclass(frozen=True)
class Assay:
    title: str
    shows: str
    column: str  # of the raw reading, in which thresholds are given
    roles: tuple[str, ...]  # the fluorescence channels that it reads
    grey_band: tuple[float, float]  # one population here is neither negative nor positive


# TUNEL's and CMA3's bands are multiples of the background; the others are readings.
ASSAYS: dict[str, Assay] = {
    "tunel": Assay("TUNEL", "strand breaks", "tunel_counts", ("green",), (0.8, 1.6)),
    "acridine-orange": Assay(
        "Acridine orange", "denaturable DNA", "red_ratio", ("green", "red"), (0.4, 0.5)
    ),
    "cma3": Assay("CMA3", "packaging: protamine deficiency", "cma3_counts", ("green",), (0.8, 1.6)),
    "aniline-blue": Assay(
        "Aniline blue", "packaging: retained histones", "absorbance", (), (0.26, 0.34)
    ),
    "toluidine-blue": Assay(
        "Toluidine blue", "packaging: loose chromatin", "absorbance", (), (0.26, 0.34)
    ),
    "scd": Assay("SCD", "chromatin dispersion", "halo_ratio", (), (1 / 3, 1 / 3)),
}
