"""Link a scan's spots into track points, with their field and drift."""

import numpy as np
import pandas as pd

from napari_sperm.models.layout import DETECTOR_PIXEL_SIZE_UM
from napari_sperm.progress import Progress
from napari_sperm.tracking import assembly
from napari_sperm.tracking.drift import drift_from_tracks_px
from napari_sperm.tracking.linking import Candidates, link_candidates
from napari_sperm.tracking.scan import Scan
from napari_sperm.tracking.settings import TrackingSettings

_USUAL_STRENGTH_CHANGE, _USUAL_STRETCH_CHANGE = 0.2, 0.25
_USUAL_SCORE = 0.65


def link_scan(
    scan: Scan,
    times_s: np.ndarray,
    field_of_frame: np.ndarray,
    fps: float,
    settings: TrackingSettings,
    progress: Progress,
) -> pd.DataFrame:
    """Return track points in the scan's own pixels and frames."""
    spots = scan.spots[field_of_frame[scan.spots["frame"]] >= 0]
    fields = field_of_frame[spots["frame"]]
    size, min_score = np.full(len(spots), np.nan), settings.min_score * _confidence(spots["score"])
    candidates = Candidates(
        # An hour between fields ends every track at a cut.
        time_s=times_s[spots["frame"]] + 3600.0 * fields,
        yx_um=spots["yx"].astype(float) * DETECTOR_PIXEL_SIZE_UM,
        looks=np.column_stack(
            [
                size,
                np.log(spots["strength"]) / _USUAL_STRENGTH_CHANGE,
                spots["stretch"] / _USUAL_STRETCH_CHANGE,
            ]
        ),
        is_sure=spots["score"] >= min_score,
        is_detected=spots["score"] > 0,
        is_rough=~spots["measured"],
    )
    ids = link_candidates(candidates, settings.max_speed_um_s, settings.max_gap_s, progress)
    ids = assembly.keep_confirmed(ids, spots, scan.is_key_frame, min_score, fps)
    key_step = int(np.diff(np.flatnonzero(scan.is_key_frame)).max())
    assembly.extend_backwards(ids, spots, key_step - 1)

    spots, ids = spots[ids >= 0], ids[ids >= 0]
    points = pd.DataFrame({name: spots[name] for name in ("frame", "measured", "tail_activity")})
    points[["y_px", "x_px", "height_px", "width_px"]] = np.hstack(
        [spots["yx"], spots["box"]], dtype=float
    )
    points = points.assign(track_id=ids, score=spots["score"])
    points = assembly.number_in_order(assembly.bridge_gaps(points, np.arange(len(times_s))))
    points["field"] = field_of_frame[points["frame"]]
    points[["drift_y_px", "drift_x_px"]] = _drift_px(scan, points, field_of_frame, fps)
    return points


def _confidence(scores: np.ndarray) -> float:
    """Return how sure the detector is of this video's cells, against its usual sureness.

    On an unfamiliar microscope all scores are lower, while cells still outscore debris.
    """
    scores = scores[scores > 0.1]
    return (
        float(np.clip(np.quantile(scores, 0.75) / _USUAL_SCORE, 0.75, 1.05)) if scores.size else 1.0
    )


def _drift_px(
    scan: Scan, points: pd.DataFrame, field_of_frame: np.ndarray, fps: float
) -> np.ndarray:
    """Follow the debris. Where too little of it shows, follow the slowest cells."""
    is_known = ~np.isnan(scan.background_step_px[:, 0]) & (field_of_frame >= 0)
    if is_known.mean() < 0.4:
        return drift_from_tracks_px(points, DETECTOR_PIXEL_SIZE_UM, fps)
    frames = np.arange(len(is_known))
    steps_px = [np.interp(frames, frames[is_known], s[is_known]) for s in scan.background_step_px.T]
    drift_px = np.cumsum(steps_px, axis=1).T
    return (drift_px - drift_px[0])[points["frame"]]
