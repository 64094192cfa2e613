"""Detection F1 and IDF1, with points matched by the distance between their centres."""

import numpy as np
import pandas as pd

from napari_sperm.matching import choose_pairs, match_points, nearby_pairs

MATCH_DISTANCE_PX = 10.0


def _spread_by_frame(points: pd.DataFrame) -> np.ndarray:
    """Lay the frames side by side, so that one search pairs points within each frame."""
    return np.column_stack([points["y_px"], points["x_px"] + 1e5 * points["frame"]])


def detection_f1(found: pd.DataFrame, reference: pd.DataFrame) -> float:
    """Score tables with `frame, y_px, x_px`."""
    matched, _ = match_points(
        _spread_by_frame(found), _spread_by_frame(reference), MATCH_DISTANCE_PX
    )
    return 2 * len(matched) / max(1, len(found) + len(reference))


def identity_f1(found: pd.DataFrame, reference: pd.DataFrame) -> float:
    """Score tables that also have `track_id`, pairing each track with at most one other."""
    rows, columns, _ = nearby_pairs(
        _spread_by_frame(found), _spread_by_frame(reference), MATCH_DISTANCE_PX
    )
    ids = [pd.factorize(t["track_id"])[0][i] for t, i in ((found, rows), (reference, columns))]
    (first, second), shared_frames = np.unique(ids, axis=1, return_counts=True)
    matched = shared_frames[choose_pairs(first, second, shared_frames.astype(float))].sum()
    return 2 * int(matched) / max(1, len(found) + len(reference))
