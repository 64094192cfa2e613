"""Give each head of a stack the id of its track."""

from typing import TYPE_CHECKING

import numpy as np
from skimage.measure import regionprops

from napari_sperm.matching import match_points

if TYPE_CHECKING:
    from napari_sperm.tracking.tracks import Tracks


class TrackNumbering:
    def __init__(self, tracks: Tracks) -> None:
        self._ids = tracks.points["track_id"].to_numpy()
        self._yx_px = tracks.points[["y_px", "x_px"]].to_numpy()
        self._rows_of_frame = tracks.points[self._ids > 0].groupby("frame").groups
        # A round number, with room below it for tracks that are added later.
        self.first_untracked = 10 ** (1 + len(str(self._ids.max(initial=10))))

    def renumber(self, labels: np.ndarray, frame: int, head_length_px: float) -> np.ndarray:
        """Return labels as track ids. Heads with no track count up from `first_untracked`."""
        regions, rows = regionprops(labels), np.array(self._rows_of_frame.get(frame, ()), int)
        old = np.array([region.label for region in regions], int)
        centres = np.array([region.centroid for region in regions]).reshape(-1, 2)
        head, point = match_points(centres, self._yx_px[rows], 0.7 * head_length_px)
        new = np.zeros(old.max(initial=0) + 1, np.int32)
        new[old] = self.first_untracked + np.arange(len(old))
        new[old[head]] = self._ids[rows[point]]
        return new[labels]
