"""Which of a viewer's fields make up a sample."""

from dataclasses import replace

from napari_sperm.gui.fields import Field
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.gui.workspace import Workspace
from napari_sperm.io.results import Results
from napari_sperm.motility.grading import with_chamber
from napari_sperm.samples.settings import OF_WHOLE_SAMPLE, SampleDetails, sample_name


def sample_fields(workspace: Workspace, field: Field) -> list[Field]:
    """Return the open fields that are pooled with this one, itself among them."""
    name = sample_name(field.sample)
    return [f for f in workspace.fields if f is field or (name and sample_name(f.sample) == name)]


def set_sample(workspace: Workspace, field: Field, details: SampleDetails) -> None:
    """Say which sample a field is of. The sample's open fields share what holds for it all."""
    earlier, field.sample = field.sample or SampleDetails(), details
    if details == earlier:
        return
    members = sample_fields(workspace, field)
    if details.code != earlier.code and (others := [f.sample for f in members if f is not field]):
        assert others[-1] is not None
        joined = others[-1].model_dump(exclude={"replicate"}, exclude_defaults=True)
        field.sample = details.changed(**joined)
    shared = field.sample.model_dump(include=set(OF_WHOLE_SAMPLE))
    for member in members:
        old = member.sample or SampleDetails()
        # A chamber or a dilution is passed on to the fields that had the same one.
        preparation = {
            key: getattr(field.sample, key)
            for key in ("dilution", "chamber_depth_um")
            if getattr(old, key) == getattr(earlier, key) and details.code == earlier.code
        }
        member.sample = SampleDetails(**dict(old) | shared | preparation)
    for result in [r for r in workspace.results if r.field in members]:
        if isinstance(result, TrackResult) and result.field.sample:
            settings = result.field.sample.grading(result.motility.settings)
            if settings != result.motility.settings:
                result.motility = with_chamber(result.motility, settings)
        if isinstance(result, MaskResult) and result.stain and result.cells is not None:
            result.set_cells(result.cells)  # it may share another threshold now
        result.changed()
    workspace.changed.emit()


def sample_results(workspace: Workspace, field: Field) -> dict[str, Results]:
    """Return the current results of each of a sample's fields, to pool them."""
    found: dict[str, Results] = {}
    for member in sample_fields(workspace, field):
        tracked, masked = (workspace.current(kind, member) for kind in (TrackResult, MaskResult))
        results = Results(None, member.calibration, sample=member.sample)
        if isinstance(tracked, TrackResult):
            results = replace(results, motility=tracked.motility)
        if isinstance(masked, MaskResult):
            results = replace(results, masks=masked.masks, cells=masked.cells)
        if tracked or masked:
            found[member.name + " " * len(found) * (member.name in found)] = results
    return found
