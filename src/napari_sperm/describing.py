"""Results in words, the same in the terminal and in the viewer."""

from typing import Any

import pandas as pd

from napari_sperm.dna.totals import summarise_dna
from napari_sperm.morphology.totals import summarise_morphology
from napari_sperm.motility.grading import Motility
from napari_sperm.recording import Calibration


def _percentage(totals: dict[str, Any], name: str, title: str) -> list[str]:
    if totals.get(f"{name}_pct") is None:
        return []
    low, high = totals[f"{name}_ci_pct"]
    return [f"{title}: {totals[f'{name}_pct']:.1f}% (95% CI {low:.0f} to {high:.0f})"]


def describe_calibration(calibration: Calibration, with_fps: bool) -> list[str]:
    size_um, fps = calibration.pixel_size_um, calibration.fps
    lines = [f"Pixel size: {f'{size_um:g} µm ({calibration.pixel_size_source})' if size_um else 'unknown'}"]
    if with_fps:
        lines.append(f"Frame rate: {f'{fps:g} fps ({calibration.fps_source})' if fps else 'unknown'}")
    return lines


def describe_motility(motility: Motility) -> tuple[list[str], list[str]]:
    """Return the lines of figures, and the warnings."""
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


def describe_cells(cells: pd.DataFrame) -> tuple[list[str], list[str]]:
    """Return the lines of figures, and the warnings."""
    totals = summarise_morphology(cells)
    lines = [f"{totals['n_cells']} cells counted, {totals['n_excluded']} excluded"]
    lines += _percentage(totals, "normal", "Normal heads")
    warnings = totals["warnings"]
    if "p_fragmented" in cells:
        dna = summarise_dna(cells)
        lines += _percentage(dna, "positive", "TUNEL-positive")
        if dna["n_cells"]:
            scoring = dna["scoring"]
            lines.append(f"Threshold: {scoring['threshold_counts']:.4g} ({scoring['threshold_source']})")
        warnings += dna["warnings"]
    return lines, warnings
