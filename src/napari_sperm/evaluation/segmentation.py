"""Instance F1 and Dice, pooled over a set of fields."""

from collections import Counter

import numpy as np
from skimage.segmentation import clear_border

from napari_sperm.parts import Part


class SegmentationScore:
    """Add fields one at a time, then ask for the `figures`."""

    def __init__(self) -> None:
        self._agreed: Counter[str] = Counter()
        self._total: Counter[str] = Counter()

    def add(
        self,
        labels: np.ndarray,
        true_labels: np.ndarray,
        parts: np.ndarray | None = None,
        true_parts: np.ndarray | None = None,
    ) -> None:
        n_matched, n_found, n_true = match_instances(labels, true_labels)
        self._agreed["head_f1"] += 2 * n_matched
        self._total["head_f1"] += n_found + n_true
        self._add_overlap("head", labels > 0, true_labels > 0)
        if true_parts is not None:
            parts = np.zeros_like(true_parts) if parts is None else parts
            for part in Part:
                self._add_overlap(part.name.lower(), parts == part, true_parts == part)

    def _add_overlap(self, name: str, found: np.ndarray, true: np.ndarray) -> None:
        self._agreed[f"{name}_dice"] += 2 * int(np.count_nonzero(found & true))
        self._total[f"{name}_dice"] += int(np.count_nonzero(found) + np.count_nonzero(true))

    def figures(self) -> dict[str, float]:
        return {name: self._agreed[name] / total for name, total in self._total.items() if total}


def match_instances(labels: np.ndarray, true_labels: np.ndarray) -> tuple[int, int, int]:
    """Count the heads that match at IoU over 0.5, those found, and the true ones.

    Heads that the border cuts are left out. A match goes by its true head.
    """
    both = (labels > 0) & (true_labels > 0)
    (found, true), shared = np.unique([labels[both], true_labels[both]], axis=1, return_counts=True)
    areas, true_areas = np.bincount(labels.ravel()), np.bincount(true_labels.ravel())
    is_match = 3 * shared > areas[found] + true_areas[true]
    whole, true_whole = (np.setdiff1d(clear_border(mask), [0]) for mask in (labels, true_labels))
    n_matched = int(np.isin(true[is_match], true_whole).sum())
    return n_matched, n_matched + len(np.setdiff1d(whole, found[is_match])), len(true_whole)
