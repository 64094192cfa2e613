"""Results in words, the same in the terminal and in the viewer."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

    from napari_sperm.models.card import ModelCard
    from napari_sperm.motility.grading import Motility
    from napari_sperm.recording import Calibration

type Description = tuple[list[str], list[str]]
"""Lines of figures, and warnings."""


def _percentage(totals: dict[str, Any], name: str, title: str) -> list[str]:
    if totals.get(f"{name}_pct") is None:
        return []
    low, high = totals[f"{name}_ci_pct"]
    return [f"{title}: {totals[f'{name}_pct']:.1f}% (95% CI {low:.0f} to {high:.0f})"]


def describe_calibration(
    calibration: Calibration, with_fps: bool, z_plane: int | None = None
) -> list[str]:
    size_um, fps = calibration.pixel_size_um, calibration.fps
    size = f"{size_um:g} µm ({calibration.pixel_size_source})" if size_um else "unknown"
    rate = f"{fps:g} fps ({calibration.fps_source})" if fps else "unknown"
    lines = [f"Pixel size: {size}", f"Frame rate: {rate}"][: 1 + with_fps]
    return lines + [f"Focal plane: {z_plane}"] * (z_plane is not None)


def describe_motility(motility: Motility) -> Description:
    totals = motility.totals
    fields = f" in {totals['n_fields']} fields" * (totals["n_fields"] > 1)
    lines = [f"{totals['n_cells']} cells at a time{fields}, from {totals['n_tracks']} tracks"]
    lines += _percentage(totals, "progressive", "Progressive")
    if totals.get("rapid_pct") is not None:
        lines.append(f"  rapid (a) {totals['rapid_pct']:.1f}%, slow (b) {totals['slow_pct']:.1f}%")
    lines += _percentage(totals, "non_progressive", "Non-progressive")
    lines += _percentage(totals, "immotile", "Immotile")
    speeds = [totals["motile_means"][f"{name}_um_s"] for name in ("vcl", "vsl", "vap")]
    if None not in speeds:
        lines.append("Motile cells: VCL {:.0f}, VSL {:.0f}, VAP {:.0f} µm/s".format(*speeds))
    if totals["concentration_million_ml"] is not None:
        lines.append(f"Concentration: {totals['concentration_million_ml']:.1f} million/mL")
    return lines, list(motility.warnings)


def describe_cells(cells: pd.DataFrame) -> Description:
    lines, warnings = describe_morphology(cells)
    dna_lines, dna_warnings = describe_dna(cells) if "p_fragmented" in cells else ([], [])
    return lines + dna_lines, warnings + dna_warnings


def describe_morphology(cells: pd.DataFrame) -> Description:
    from napari_sperm.morphology.totals import summarise_morphology

    totals = summarise_morphology(cells)
    by_hand = f", {totals['n_classed_by_hand']} classed by hand" * bool(totals["n_classed_by_hand"])
    lines = [f"{totals['n_cells']} cells counted, {totals['n_excluded']} excluded{by_hand}"]
    lines += _percentage(totals, "normal", "Normal heads, by the classifier")
    strict = totals["strict_criteria"]
    lines += ["Normal by strict criteria:"] * bool(strict["n_heads"])
    lines += _percentage(strict, "normal_heads", f"  of {strict['n_heads']} heads")
    lines += _percentage(strict, "normal_forms", f"  of {strict['n_whole_cells']} whole cells")
    if strict["tzi"] is not None:
        lines.append(f"  TZI: {strict['tzi']:.2f}")
    return lines, totals["warnings"]


def describe_dna(*fields: pd.DataFrame) -> Description:
    from napari_sperm.dna.totals import summarise_dna

    totals = summarise_dna(*fields)
    scoring = totals["scoring"]
    lines = [f"{totals['assay']} ({totals['shows']}), {totals['source']}"]
    lines += _percentage(totals, "positive", f"Positive, of {totals['n_cells']} cells")
    if scoring.get("threshold"):
        lines.append(f"Threshold: {scoring['threshold']:.4g}, from {scoring['threshold_source']}")
    if len(fields) == 1 and len(channels := scoring.get("channels", {})) > 1:
        lines.append(
            "Channels: " + ", ".join(f"{role} = {name}" for role, name in channels.items())
        )
    if len(fields) == 1 and any(shift := scoring.get("registration", {}).get("shift_yx_px", ())):
        lines.append("The fluorescence was off by {:.1f} px in y and {:.1f} px in x".format(*shift))
    return lines, totals["warnings"]


def describe_model(card: ModelCard) -> Description:
    lines = [f"Left out: {card.left_out}"]
    for name, value in card.validation.items():
        before = card.validation.get(f"{name}_before")
        if not name.endswith("_before"):
            lines.append(
                f"{name}: {value:.3f}" + ("" if before is None else f" (before: {before:.3f})")
            )
    if card.predictor:
        return [*lines, card.predictor["verdict"]], []
    headline = next(iter(card.validation), "")
    is_worse = (
        card.validation.get(headline, 0) < card.validation.get(f"{headline}_before", 0) - 0.01
    )
    return lines, ["It scores below the model that it started from, so keep that one."] * is_worse


def describe_evaluation(figures: dict[str, Any]) -> list[str]:
    lines = []
    for name, of in figures.items():
        if "roc_auc" in of:
            low, high = of["roc_auc_bootstrap_ci"]
            lines.append(
                f"{name}: ROC-AUC {of['roc_auc']:.3f} (95% CI {low:.3f} to {high:.3f}), "
                f"PR-AUC {of['pr_auc']:.3f}, on {of['n']} rows"
            )
        else:
            low, high = of["limits_of_agreement"]
            lines.append(
                f"Agreement: bias {of['bias']:.3g}, limits {low:.3g} to {high:.3g}, n {of['n']}"
            )
    return lines
