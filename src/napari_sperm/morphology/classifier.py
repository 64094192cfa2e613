"""Classify aligned crops."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

from napari_sperm.models import layout
from napari_sperm.models.runtime import Network

HEAD_CLASSES = ("normal", *layout.ABNORMAL_SHAPES)
_BATCH_CROPS = 4
_MIRRORS = ((), (-1,), (-2,), (-2, -1))


def evidence_maps(network: Network, crops: Sequence[np.ndarray]) -> np.ndarray:
    """Return (crop, output, Y, X) maps whose means are the logits, or an encoder's vectors.

    Each crop is seen in its four mirror images, since which way a head lies is chance.
    """
    means = []
    for start in range(0, len(crops), _BATCH_CROPS):
        batch = np.stack(crops[start : start + _BATCH_CROPS]).transpose(0, 3, 1, 2)
        views = np.split(network(np.concatenate([np.flip(batch, a) for a in _MIRRORS])), 4)
        if views[0].ndim == 4:
            views = list(map(np.flip, views, _MIRRORS, strict=True))
        means.append(np.mean(views, axis=0))
    return np.concatenate(means) if means else np.empty((0, layout.CLASSIFIER_OUTPUTS, 1, 1))


def crop_logits(network: Network, crops: Sequence[np.ndarray]) -> np.ndarray:
    return evidence_maps(network, crops).mean(axis=(2, 3))


def class_table(logits: np.ndarray, is_unstained: bool) -> pd.DataFrame:
    """Return each cell's probabilities and class. Rows of NaN stay empty."""
    p = expit(logits.astype(float))
    p_normal = p[:, layout.IS_NORMAL]
    shapes = np.array(layout.ABNORMAL_SHAPES)[logits[:, layout.ABNORMAL_SHAPE].argmax(axis=1)]
    classes = np.select([p_normal >= 0.5, p_normal < 0.5], ["normal", shapes], "")
    p_defects = p[:, layout.DEFECT].T * (1 if is_unstained else np.nan)
    return pd.DataFrame(
        {
            "p_sperm": p[:, layout.IS_SPERM],
            "p_normal": p_normal,
            "predicted_class": classes,
            **{f"p_{name}_defect": p for name, p in zip(layout.DEFECTS, p_defects, strict=True)},
        }
    )
