"""Score the stained fields of a viewer together: by sample, and against the controls."""

from collections.abc import Sequence

from napari_sperm.dna.scoring import score_dna
from napari_sperm.gui.mask_result import NEGATIVE_CONTROL, POSITIVE_CONTROL, SAMPLE, MaskResult
from napari_sperm.gui.result import Result


def _measured_assay(result: MaskResult) -> str | None:
    scoring = {} if result.cells is None else result.cells.attrs.get("dna", {})
    return scoring["settings"]["assay"] if scoring.get("source") == "measured" else None


def _stained_like(result: MaskResult, role: str, results: Sequence[Result]) -> list[MaskResult]:
    """Of several masks of one image, only the last counts."""
    assay = _measured_assay(result)
    alike = [
        r for r in (*results, result) if isinstance(r, MaskResult) and _measured_assay(r) == assay
    ]
    return [r for r in {r.field: r for r in alike}.values() if assay and r.dna_role == role]


def sample_of(result: MaskResult, results: Sequence[Result]) -> list[MaskResult]:
    """Return the stained fields that share a threshold with this one."""
    name = result.sample_name if result.dna_role == SAMPLE else ""
    alike = _stained_like(result, SAMPLE, results)
    return [other for other in alike if name and other.sample_name == name] or [result]


def score_with_sample(result: MaskResult, results: Sequence[Result]) -> None:
    """Score a stained field with its sample. A control changes every sample of its assay."""
    if not _measured_assay(result):
        return
    negative, positive = (
        [control.cells for control in _stained_like(result, role, results)]
        for role in (NEGATIVE_CONTROL, POSITIVE_CONTROL)
    )
    pending = [result, *(_stained_like(result, SAMPLE, results) * (result.dna_role != SAMPLE))]
    while pending:
        members, threshold = sample_of(pending[0], results), pending[0].fixed_threshold
        tables = score_dna([member.cells for member in members], threshold, negative, positive)
        for member, cells in zip(members, tables, strict=True):
            member.cells, member.fixed_threshold = cells, threshold
            if member is not result:
                member.show_cells()
        pending = [other for other in pending if other not in members]
