"""What the report of one sample says."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from napari_sperm.describing import describe_calibration
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.dna.totals import summarise_dna
from napari_sperm.io.results import Results
from napari_sperm.morphology.calls import n_manual_calls
from napari_sperm.morphology.totals import counted_cells, summarise_morphology
from napari_sperm.reports.document import Document
from napari_sperm.reports.methods import methods_of, written_by
from napari_sperm.reports.pictures import head_gallery, tracks_picture
from napari_sperm.reports.plots import histogram, percentage_bars
from napari_sperm.samples.describing import (
    against_limit,
    describe_check,
    describe_progress,
    interval_text,
    limit_of,
    value_text,
)
from napari_sperm.samples.pooling import MORPHOLOGY, MOTILITY, Part, Sample
from napari_sperm.samples.settings import ReferenceLimits, SampleDetails

_MAX_TRACK_PICTURES = 2


def sample_report(name: str, sample: Sample, limits: ReferenceLimits) -> Document:
    report, figures = Document(f"Sample {name}"), sample.figures.values()
    report.text(written_by(), kind="note")
    given = sample.details.model_dump(exclude={"code", "replicate"}, exclude_defaults=True)
    titles = [SampleDetails.model_fields[key].title or key for key in given]
    report.table(titles, [[f"{v:g}" if isinstance(v, float) else v for v in given.values()]])

    report.heading("Results")
    report.table(
        ("Measure", "Value", "95% CI", "Cells", f"{limits.name} lower limit"),
        (
            (f.title, value_text(f), interval_text(f), f.n_cells, against_limit(f, limits))
            for f in figures
        ),
    )
    bars = [(f, limit_of(f, limits)) for f in figures if f.unit == "%"]
    if bars := [(f, limit) for f, limit in bars if limit is not None or f in sample.headlines]:
        caption = "Whiskers are 95% intervals, and orange marks the lower reference limits."
        report.pictures([percentage_bars(bars, caption)], 1)
    report.text("The limits do not divide fertile from infertile men.", kind="note")
    if sample.warnings:
        report.heading("Warnings")
        report.text(*sample.warnings, kind="warning")

    for part in sample.parts:
        report.heading(describe_progress(part))
        report.text(describe_check(part))
        {MOTILITY: _motility, MORPHOLOGY: _morphology}.get(part.title, _dna)(report, part)

    report.heading("Files")
    report.table(
        ("Results folder", "Replicate", "Calibration", "Corrected by hand"),
        (_file_row(*item) for item in sample.fields.items()),
    )
    report.heading("Methods and versions")
    report.text(*methods_of(sample), kind="note")
    return report


def _motility(report: Document, part: Part) -> None:
    videos = list(part.fields.items())[:_MAX_TRACK_PICTURES]
    if pictures := [picture for video in videos for picture in tracks_picture(*video)]:
        report.pictures(pictures, 2)
        report.text(
            "The first 2 s. Green is grade a, blue b, yellow c, orange d and grey ungraded.",
            kind="note",
        )
    windows = pd.concat(field.motility.windows for field in part.fields.values() if field.motility)
    motile = windows[windows["grade"].isin(["a", "b", "c"])]
    titles = {"vcl_um_s": "VCL (µm/s)", "vsl_um_s": "VSL (µm/s)", "alh_um": "ALH (µm)"}
    report.pictures(list(_histograms(motile, titles, "Windows of motile cells")), 3)


def _morphology(report: Document, part: Part) -> None:
    tables: list[Any] = [field.cells for field in part.fields.values()]
    totals, cells = summarise_morphology(*tables), pd.concat(map(counted_cells, tables))
    strict = totals["strict_criteria"]
    for title, counts in (
        ("Excluded", totals["n_excluded_because"]),
        ("Not judged as whole cells, as the flagellum", strict["n_not_whole_by_flagellum"]),
        ("Rules failed", strict["n_failed_by_rule"]),
        ("Rules not judged", strict["n_not_judged_by_rule"]),
    ):
        if counts:
            report.text(f"{title}: {', '.join(f'{name} {n}' for name, n in counts.items())}.")
    unit = "um" if cells["length_um"].notna().any() else "px"
    titles = {
        f"{side}_{unit}": f"Head {side} ({unit.replace('u', 'µ')})" for side in ("length", "width")
    }
    report.pictures(list(_histograms(cells, titles | {"acrosome_pct": "Acrosome (%)"}, "Heads")), 3)
    _gallery(report, part)


def _dna(report: Document, part: Part) -> None:
    tables: list[Any] = [field.cells for field in part.fields.values()]
    totals = summarise_dna(*tables)
    scoring, cells = totals["scoring"], pd.concat(map(counted_cells, tables))
    report.text(totals["validation"], kind="warning")
    report.text(f"WHO sets no cut-off. Cells with no score: {totals['n_not_scored']}.")
    column, marks = "p_fragmented", [0.5]
    if totals["source"] == "measured":
        column = ASSAYS[scoring["settings"]["assay"]].column
        marks = sorted(set(filter(None, (table.attrs["dna"]["threshold"] for table in tables))))
    values, title = cells[column].to_numpy(float), column.replace("_", " ")
    report.pictures(histogram(values, title, "Cells, and the threshold in orange", marks), 3)
    _gallery(report, part)


def _histograms(table: pd.DataFrame, titles: dict[str, str], caption: str) -> Iterator[Any]:
    for column, title in titles.items():
        yield from histogram(table[column].to_numpy(float), title, caption)


def _gallery(report: Document, part: Part) -> None:
    report.pictures(heads := head_gallery(part.fields), 10)
    if heads:
        report.text("Heads at even steps through the sample, each scaled to its area.", kind="note")
    elif part.n_cells:
        report.text("No heads are shown, as the images have moved or changed.", kind="note")


def _file_row(name: str, field: Results) -> tuple[str, ...]:
    edits = ["masks"] * bool(field.masks and field.masks.is_corrected)
    if field.motility and field.motility.tracks.edits:
        edits.append(f"tracks ({len(field.motility.tracks.edits)})")
    if field.cells is not None and (n_calls := n_manual_calls(field.cells)):
        edits.append(f"calls ({n_calls})")
    calibration = describe_calibration(field.calibration, field.motility is not None, field.z_plane)
    replicate = field.sample.replicate if field.sample else ""
    return name, replicate, ". ".join(calibration), ", ".join(edits) or "no"
