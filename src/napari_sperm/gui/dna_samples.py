"""Score the stained fields of a viewer together: by sample, and against the controls."""

from collections.abc import Sequence

from napari_sperm.dna.scoring import score_dna
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.result import Result
from napari_sperm.samples.settings import SampleDetails


def _measured_assay(result: MaskResult) -> str | None:
    scoring = {} if result.cells is None else result.cells.attrs.get("dna", {})
    return scoring["settings"]["assay"] if scoring.get("source") == "measured" else None


def _details(result: MaskResult) -> SampleDetails:
    return result.field.sample or SampleDetails()


def _stained_like(
    result: MaskResult, control: str | None, results: Sequence[Result]
) -> list[MaskResult]:
    """Of several masks of one image, only the last counts."""
    assay = _measured_assay(result)
    alike = [
        r for r in (*results, result) if isinstance(r, MaskResult) and _measured_assay(r) == assay
    ]
    return [
        r for r in {r.field: r for r in alike}.values() if assay and _details(r).control == control
    ]


def sample_of(result: MaskResult, results: Sequence[Result]) -> list[MaskResult]:
    """Return the stained fields that share a threshold with this one."""
    name = "" if _details(result).control else _details(result).code
    alike = _stained_like(result, None, results)
    return [other for other in alike if name and _details(other).code == name] or [result]


def score_with_sample(result: MaskResult, results: Sequence[Result]) -> None:
    """Score a stained field with its sample. A control changes every sample of its assay."""
    if not _measured_assay(result):
        return
    negative, positive = (
        [control.cells for control in _stained_like(result, role, results)]
        for role in ("negative", "positive")
    )
    pending = [result, *(_stained_like(result, None, results) * bool(_details(result).control))]
    while pending:
        members, threshold = sample_of(pending[0], results), pending[0].fixed_threshold
        tables = score_dna([member.cells for member in members], threshold, negative, positive)
        for member, cells in zip(members, tables, strict=True):
            member.cells, member.fixed_threshold = cells, threshold
            if member is not result:
                member.show_cells()
        pending = [other for other in pending if other not in members]
