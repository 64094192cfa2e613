"""Head positions over time: the truth from which every motility figure is derived."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.models.layout import DETECTOR_PIXEL_SIZE_UM
from napari_sperm.recording import Calibration

WORKING_FPS = 40.0
"""Sizes windows and gates when the frame rate is unknown. It never yields a reported value."""

SCALE_TOLERANCE = 1.67
"""By how many times heads may differ from their usual size before the pixel size is doubted."""

POINT_DEFAULTS: dict[str, Any] = {
    "measured": True,  # false where a gap is bridged, or only a box's centre is known
    "time_s": np.nan,  # set where frames are unevenly spaced
    "field": 0,  # counts up each time that the stage moves
    "drift_y_px": np.nan,
    "drift_x_px": np.nan,
    "height_px": np.nan,
    "width_px": np.nan,
    "score": np.nan,
    "tail_activity": np.nan,
    "manual_grade": "",
}
POINT_COLUMNS = ("track_id", "frame", "y_px", "x_px", *POINT_DEFAULTS)


@dataclass(frozen=True, eq=False)
class Tracks:
    """Linked heads.

    Attributes
    ----------
    points
        A row for each cell and frame, with `POINT_COLUMNS`, in the image's own pixels.
    area_px2
        The area that was searched, where known. Concentration needs it.
    estimated_pixel_size_um
        The scale read from the image. It sizes windows and gates, never a reported value.
    record
        How the tracks were made: settings, model and scale.
    edits
        What was corrected by hand, in order.
    """

    points: pd.DataFrame
    calibration: Calibration = field(default_factory=Calibration)
    area_px2: float | None = None
    estimated_pixel_size_um: float | None = None
    record: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    edits: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        missing = {k: v for k, v in POINT_DEFAULTS.items() if k not in self.points}
        points = self.points.assign(**missing)[list(POINT_COLUMNS)]
        types = dict.fromkeys(POINT_COLUMNS, float) | {"measured": bool, "manual_grade": str}
        types |= dict.fromkeys(("track_id", "frame", "field"), np.int64)
        points = points.astype(types).sort_values(["track_id", "frame"], ignore_index=True)
        object.__setattr__(self, "points", points)

    @property
    def working_pixel_size_um(self) -> float:
        return (
            self.calibration.pixel_size_um or self.estimated_pixel_size_um or DETECTOR_PIXEL_SIZE_UM
        )

    @property
    def working_fps(self) -> float:
        return self.calibration.fps or WORKING_FPS

    def recalibrated(self, calibration: Calibration) -> Tracks:
        points = self.points
        if calibration.fps and self.calibration.fps:
            points = points.assign(time_s=points["time_s"] * self.calibration.fps / calibration.fps)
        return replace(self, points=points, calibration=calibration)
