"""The figures of one or more fields of one kind, pooled by their cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import gammaincinv

from napari_sperm.dna.totals import summarise_dna
from napari_sperm.io.results import Results
from napari_sperm.morphology.totals import summarise_morphology
from napari_sperm.motility.totals import GRADES
from napari_sperm.proportions import percentage
from napari_sperm.samples.settings import SampleDetails

_MOTILITY_CLASSES = {
    "motile": ("Motile (a + b + c)", "abc"),
    "progressive": ("Progressive (a + b)", "ab"),
    "rapid": ("Rapid (a)", "a"),
    "slow": ("Slow (b)", "b"),
    "non_progressive": ("Non-progressive (c)", "c"),
    "immotile": ("Immotile (d)", "d"),
}


@dataclass(frozen=True)
class Figure:
    """`name` is the figure's column in the study's tables, and ends in its unit."""

    name: str
    title: str
    unit: str
    value: float
    interval: tuple[float, float] | None = None  # 95%
    n_cells: int | None = None


def _share(totals: dict[str, Any], key: str, n: float, name: str, title: str) -> list[Figure]:
    if totals[f"{key}_pct"] is None:
        return []
    low, high = totals[f"{key}_ci_pct"]
    return [Figure(f"{name}_pct", title, "%", totals[f"{key}_pct"], (low, high), round(n))]


def motility_figures(fields: Sequence[Results]) -> list[Figure]:
    totals = [field.motility.totals for field in fields if field.motility]
    counts = {grade: sum(one["n_by_grade"][grade] for one in totals) for grade in GRADES}
    n_cells, figures = sum(counts.values()), []
    tells_a_from_b = all(one["rule"] == "who-2021" for one in totals)
    for name, (title, grades) in _MOTILITY_CLASSES.items():
        if grades not in ("a", "b") or tells_a_from_b:
            share = percentage(name, sum(counts[grade] for grade in grades), n_cells)
            figures += _share(share, name, n_cells, name, title)
    for speed in "vcl", "vsl", "vap":
        means = [
            (mean, n_motile)
            for one in totals
            if (mean := one["motile_means"][f"{speed}_um_s"]) is not None
            and (n_motile := sum(one["n_by_grade"][grade] for grade in "abc"))
        ]
        if means:
            values, weights = np.transpose(means)
            mean, title = (
                float(np.average(values, weights=weights)),
                f"{speed.upper()} of motile cells",
            )
            figures.append(Figure(f"{speed}_um_s", title, "µm/s", mean, None, round(weights.sum())))
    return figures


def count_figures(fields: Sequence[Results], volume_ml: float | None) -> list[Figure]:
    """The cells seen, over the volume of semen that they were seen in."""
    n_cells = semen_nl = 0.0
    for field in fields:
        assert field.motility is not None
        tracks, totals = field.motility.tracks, field.motility.totals
        settings = (field.sample or SampleDetails()).grading(field.motility.settings)
        if totals["cells_per_mm2"] is not None and settings.semen_depth_um and tracks.area_px2:
            area_mm2 = (
                max(1, totals["n_fields"]) * tracks.area_px2 * tracks.working_pixel_size_um**2 / 1e6
            )
            n_cells += totals["cells_per_mm2"] * area_mm2
            semen_nl += area_mm2 * settings.semen_depth_um
    if not semen_nl:
        return []
    poisson = np.nan_to_num(gammaincinv([n_cells, n_cells + 1], [0.025, 0.975]))

    def figure(name: str, title: str, unit: str, factor: float) -> Figure:
        low, high = (float(bound * factor / semen_nl) for bound in poisson)
        return Figure(name, title, unit, n_cells * factor / semen_nl, (low, high), round(n_cells))

    figures = [figure("concentration_million_ml", "Concentration", "million/mL", 1)]
    if volume_ml:
        figures.append(figure("total_million", "Total number", "million", volume_ml))
    return figures


def morphology_figures(fields: Sequence[Results]) -> list[Figure]:
    totals = summarise_morphology(*(field.cells for field in fields))
    strict = totals["strict_criteria"]
    figures = [
        *_share(
            totals, "normal", totals["n_classified"], "normal", "Normal heads, by the classifier"
        ),
        *_share(
            strict,
            "normal_heads",
            strict["n_heads"],
            "strict_normal_heads",
            "Normal heads, by strict criteria",
        ),
        *_share(
            strict,
            "normal_forms",
            strict["n_whole_cells"],
            "normal_forms",
            "Normal forms, by strict criteria",
        ),
    ]
    for part, defects in strict["defects"].items():
        title = f"{part.capitalize()} defects"
        figures += _share(defects, "defect", defects["n_judged"], f"{part}_defect", title)
    if strict["tzi"] is not None:
        figures.append(Figure("tzi", "TZI", "", strict["tzi"], None, strict["n_whole_cells"]))
    return figures


def dna_figures(fields: Sequence[Results]) -> list[Figure]:
    """The fields share an assay, and are all measured or all predicted."""
    totals = summarise_dna(*(field.cells for field in fields))
    predicted = "_predicted" * (totals["source"] == "predicted")
    name = totals["scoring"]["settings"]["assay"].replace("-", "_") + predicted + "_positive"
    title = f"{totals['assay']} positive ({totals['shows']}), {totals['source']}"
    return _share(totals, "positive", totals["n_cells"], name, title)
