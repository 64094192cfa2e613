"""Which of a viewer's fields make up a sample."""

from dataclasses import replace
from typing import Any

from napari_sperm.gui.fields import Field
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.result import Result
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.gui.workspace import Workspace
from napari_sperm.io.results import Results
from napari_sperm.motility.grading import with_chamber
from napari_sperm.samples.settings import (
    OF_PREPARATION,
    OF_WHOLE_SAMPLE,
    SampleDetails,
    sample_name,
)


def sample_fields(workspace: Workspace, field: Field) -> list[Field]:
    """Return the open fields that are pooled with this one, itself among them."""
    name = sample_name(field.sample)
    return [f for f in workspace.fields if f is field or (name and sample_name(f.sample) == name)]


def set_sample(workspace: Workspace, field: Field, details: SampleDetails) -> None:
    """Say which sample a field is of.

    A field that joins a sample takes what it lacks from it, and gives that back when it leaves.
    An edit goes to the sample's open fields, or if it is of a preparation, to that replicate's.
    """
    earlier = field.sample or SampleDetails()
    edited = {key: value for key, value in details if value != getattr(earlier, key)}
    if not edited:
        return
    field.inherited -= edited.keys()
    field.sample = details
    others = [other for other in sample_fields(workspace, field) if other is not field]
    updates = {field: details}
    if edited.keys() & {"code", "replicate", "control"}:
        updates[field] = _inherit(
            field, details, [other.sample for other in others if other.sample]
        )
    for other in others if "code" not in edited else ():
        assert other.sample is not None
        keys = OF_WHOLE_SAMPLE + OF_PREPARATION * (other.sample.replicate == details.replicate)
        if passed := {key: edited[key] for key in keys if key in edited}:
            updates[other] = other.sample.model_copy(update=passed)
            other.inherited |= passed.keys()
    for member, new in updates.items():
        old, member.sample = earlier if member is field else member.sample, new
        for result in [result for result in workspace.results if result.field is member]:
            _follow(result, old, new)
    workspace.changed.emit()


def _inherit(field: Field, details: SampleDetails, others: list[SampleDetails]) -> SampleDetails:
    values = details.model_dump(exclude=field.inherited, exclude_defaults=True)
    others = sorted(others, key=lambda other: other.replicate == details.replicate)
    offered = {
        key: value
        for other in others
        for key in OF_WHOLE_SAMPLE + OF_PREPARATION
        if (value := getattr(other, key)) and key not in values
    }
    field.inherited = set(offered)
    return SampleDetails(**values, **offered)


def _follow(result: Result, old: SampleDetails | None, new: SampleDetails) -> None:
    if isinstance(result, TrackResult):
        cleared = {"dilution": 1.0} | (
            {"chamber_depth_um": None} if old and old.chamber_depth_um else {}
        )
        settings = new.grading(result.motility.settings.model_copy(update=cleared))
        result.motility = with_chamber(result.motility, settings)
    if isinstance(result, MaskResult) and result.stain and result.cells is not None:
        result.set_cells(result.cells)  # it may share another threshold now
    result.changed()


def sample_results(workspace: Workspace, field: Field) -> dict[str, Results]:
    """Return a sample's open results. As in a report, an image counts once, as corrected."""
    members, counted = sample_fields(workspace, field), dict[Any, Result]()
    for result in sorted(workspace.results, key=lambda result: result.is_corrected):
        if result.field in members:
            image = result.field.recording if result.field.has_image else None
            origin = (
                (image.source.resolve(), image.scene) if image and image.source else result.field
            )
            counted[origin, type(result)] = result
    found: dict[str, Results] = {}
    for result in counted.values():
        member, name = result.field, result.field.name
        while name in found:
            name += " "
        found[name] = Results(None, member.calibration, sample=member.sample)
        if isinstance(result, TrackResult):
            found[name] = replace(found[name], motility=result.motility)
        elif isinstance(result, MaskResult):
            found[name] = replace(found[name], masks=result.masks, cells=result.cells)
    return found
