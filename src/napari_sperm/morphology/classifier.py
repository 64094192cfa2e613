"""Classify aligned crops."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

from napari_sperm.models import layout
from napari_sperm.models.runtime import Network


def crop_logits(network: Network, crops: Sequence[np.ndarray]) -> np.ndarray:
    """Average each crop's outputs over its mirror images: which way a head points is chance."""
    logits = np.empty((len(crops), layout.CLASSIFIER_OUTPUTS), np.float32)
    for index, crop in enumerate(crops):
        planes = crop.transpose(2, 0, 1)
        views = [planes, planes[:, ::-1], planes[:, :, ::-1], planes[:, ::-1, ::-1]]
        logits[index] = network(np.ascontiguousarray(views)).mean(axis=0)
    return logits


def class_table(logits: np.ndarray) -> pd.DataFrame:
    """Return `p_sperm`, `p_normal` and `head_class`. Rows of NaN stay empty."""
    p_normal = expit(logits[:, layout.IS_NORMAL].astype(float))
    shapes = np.array(layout.ABNORMAL_SHAPES)[logits[:, layout.ABNORMAL_SHAPE].argmax(axis=1)]
    return pd.DataFrame(
        {
            "p_sperm": expit(logits[:, layout.IS_SPERM].astype(float)),
            "p_normal": p_normal,
            "head_class": np.select([p_normal >= 0.5, p_normal < 0.5], ["normal", shapes], ""),
        }
    )
