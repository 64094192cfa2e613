"""Grad-CAM: where on each head the classifier found the evidence for its call."""

import cv2
import numpy as np

from napari_sperm.models import layout
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.classifier import evidence_maps
from napari_sperm.morphology.crops import aligned_crop, crop_view
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, label_regions
from napari_sperm.segmentation.prediction import widened


def heat_map(
    image: Recording,
    masks: Segmentation,
    frame: int = 0,
    settings: MorphologySettings | None = None,
    progress: Progress = silent,
) -> np.ndarray:
    """Return a frame's Grad-CAM for each head's own call, normal or not, from 0 to 1.

    The classifier averages its last feature maps, so their gradients are the same everywhere and
    Grad-CAM is the positive part of its evidence map. Each head is scaled to its own peak.
    """
    settings = settings or MorphologySettings()
    network = load_network(open_model(ModelKind.MORPHOLOGY, settings.model), settings.device)
    picture, regions = (
        image.cell_picture(frame, settings.channel),
        label_regions(masks.at(frame)[0])[1],
    )
    heat = np.zeros(image.frame_shape, np.float32)
    for done, region in enumerate(regions):
        progress("Drawing the heat map", done / len(regions))
        evidence = evidence_maps(network, [aligned_crop(picture, region)])[0, layout.IS_NORMAL]
        for_call = np.maximum(evidence * np.sign(evidence.mean()), 0)
        in_crop = cv2.resize(for_call / max(for_call.max(), 1e-9), (layout.CROP_PX,) * 2)
        box = widened(region.slice, round(2 * region.equivalent_diameter_area), heat.shape)
        view = crop_view(region, corner_yx=(box[0].start, box[1].start))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        heat[box] = np.maximum(
            heat[box], cv2.warpAffine(in_crop, view, heat[box].shape[::-1], flags=flags)
        )
    return heat
