"""Labelled pictures, as the trainers take them, and weighted collections of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from napari_sperm.models.card import DataCredit

IGNORED = 255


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
    """A picture of one cell with its answers, laid out like the classifier's outputs.

    Unknown answers are NaN.
    """

    pixels: np.ndarray
    answers: np.ndarray
    group: str


Example = TypeVar("Example")


@dataclass(frozen=True)
class Source(Generic[Example]):
    """Examples of one origin. `weight` is their share of the batches, relative to other sources."""

    credit: DataCredit
    examples: Sequence[Example]
    weight: float = 1.0


def draw_example(sources: Sequence[Source[Example]], rng: np.random.Generator) -> Example:
    weights = np.array([source.weight for source in sources])
    examples = sources[rng.choice(len(sources), p=weights / weights.sum())].examples
    return examples[rng.integers(len(examples))]
