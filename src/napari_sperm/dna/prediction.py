"""Predict each cell's DNA call without a stain, by a model that the user trained."""

from os import PathLike
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
from safetensors.numpy import load_file
from scipy.special import expit

from napari_sperm.dna.features import SeenCell, encode, run_head, see_cell
from napari_sperm.dna.scoring import with_dna_calls
from napari_sperm.errors import InputError
from napari_sperm.models.card import DNA_HEAD_FILE, ModelKind, open_model
from napari_sperm.models.preprocess import to_grey
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.crops import cell_regions
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.settings import Device

HOW_TO_TRAIN = (
    "No stain-free model ships. Score stained pairs and add them to a training set "
    "(dna --training-set DIR --donor NAME), run `napari-sperm train dna DIR -o MODEL`, and give "
    "that folder (--model)."
)
_MIN_LIKENESS = 0.8
_SCALE_TOLERANCE = {True: 1.6, False: 1.25}  # by whether the model's sizes are in µm


def predict_dna(
    cells: pd.DataFrame,
    image: Recording,
    masks: Segmentation,
    model: str | PathLike[str] | None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Add a predicted `p_fragmented` to a table of `measure`.

    Notes
    -----
    Only the picture that was measured is read. A tracked cell is judged in its sharpest frame.
    The probabilities are calibrated for a sample that is half positive, and stay empty if the
    model did not beat chance.
    """
    if not model:
        raise InputError(HOW_TO_TRAIN)
    opened = open_model(ModelKind.DNA, Path(model))
    scope, settings = opened.card.predictor or {}, cells.attrs["morphology"]["settings"]
    size_um = image.calibration.pixel_size_um if scope["in_um"] else None
    if scope["in_um"] and not size_um:
        raise InputError(f"{opened.card.name} measures heads in µm. Enter the pixel size.")
    rows = _rows_to_judge(cells, image, masks, settings["channel"])
    seen: dict[int, SeenCell] = {}
    for row, picture, region in cell_regions(image, masks, rows, settings["channel"]):
        progress("Predicting", len(seen) / len(rows))
        seen[row] = see_cell(picture, region, scope["assay"], size_um)
    scores, weights = pd.Series(np.nan, cells.index), None
    if seen:
        _require_familiar(list(seen.values()), scope, opened.card.name)
    if seen and scope["beats_chance"]:
        network = load_network(opened, Device(settings["device"]))
        features, weights = encode(network, list(seen.values())), network.weights
        joined = np.hstack([features, [cell.shape for cell in seen.values()]])
        scores[list(seen)] = run_head(load_file(opened.folder / DNA_HEAD_FILE), joined)
    if "track_id" in cells:
        scores = scores.groupby(cells["track_id"]).transform("max")
    slope, intercept = scope["calibration_line"] or (np.nan, np.nan)
    predicted = cells.assign(p_fragmented=expit(slope * scores + intercept), dna_source="predicted")
    if scope["target"] == "red-ratio":
        predicted["predicted_red_ratio"] = (scores * scope["ratio_sd"] + scope["ratio_mean"]).clip(
            0, 1
        )
    predicted["manual_dna"] = cells.get("manual_dna", "")
    record = {
        "settings": {"assay": scope["assay"], "model": str(opened.folder)},
        "source": "predicted",
        "model": opened.record(weights),
        "validation": scope["verdict"],
        "warnings": [scope["verdict"]] * (not scope["beats_chance"] or scope["within_donor_only"]),
    }
    predicted.attrs = cells.attrs | {"dna": record}
    return with_dna_calls(predicted)


def _rows_to_judge(
    cells: pd.DataFrame, image: Recording, masks: Segmentation, channel: str | None
) -> pd.DataFrame:
    whole = cells[~cells["cut_by_border"]]
    if "track_id" not in cells:
        return whole
    tracked = whole.dropna(subset="track_id")
    sharpness = {
        row: cv2.Laplacian(
            cv2.GaussianBlur(to_grey(picture[region.slice]), (3, 3), 0), cv2.CV_32F
        ).var()
        for row, picture, region in cell_regions(image, masks, tracked, channel)
    }
    return cells.loc[pd.Series(sharpness, dtype=float).groupby(tracked["track_id"]).idxmax()]


def likeness(look: np.ndarray, other: np.ndarray) -> float:
    """Return 1 for equal thumbnails, and 0 for unrelated ones."""
    return float(2 * look @ other / (look @ look + other @ other + 1e-12))


def _require_familiar(seen: list[SeenCell], scope: dict[str, Any], name: str) -> None:
    length_px, tolerance = np.median([c.length_px for c in seen]), _SCALE_TOLERANCE[scope["in_um"]]
    if not 1 / tolerance < length_px / scope["head_length_px"] < tolerance:
        raise InputError(
            f"These heads are {length_px:.0f} px long, and {name} was trained on heads of "
            f"{scope['head_length_px']:.0f} px. Use that magnification, or train another model."
        )
    look = np.median([cell.look for cell in seen], axis=0)
    if likeness(look, np.array(scope["look"])) < _MIN_LIKENESS:
        raise InputError(
            f"These heads do not look like those that {name} was trained on. Use the same optics "
            "and stain, or train a model for these."
        )
