"""Pool the fields of one sample."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from napari_sperm.describing import describe_cells, describe_dna
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.errors import InputError
from napari_sperm.io.results import Results
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.motility.totals import ENOUGH_CELLS, TOO_FEW_CELLS
from napari_sperm.samples.figures import (
    Figure,
    count_figures,
    dna_figures,
    morphology_figures,
    motility_figures,
)
from napari_sperm.samples.replicates import ReplicateCheck, check_replicates
from napari_sperm.samples.settings import OF_PREPARATION, OF_WHOLE_SAMPLE, SampleDetails

MOTILITY, MORPHOLOGY = "Motility", "Morphology"
_COMPARED_MOTILITY = ("progressive_pct", "non_progressive_pct", "immotile_pct")
_MOST_NAMED = 4


@dataclass(frozen=True)
class Part:
    """One examination of a sample: motility, morphology, or one DNA assay."""

    title: str
    fields: Mapping[str, Results]
    figures: Sequence[Figure]
    check: ReplicateCheck | None

    @property
    def n_cells(self) -> int:
        return (self.figures[0].n_cells or 0) if self.figures else 0


@dataclass(frozen=True)
class Sample:
    """A sample's fields by name, and what follows from them."""

    details: SampleDetails
    fields: Mapping[str, Results]
    parts: Sequence[Part]
    figures: Mapping[str, Figure]  # by name, such as progressive_pct
    warnings: Sequence[str]

    @property
    def headlines(self) -> list[Figure]:
        """The first figure of each part."""
        return [figure for part in self.parts for figure in part.figures[:1]]


def pool_sample(fields: Mapping[str, Results], details: SampleDetails | None = None) -> Sample:
    """Pool named fields by their cells.

    Parameters
    ----------
    fields
        Results by the name that reports give them. Each one's `sample` names its replicate.
    details
        The sample's code, volume and the like. By default they are the fields' own.
    """
    if not fields:
        raise InputError("A sample needs at least one field.")
    if details:
        shared = details.model_dump(exclude_defaults=True, exclude={"replicate"})
        fields = {
            name: replace(field, sample=(field.sample or SampleDetails()).changed(**shared))
            for name, field in fields.items()
        }
    details, warnings = _shared_details(
        [field.sample or SampleDetails() for field in fields.values()]
    )
    parts, figures = _parts(fields), []
    if details.volume_ml:
        figures.append(Figure("volume_ml", "Volume", "mL", details.volume_ml))
    figures += count_figures([f for f in fields.values() if f.motility], details.volume_ml)
    figures += [figure for part in parts for figure in part.figures]
    if details.siri:
        figures.append(Figure("siri", "SIRI", "10⁹/L", details.siri))
    warnings += [text for part in parts for text in _part_warnings(part)] + _field_warnings(fields)
    return Sample(details, fields, parts, {figure.name: figure for figure in figures}, warnings)


def _shared_details(given: Sequence[SampleDetails]) -> tuple[SampleDetails, list[str]]:
    """Return what the fields agree on. One of them is enough to state a value."""
    shared, warnings = {}, []
    for name, about in SampleDetails.model_fields.items():
        values = list(dict.fromkeys(filter(None, (getattr(details, name) for details in given))))
        if len(values) == 1:
            shared[name] = values[0]
        elif values and name in OF_WHOLE_SAMPLE:
            listed = " and ".join(map(str, values))
            warnings.append(f"{about.title} is left out: the fields give {listed}.")
    return SampleDetails(**shared), warnings


def _parts(fields: Mapping[str, Results]) -> list[Part]:
    """Cells that were treated for a DNA assay say nothing of the sample's morphology."""
    videos = {name: field for name, field in fields.items() if field.motility}
    smears: dict[str, Results] = {}
    by_assay: dict[tuple[str, str], dict[str, Results]] = defaultdict(dict)
    for name, field in fields.items():
        if field.cells is not None:
            if scoring := field.cells.attrs.get("dna"):
                by_assay[scoring["settings"]["assay"], scoring["source"]][name] = field
            if not scoring or scoring["source"] == "predicted":
                smears[name] = field
    kinds = [(MOTILITY, videos, motility_figures), (MORPHOLOGY, smears, morphology_figures)]
    for (assay, source), stained in by_assay.items():
        kinds.append(
            (ASSAYS[assay].title + ", predicted" * (source == "predicted"), stained, dna_figures)
        )
    return [_part(*kind) for kind in kinds if kind[1]]


def _part(
    title: str, fields: Mapping[str, Results], pool: Callable[[Sequence[Results]], list[Figure]]
) -> Part:
    figures = pool(list(fields.values()))
    replicates = defaultdict(list)
    for field in fields.values():
        if field.sample and field.sample.replicate:
            replicates[field.sample.replicate].append(field)
    # Motility is compared on its commonest class.
    classes = [f for f in figures if f.name in _COMPARED_MOTILITY] or figures[:1]
    compared = max(classes, key=lambda figure: figure.value, default=None)
    by_replicate = {
        name: figure
        for name, members in sorted(replicates.items())
        for figure in (pool(members) if len(replicates) > 1 else ())
        if compared and figure.name == compared.name
    }
    check = check_replicates(by_replicate) if len(by_replicate) > 1 else None
    return Part(title, fields, figures, check)


def _part_warnings(part: Part) -> list[str]:
    warnings = []
    if part.n_cells < ENOUGH_CELLS:
        warnings.append(
            f"{part.title}: {part.n_cells} cells were assessed, and WHO asks for {ENOUGH_CELLS}."
        )
    if part.check and not part.check.agrees:
        warnings.append(f"{part.title}: the replicates disagree. WHO asks for fresh preparations.")
    rules = [_rules(field, part) for field in part.fields.values()]
    if any(other != rules[0] for other in rules):
        warnings.append(f"{part.title}: the fields were judged by different thresholds or models.")
    return warnings


def _rules(field: Results, part: Part) -> Any:
    if part.title == MOTILITY and field.motility:
        return field.motility.settings.model_dump(exclude={*OF_PREPARATION, "chamber_correction"})
    assert field.cells is not None
    if part.title != MORPHOLOGY:
        return field.cells.attrs["dna"].get("threshold")
    record = field.cells.attrs["morphology"]
    return record["model"]["sha256"], MorphologySettings(**record["settings"]).criteria


def _field_warnings(fields: Mapping[str, Results]) -> list[str]:
    names_by_text = defaultdict(list)
    for name, field in fields.items():
        texts = [*(field.motility.warnings if field.motility else ())]
        texts += field.masks.warnings if field.masks else ()
        if field.cells is not None:
            is_stained = field.cells.attrs.get("dna", {}).get("source") == "measured"
            texts += (describe_dna if is_stained else describe_cells)(field.cells)[1]
        elif field.masks and not field.motility:
            texts.append("The masks are not measured, or have changed since, so they are left out.")
        for text in texts:
            if not text.startswith(TOO_FEW_CELLS):
                names_by_text[text].append(name)
    warnings = []
    for text, names in names_by_text.items():
        whose = ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names)} files"
        warnings.append(text if len(names) == len(fields) else f"{whose}: {text}")
    return warnings
