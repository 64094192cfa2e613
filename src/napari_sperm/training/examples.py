"""Labelled pictures, as the trainers take them, and weighted collections of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models import layout
from napari_sperm.models.card import DataCredit

IGNORED = 255
CELL_CROP_PX = 128  # wider than the classifier's input, so that it can be turned
_CLASS_NAMES = ("normal", "abnormal", *layout.ABNORMAL_SHAPES, "sperm", "non-sperm")


@dataclass(frozen=True)
class BoxedFrame:
    """A grey frame with a box (centre x, centre y, width, height, in pixels) for each head."""

    pixels: np.ndarray
    boxes: np.ndarray
    group: str  # pictures of one group are never split between training and scoring


@dataclass(frozen=True)
class Masks:
    """One annotation of a field: head instances and, where drawn, parts."""

    labels: np.ndarray
    parts: np.ndarray | None = None
    has_flagella: bool = False  # whether `parts` includes the midpieces and tails


@dataclass(frozen=True)
class MaskedField:
    """A picture with one or more annotations. The first is the reference."""

    pixels: np.ndarray
    annotations: tuple[Masks, ...]
    group: str
    head_length_px: float | None = None  # measured from the masks when not given


@dataclass(frozen=True)
class ClassedCell:
    """An aligned crop with its answers, laid out like the classifier's outputs (NaN: unknown)."""

    crop: np.ndarray
    answers: np.ndarray
    group: str

    def middle(self) -> np.ndarray:
        """Return the crop that an analysis would classify."""
        margin_px = (CELL_CROP_PX - layout.CROP_PX) // 2
        return self.crop[margin_px:-margin_px, margin_px:-margin_px].astype(np.float32)


def answers_for(class_name: str) -> np.ndarray:
    """Return what the name of a class says about a cell."""
    name = class_name.strip().lower().replace("_", "-").replace(" ", "-")
    if name not in _CLASS_NAMES:
        raise InputError(f"'{class_name}' is not a class. Use {', '.join(_CLASS_NAMES)}.")
    answers = np.full(layout.CLASSIFIER_OUTPUTS, np.nan)
    answers[layout.IS_SPERM] = name != "non-sperm"
    if name not in ("sperm", "non-sperm"):
        answers[layout.IS_NORMAL] = name == "normal"
    if name in layout.ABNORMAL_SHAPES:
        answers[layout.ABNORMAL_SHAPE] = [name == shape for shape in layout.ABNORMAL_SHAPES]
    return answers


@dataclass(frozen=True)
class Source[Example]:
    """Examples of one origin. `weight` is their share of the batches, relative to other sources."""

    credit: DataCredit
    examples: Sequence[Example]
    weight: float = 1.0


def draw_example[Example](sources: Sequence[Source[Example]], rng: np.random.Generator) -> Example:
    weights = np.array([source.weight for source in sources])
    examples = sources[rng.choice(len(sources), p=weights / weights.sum())].examples
    return examples[int(rng.integers(len(examples)))]
