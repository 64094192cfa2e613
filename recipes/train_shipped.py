"""Train a shipped model from the public data: python recipes/train_shipped.py KIND DATA OUT

Train the segmenter before the classifier, whose crops it aligns. Run again to resume.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import public_data as public
from skimage.measure import regionprops

from napari_sperm.cli.terminal import progress_bar
from napari_sperm.io.reading import read
from napari_sperm.models.card import DataCredit, ModelKind
from napari_sperm.models.layout import IS_NORMAL
from napari_sperm.morphology.crops import aligned_crop
from napari_sperm.morphology.shape import SHAPE_COLUMNS, measure_shape
from napari_sperm.segmentation.prediction import touches_border
from napari_sperm.training.classifier import central_cell
from napari_sperm.training.examples import (
    CELL_CROP_PX,
    ClassedCell,
    MaskedField,
    Source,
    answers_for,
)
from napari_sperm.training.settings import TrainingSettings
from napari_sperm.training.simulated import (
    simulated_assay_fields,
    simulated_fields,
    simulated_frames,
)
from napari_sperm.training.trainer import train_model

type Recipe = tuple[list[Source], list, str]


def detector(data: Path) -> Recipe:
    # The cluttered clips weigh most: they are where the detector learns what is not a sperm.
    counts, weights = (490, 250, 250, 170, 250), (0.19, 0.13, 0.14, 0.08, 0.16)
    sources = [
        Source(public.VISEM, public.visem_frames(data, donor, count), weight)
        for donor, count, weight in zip(public.VISEM_TRAINING_DONORS, counts, weights, strict=True)
    ]
    left_out = public.visem_frames(data, public.VISEM_LEFT_OUT_DONOR, 150)
    description = f"VISEM-Tracking donor {public.VISEM_LEFT_OUT_DONOR}"
    return [*sources, simulated_frames(3000, 0.35)], left_out, description


def segmenter(data: Path) -> Recipe:
    grey = public.ctbunet_fields(data, "BFX40-Registration", False)
    grey += public.ctbunet_fields(data, "BFX20-Registration", False)[::3]
    live = [
        public.visem_field(frame)
        for donor in public.VISEM_TRAINING_DONORS
        for frame in public.visem_frames(data, donor, 100)
    ]
    model_labelled = public.VISEM.model_copy(
        update={"name": "VISEM-Tracking, with model-labelled masks derived from its boxes"}
    )
    sources = [
        Source(public.SPERM_PARSING, public.sperm_parsing_fields(data, False), 0.53),
        Source(public.CTBUNET, public.ctbunet_fields(data, "BFX100-label", False), 0.03),
        Source(public.CTBUNET, grey, 0.04),
        Source(model_labelled, live, 0.17),
        simulated_fields(4000, 0.2),
        simulated_assay_fields(800, 0.05),
    ]
    description = (
        f"Sperm-Parsing fields of {', '.join(public.LEFT_OUT_DATES)} (scored); a fifth of "
        f"CTBUnet's heads; VISEM-Tracking donor {public.VISEM_LEFT_OUT_DONOR}"
    )
    return sources, public.sperm_parsing_fields(data, True), description


def morphology(data: Path) -> Recipe:
    def cells(name: str, left_out: bool) -> list[ClassedCell]:
        pictures = public.classed_pictures(data, name, left_out)
        found = (central_cell(read(path), answers, name) for path, answers in pictures.items())
        return [cell for cell in found if cell]

    sources, left_out = [], []
    for credit, normal, abnormal, non_sperm in (
        (public.SMIDS, 0.19, 0.19, 0.13),
        (public.HUSHEM, 0.04, 0.08, 0),
        (public.MHSMA, 0.145, 0.145, 0),
    ):
        training = cells(credit.name.lower(), False)
        left_out += cells(credit.name.lower(), True)
        for answer, weight in (1, normal), (0, abnormal), (np.nan, non_sperm):
            members = [c for c in training if np.array_equal(c.answers[IS_NORMAL], answer, True)]
            sources += [Source(credit, members, weight)] if members else []
    # Heads from other microscopes, so that an unfamiliar sperm is not taken for debris, and is
    # held to a strict standard. SMIDS alone would teach a lenient one.
    simulated = simulated_fields(1500, 1)
    sources += [
        *_heads(public.SPERM_PARSING, public.sperm_parsing_fields(data, False), 0.11),
        *_heads(public.CTBUNET, public.ctbunet_fields(data, "BFX100-label", False), 0.03),
        *_heads(simulated.credit, list(simulated.examples), 0.12),
    ]
    description = (
        "A fifth of SMIDS and of HuSHeM, by image, and MHSMA's validation split; the same cells "
        "calibrate the probabilities"
    )
    return sources, left_out, description


def _heads(credit: DataCredit, fields: list[MaskedField], weight: float) -> list[Source]:
    """Model-label stained heads by their drawn outline, where that leaves no doubt."""
    by_class = defaultdict(list)
    for field in fields:
        labels = field.annotations[0].labels
        for region in regionprops(labels) if field.pixels.shape[:2] == labels.shape else ():
            if region.area > 200:
                shape = dict(zip(SHAPE_COLUMNS, measure_shape(region), strict=True))
                ratio, oval_pct, name = shape["ellipticity"], shape["oval_pct"], "sperm"
                if field.pixels.ndim == 3 and not touches_border(region.slice, labels.shape):
                    if 1.3 <= ratio <= 1.8 and oval_pct >= 95:
                        name = "normal"
                    elif not 1.2 <= ratio <= 1.9 or oval_pct < 92:
                        name = "abnormal"
                crop = aligned_crop(field.pixels, region, CELL_CROP_PX).astype(np.float16)
                by_class[name].append(ClassedCell(crop, answers_for(name), ""))
    shares = {"normal": 0.35, "abnormal": 0.45, "sperm": 0.2}
    credit = credit.model_copy(update={"name": f"{credit.name}, model-labelled by outline"})
    return [Source(credit, cells, weight * shares[name]) for name, cells in by_class.items()]


if __name__ == "__main__":
    recipes = {
        "detector": (detector, 70),
        "segmenter": (segmenter, 180),
        "morphology": (morphology, 28),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=recipes)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    recipe, minutes = recipes[arguments.kind]
    settings = TrainingSettings(minutes=minutes, from_scratch=True)
    with progress_bar() as progress:
        model = train_model(
            ModelKind(arguments.kind), *recipe(arguments.data), arguments.output, settings, progress
        )
    print(model.card.validation)
