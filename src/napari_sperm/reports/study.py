"""What the report of a whole study says."""

from collections.abc import Mapping

import pandas as pd

from napari_sperm.reports.document import Document
from napari_sperm.reports.methods import written_by
from napari_sperm.samples.figures import Figure

_HEADLINES = {
    "concentration_million_ml": "Million/mL",
    "motile_pct": "Motile %",
    "progressive_pct": "Progressive %",
    "normal_pct": "Normal heads %, classifier",
    "normal_forms_pct": "Normal forms %",
}


def study_report(
    samples: pd.DataFrame, groups: pd.DataFrame, figures: Mapping[str, Figure], failures: list[str]
) -> Document:
    """`figures` holds one sample's figure for each measure, for its title and unit."""
    report = Document(f"Study of {len(samples)} sample" + "s" * (len(samples) != 1))
    report.text(written_by(), kind="note")
    if failures:
        report.heading("Left out")
        report.text(*failures, kind="warning")

    report.heading("Samples")
    shown = {name: title for name, title in _HEADLINES.items() if name in figures}
    for name in figures:
        if name.endswith("_positive_pct"):
            shown[name] = name.removesuffix("_pct").replace("_", " ") + " %"
    report.table(
        ("Sample", "Donor", "Group", *shown.values()),
        (
            (row["sample"], row["donor"], row["group"], *(_with_n(row, name) for name in shown))
            for row in samples.to_dict("records")
        ),
    )
    report.text(
        "The cells assessed are in brackets. Each sample's report has its warnings.", kind="note"
    )

    for (a, b), rows in groups.groupby(["group_a", "group_b"], sort=False) if len(groups) else ():
        report.heading(f"{b} against {a}")
        report.table(
            (
                "Measure",
                f"{a} (donors)",
                f"{b} (donors)",
                "Difference",
                "95% CI",
                "Test",
                "p",
                "Adjusted p",
            ),
            (
                (
                    f"{figures[row.measure].title}, {figures[row.measure].unit}".rstrip(", "),
                    f"{_number(row.mean_a)} ({row.n_donors_a})",
                    f"{_number(row.mean_b)} ({row.n_donors_b})",
                    _number(row.b_minus_a),
                    f"{_number(row.ci_low)} to {_number(row.ci_high)}" * pd.notna(row.p),
                    row.test,
                    _number(row.p, ".2g"),
                    _number(row.p_adjusted, ".2g"),
                )
                for row in rows.itertuples()
                if row.n_donors_a and row.n_donors_b
            ),
        )
    if len(groups):
        report.text(
            "The donor is the unit: a donor's samples in a group are averaged. A paired test takes "
            "only the donors in both groups. p is adjusted by Benjamini and Hochberg's method.",
            kind="note",
        )
    return report


def _number(value: float, style: str = ".2f") -> str:
    return "" if pd.isna(value) else format(value, style)


def _with_n(row: dict[str, float], name: str) -> str:
    return "" if pd.isna(row[name]) else f"{row[name]:.1f} ({row[f'{name}_n']:.0f})"
