"""How a sample's figures were obtained, in words that can be cited."""

from collections.abc import Iterator
from datetime import date
from importlib.metadata import version
from typing import Any

from napari_sperm.io.results import Results
from napari_sperm.models.card import Weights
from napari_sperm.morphology.settings import CriteriaSettings
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.samples.pooling import Sample
from napari_sperm.settings import Settings

_POOLING = (
    "Fields are pooled by their cells. Intervals cover the counting error alone: Wilson's for "
    "shares, Poisson's for the concentration, and the likelihood's for a classifier's percentage."
)
_VERSION = version("napari-sperm")


def written_by() -> str:
    return (
        f"Written on {date.today()} by napari-sperm {_VERSION}. For research; it is no diagnosis."
    )


def methods_of(sample: Sample) -> list[str]:
    lines = dict.fromkeys(line for field in sample.fields.values() for line in _methods(field))
    return [*lines, _POOLING]


def _methods(field: Results) -> Iterator[str]:
    if field.motility:
        settings, record = field.motility.settings, field.motility.tracks.record
        found = f"found by YOLOv8n ({_model(record)}) and linked" if "model" in record else "given"
        yield (
            f"Motility: heads were {found}. The cells present at each instant were graded by the "
            f"{settings.rule} rule over {settings.window_s:g} s, as progressive from "
            f"{settings.progressive_um_s:g} µm/s and rapid from {settings.rapid_um_s:g} µm/s. "
            f"Grade c was told from d by {field.motility.totals['c_from_d_by']}, which no expert "
            f"has checked.{_changes(MotilitySettings, settings.model_dump())}"
        )
    if field.masks:
        record = field.masks.record
        yield f"Masks: {f'U-Net++ ({_model(record)})' if 'model' in record else 'given'}."
    if field.cells is None:
        return
    record, scoring = field.cells.attrs["morphology"], field.cells.attrs.get("dna")
    if scoring and scoring["source"] == "measured":
        threshold = (
            f"{scoring['threshold']:.4g}, from {scoring['threshold_source']}"
            if scoring["threshold"]
            else "none"
        )
        yield f"DNA: {scoring['settings']['assay']}, read in each head. Threshold: {threshold}."
        return
    yield (
        f"Morphology: the classifier ({_model(record)}) judges heads alone, by its training data's "
        "standard, so no reference limit applies to it. Normal forms and TZI apply strict criteria "
        f"to the cells whose whole tail shows.{_changes(CriteriaSettings, record['settings'])}"
    )
    if scoring:
        yield f"DNA: {scoring['settings']['assay']}, predicted with no stain ({_model(scoring)})."


def _model(record: dict[str, Any]) -> str:
    model = record["model"]
    text = f"model {model['name']}, SHA-256 {model['sha256'][:12]}"
    return f"{text}, float weights" if model.get("weights") == Weights.FLOAT else text


def _changes(kind: type[Settings], values: dict[str, Any]) -> str:
    changed = [
        f"{about.title} {values[name]}"
        for name, about in kind.model_fields.items()
        if values[name] != about.default
    ]
    return f" Set otherwise than by default: {'; '.join(changed)}." * bool(changed)
