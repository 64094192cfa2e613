"""A row for each labelled cell, and the sample's share of normal heads."""

from typing import Any

import numpy as np
import pandas as pd
from skimage.measure import regionprops

from napari_sperm.errors import InputError
from napari_sperm.models.card import open_model
from napari_sperm.models.layout import CLASSIFIER_OUTPUTS
from napari_sperm.models.runtime import Network, load_network
from napari_sperm.morphology.classifier import class_table, crop_logits
from napari_sperm.morphology.crops import aligned_crop, heads_shine
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.morphology.shape import shape_table
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, labelled_frames
from napari_sperm.segmentation.scale import MIN_HEAD_FOR_PARTS_PX


def measure(
    image: Recording,
    masks: Segmentation | np.ndarray,
    settings: MorphologySettings | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Measure and classify each labelled head.

    Returns
    -------
    pandas.DataFrame
        A row for each cell. Heads that the border cuts, and objects that are not sperm, keep their
        row and are marked `excluded`. `attrs` records the settings and the model.

    Notes
    -----
    `p_normal` is calibrated for a sample that is half normal. Few real cells are normal, so the
    share above 0.5 overstates them: use `summarise_morphology` for a sample's percentage.
    """
    settings = settings or MorphologySettings()
    masks = masks if isinstance(masks, Segmentation) else Segmentation(masks)
    channel = image.channel_for("brightfield", settings.channel)
    model = open_model("morphology", settings.model)
    network = load_network(model, settings.device)
    tables = []
    for frame, labels, share_done in labelled_frames(image, masks):

        def report(step: str, share: float, before: tuple[float, float] = share_done) -> None:
            progress(step, before[0] + share * before[1])

        table = _measure_frame(image, frame, channel, labels, network, settings, report)
        if "T" in image.axes:
            table.insert(1, "frame", frame)
        tables.append(table)
    if not tables:
        raise InputError("The masks cover no frame of this image.")
    cells = pd.concat(tables, ignore_index=True)
    cells.attrs["morphology"] = {
        "settings": settings.model_dump(mode="json"),
        "model": model.record(),
    }
    return cells


def _measure_frame(
    image: Recording,
    frame: int,
    channel: int,
    labels: np.ndarray,
    network: Network,
    settings: MorphologySettings,
    progress: Progress,
) -> pd.DataFrame:
    progress("Measuring", 0)
    numbers, regions = label_regions(labels)
    table = shape_table(regions, image.calibration.pixel_size_um).assign(label=numbers)
    height, width = labels.shape
    is_cut = np.array(
        [0 in r.bbox[:2] or r.bbox[2] == height or r.bbox[3] == width for r in regions], bool
    )
    logits = np.full((len(regions), CLASSIFIER_OUTPUTS), np.nan)
    lengths_px = table["major_axis_px"][~is_cut | is_cut.all()]
    if lengths_px.median() >= MIN_HEAD_FOR_PARTS_PX:
        picture = image.plane(frame, channel)
        if not heads_shine([aligned_crop(picture, region) for region in regions[:9]]):
            for index, region in enumerate(regions):
                progress("Classifying", index / len(regions))
                logits[index] = crop_logits(network, [aligned_crop(picture, region)])[0]
    table = pd.concat([table, class_table(logits)], axis=1)
    is_debris = (table["p_sperm"] < settings.min_p_sperm).to_numpy()
    reasons = np.select([is_cut, is_debris], ["cut by the border", "not a sperm"], "")
    return table.assign(excluded=is_cut | is_debris, excluded_because=reasons)


def label_regions(labels: np.ndarray) -> tuple[np.ndarray, list[Any]]:
    """Return the label numbers and their regions, without work for the numbers left unused."""
    if labels.max() < 1_000_000:
        regions = regionprops(labels)
        return np.array([region.label for region in regions], np.int64), regions
    numbers = np.union1d(labels, [0])
    return numbers[1:].astype(np.int64), regionprops(np.searchsorted(numbers, labels))
