"""Link another detector's boxes, with no video."""

import numpy as np
import pandas as pd

from napari_sperm.models.layout import DETECTOR_BOX_PX, DETECTOR_PIXEL_SIZE_UM
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Calibration
from napari_sperm.tracking.assembly import bridge_gaps, number_in_order
from napari_sperm.tracking.linking import Candidates, link_candidates
from napari_sperm.tracking.settings import LinkingSettings
from napari_sperm.tracking.tracks import WORKING_FPS, Tracks

_USUAL_SIZE_CHANGE = 0.08


def link(
    boxes: pd.DataFrame,
    pixel_size_um: float | None = None,
    fps: float | None = None,
    settings: LinkingSettings | None = None,
    progress: Progress = silent,
) -> Tracks:
    """Link a table with `frame, y_px, x_px` and, if known, `height_px, width_px, score`."""
    settings = settings or LinkingSettings()
    calibration = Calibration().with_values(pixel_size_um, fps)
    boxes = boxes.reindex(columns=["frame", "y_px", "x_px", "height_px", "width_px", "score"])
    boxes = boxes.sort_values(["frame", "y_px", "x_px"], ignore_index=True)
    sides_px = boxes[["height_px", "width_px"]].where(lambda sides: sides > 1)
    typical_px = sides_px.stack().median()
    estimated_um = DETECTOR_PIXEL_SIZE_UM * (DETECTOR_BOX_PX / typical_px if typical_px > 0 else 1)
    # MOT writes -1 for no score, and a score that never varies says nothing either.
    has_score = boxes["score"].nunique() > 1
    candidates = Candidates(
        time_s=boxes["frame"].to_numpy() / (fps or WORKING_FPS),
        yx_um=boxes[["y_px", "x_px"]].to_numpy(float) * (pixel_size_um or estimated_um),
        looks=np.pad(
            np.log(sides_px.to_numpy(float)) / _USUAL_SIZE_CHANGE,
            ((0, 0), (0, 2)),
            constant_values=np.nan,
        ),
        is_sure=~(has_score & boxes["score"].between(0, settings.min_score, "left").to_numpy()),
        is_detected=np.ones(len(boxes), bool),
        is_rough=np.zeros(len(boxes), bool),
    )
    ids = link_candidates(candidates, settings.max_speed_um_s, settings.max_gap_s, progress)
    points = bridge_gaps(boxes.assign(track_id=ids)[ids >= 0], np.unique(boxes["frame"]))
    record = {"settings": settings.model_dump(mode="json")}
    return Tracks(number_in_order(points), calibration, None, estimated_um, record)
