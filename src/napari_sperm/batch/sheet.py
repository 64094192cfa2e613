"""Read a sample sheet: a row for each file."""

import unicodedata
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.batch.entries import Analysis, Entry, inputs_at
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.io.columns import Table, plain_name
from napari_sperm.io.tables import read_table
from napari_sperm.profiles import load_profile
from napari_sperm.samples.settings import OF_PREPARATION, OF_WHOLE_SAMPLE, SampleDetails

_TEXTS = {
    "file": ("file", "path", "filename", "file_name", "file_path", "image", "video"),
    "code": ("sample", "sample_code", "sample_id", "sample_name", "code"),
    "donor": ("donor", "donor_id", "patient", "patient_id"),
    **{name: (name,) for name in ("group", "replicate", "control", "analysis", "assay")},
    **{name: (name,) for name in ("pair", "axes", "profile")},
}
_NUMBERS = {
    "pixel_size_um": ("pixel_size_um", "pixel_size", "pixel_size_um/px", "um/px"),
    "fps": ("fps", "frame_rate", "frame_rate_fps", "frame_rate_hz"),
    "volume_ml": ("volume_ml", "volume"),
    "chamber_depth_um": ("chamber_depth_um", "chamber_depth", "chamber_um"),
    "dilution": ("dilution", "dilution_×", "dilution_factor"),
    "z_plane": ("z_plane", "focal_plane"),
    "scene": ("scene",),
    **{name: (name, f"{name}_10⁹/l") for name in ("neutrophils", "monocytes", "lymphocytes")},
}
_ANALYSES = {str(analysis): analysis for analysis in Analysis} | {
    "track": Analysis.MOTILITY,
    "measure": Analysis.MORPHOLOGY,
}


def read_sheet(path: Path, settings: AnalysisSettings) -> tuple[list[Entry], list[str]]:
    """Return the entries, and the names of the columns that were not used."""
    known = [name for names in (*_TEXTS.values(), *_NUMBERS.values()) for name in names]
    table = read_table(path, *known)
    rows = _rows(table)
    _require_one_spelling(rows, path.name)
    _share_within_samples(rows, path.name)
    # A column that the sheet has outranks what was entered in the viewer, also where it is empty.
    blank = {
        key: about.default
        for key, about in SampleDetails.model_fields.items()
        if table.find(*(_TEXTS | _NUMBERS)[key]) is not None
    }
    entries, line_of = [], dict[tuple[Any, ...], int]()
    for line, row in rows.items():
        try:
            entry = _entry(row, path.parent, settings, blank)
        except InputError as error:
            raise InputError(f"{path.name}, line {line}: {error}") from None
        for found in inputs_at(entry.path) or [entry.path]:
            key = (found.resolve(), entry.scene, entry.analysis == Analysis.MOTILITY)
            if line_of.setdefault(key, line) != line:
                raise InputError(
                    f"{path.name} lists {found.name} in lines {line_of[key]} and {line}."
                )
            entries.append(replace(entry, path=found))
    return entries, [name for name in table.headers[0] if name and plain_name(name) not in known]


def _rows(table: Table) -> dict[int, dict[str, Any]]:
    """Return each line's filled cells."""
    rows: dict[int, dict[str, Any]] = {line: {} for line in table.rows.index}
    if table.find(*_TEXTS["file"]) is None:
        raise InputError(f"{table.name} has no column named file.")
    for key, names in (_TEXTS | _NUMBERS).items():
        if (position := table.find(*names)) is None:
            continue
        if key in _NUMBERS:
            values = table.numbers(
                position, key, key in ("scene", "z_plane"), optional=True
            ).tolist()
        else:
            values = table.text(
                position, optional=key not in ("file", "code", "donor", "group")
            ).tolist()
        for row, value in zip(rows.values(), values, strict=True):
            if value != "" and value == value:
                row[key] = value
    has_codes = any("code" in row for row in rows.values())
    for line, row in rows.items():
        if "file" not in row:
            raise InputError(f"{table.name}, line {line}, names no file. Fill it in, or remove it.")
        if has_codes and "code" not in row and "control" not in row:
            raise InputError(
                f"{table.name}, line {line}, names no sample. Repeat the code in each of its rows."
            )
    return rows


def _require_one_spelling(rows: dict[int, dict[str, Any]], sheet_name: str) -> None:
    """Otherwise "Control" and "control " would silently be two groups."""
    for key in "code", "donor", "group", "replicate":
        seen: dict[str, tuple[int, str]] = {}
        for line, row in rows.items():
            if key in row:
                name = row[key] = " ".join(unicodedata.normalize("NFKC", row[key]).split())
                if key == "replicate":
                    name = row[key] = name.removesuffix(".0")
                first_line, first = seen.setdefault(name.casefold().rstrip("."), (line, name))
                if first != name:
                    raise InputError(
                        f"{sheet_name} has '{first}' in line {first_line} and '{name}' in line "
                        f"{line}. Spell them alike, or more clearly apart."
                    )


def _share_within_samples(rows: dict[int, dict[str, Any]], sheet_name: str) -> None:
    """People enter what holds for a whole sample once, in its first row."""
    samples = defaultdict(list)
    for line, row in rows.items():
        samples[row.get("code", line)].append((line, row))
    for members in samples.values():
        for key in (*OF_WHOLE_SAMPLE, *OF_PREPARATION):
            line_of = {row[key]: line for line, row in members if key in row}
            if len(line_of) == 1:
                for _, row in members:
                    row[key] = next(iter(line_of))
            elif line_of and key in OF_WHOLE_SAMPLE:
                first, second, *_ = line_of.values()
                raise InputError(
                    f"{sheet_name}, lines {first} and {second}: a sample has only one {key}."
                )
            elif line_of:  # each replicate has its own
                for _, row in members:
                    own = {
                        r[key]
                        for _, r in members
                        if key in r and r.get("replicate") == row.get("replicate")
                    }
                    if len(own) == 1:
                        row[key] = own.pop()


def _entry(
    row: dict[str, Any], folder: Path, settings: AnalysisSettings, blank: dict[str, Any]
) -> Entry:
    for key in row.keys() & {"analysis", "assay", "control"}:
        row[key] = row[key].lower().replace(" ", "-").replace("_", "-").removesuffix("-control")
    if row.get("analysis", "dna") not in _ANALYSES:
        raise InputError(f"analysis must be motility, morphology or dna, not '{row['analysis']}'.")
    analysis = _ANALYSES.get(row.get("analysis", ""), Analysis.DNA if "assay" in row else None)
    if "assay" in row:
        settings = settings.changed(dna=(settings.dna or DnaSettings()).changed(assay=row["assay"]))
    if settings.dna is None and (analysis == Analysis.DNA or row.keys() & {"pair", "control"}):
        raise InputError("DNA needs its assay. Add a column named assay.")
    if name := row.get("profile"):
        profile = load_profile(folder / name if (folder / name).is_file() else name)
        own = {key: None for key in ("pixel_size_um", "fps") if getattr(profile, key)}
        settings = settings.with_profile(profile).model_copy(update=own)
    sample = SampleDetails(**{key: row.get(key, default) for key, default in blank.items()})
    reading = {key: row.get(key) for key in ("pixel_size_um", "fps", "axes", "z_plane")}
    settings = settings.changed(grading=sample.grading(settings.grading), **reading)
    # A sheet that was made on Windows has backslashes.
    path, pair = (folder / row.get(key, "").replace("\\", "/") for key in ("file", "pair"))
    scene = int(row["scene"]) if "scene" in row else None
    return Entry(path, settings, sample, analysis, scene, pair if "pair" in row else None)
