"""A sample's figures in words, the same in the viewer and in the reports."""

from napari_sperm.describing import Description
from napari_sperm.motility.totals import ENOUGH_CELLS
from napari_sperm.samples.figures import Figure
from napari_sperm.samples.pooling import Part, Sample
from napari_sperm.samples.settings import ReferenceLimits


def value_text(figure: Figure) -> str:
    digits = 1 if figure.interval or figure.unit == "µm/s" else 2
    return f"{figure.value:.{digits}f} {figure.unit}".replace(" %", "%").strip()


def interval_text(figure: Figure) -> str:
    return "{:.1f} to {:.1f}".format(*figure.interval) if figure.interval else ""


def limit_of(figure: Figure, limits: ReferenceLimits) -> float | None:
    return getattr(limits, figure.name, None)


def against_limit(figure: Figure, limits: ReferenceLimits) -> str:
    if (limit := limit_of(figure, limits)) is None:
        return ""
    side = "below" if round(figure.value, 1 if figure.interval else 2) < limit else "at or above"
    is_open = figure.interval and figure.interval[0] < limit <= figure.interval[1]
    return f"{side} {limit:g}" + " (in the CI)" * bool(is_open)


def describe_check(part: Part) -> str:
    if (check := part.check) is None:
        return "There is no replicate check, which needs two replicates."
    values = ", and ".join(
        f"{value_text(figure)} of {figure.n_cells} cells in replicate {name}"
        for name, figure in check.by_replicate.items()
    )
    return (
        f"The replicates {'agree' if check.agrees else 'disagree'}. {check.title}: {values}. They "
        f"differ by {check.difference:.1f} points, and {check.accepted:.1f} are accepted by "
        f"{check.rule}."
    )


def describe_progress(part: Part) -> str:
    fields = f"{len(part.fields)} file" + "s" * (len(part.fields) > 1)
    return f"{part.title}: {part.n_cells} of {ENOUGH_CELLS} cells, from {fields}"


def describe_sample(sample: Sample, limits: ReferenceLimits) -> Description:
    """Give the figures that have a limit, and the first of each part."""
    lines = []
    for figure in sample.figures.values():
        if (side := against_limit(figure, limits)) or figure in sample.headlines:
            interval = f" (95% CI {interval_text(figure)})" * bool(figure.interval)
            lines.append(
                f"{figure.title}: {value_text(figure)}{interval}" + f"; {side}" * bool(side)
            )
    lines += [describe_check(part) for part in sample.parts if part.check]
    return lines, list(sample.warnings)
