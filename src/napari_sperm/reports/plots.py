"""A report's two kinds of plot. They are plain SVG, as matplotlib takes longer than an analysis."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from napari_sperm.reports.document import Picture
from napari_sperm.reports.rendering import render
from napari_sperm.samples.figures import Figure

_ROW = 20


def percentage_bars(rows: Sequence[tuple[Figure, float | None]], caption: str) -> Picture:
    """A bar for each figure, with its interval and its limit."""
    place, ticks = _axis(0, 100, 200, 655)
    middles = [(index + 0.5) * _ROW for index in range(len(rows))]
    placed = [(y, figure, limit) for y, (figure, limit) in zip(middles, rows, strict=True)]
    svg = render(
        "plot.svg",
        width=670,
        height=_ROW * len(rows),
        ticks=ticks,
        axis_title="% of cells",
        bars=[(place(0), y - 6, place(f.value) - place(0), 12) for y, f, _ in placed],
        labels=[(192, y + 4, f.title.split(" (")[0]) for y, f, _ in placed],
        intervals=[(*map(place, f.interval), y) for y, f, _ in placed if f.interval],
        marks=[(place(limit), y - 9, y + 9) for y, _, limit in placed if limit is not None],
    )
    return Picture("svg", svg, caption)


def histogram(
    values: np.ndarray, axis_title: str, caption: str, marks: Sequence[float] = ()
) -> list[Picture]:
    """Return one picture, or none if there are no values."""
    values = values[np.isfinite(values)]
    if not values.size:
        return []
    low, high = min(0, values.min()), max(values.max(), *marks, 1e-9)
    place, ticks = _axis(low, high, 32, 205)
    counts, edges = np.histogram(values, 24, (low, high))
    heights = 110 * counts / counts.max()
    svg = render(
        "plot.svg",
        width=220,
        height=120,
        ticks=ticks,
        axis_title=axis_title,
        bars=[
            (place(left), 120 - height, place(right) - place(left), height)
            for left, right, height in zip(edges, edges[1:], heights, strict=False)
        ],
        labels=[(28, 14, counts.max()), (28, 120, 0)],
        marks=[(place(mark), 0, 120) for mark in marks],
    )
    return [Picture("svg", svg, caption)]


def _axis(
    low: float, high: float, left: float, right: float
) -> tuple[Callable[[float], float], list[tuple[float, str]]]:
    """Return where a value lies, and round ticks that span the range."""
    decade = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(decade * k for k in (1, 2, 5, 10) if decade * k * 5 >= high - low)
    first, last = math.floor(low / step), math.ceil(high / step)

    def place(value: float) -> float:
        return round(left + (right - left) * (value / step - first) / (last - first), 1)

    return place, [(place(n * step), f"{n * step:g}") for n in range(first, last + 1)]
