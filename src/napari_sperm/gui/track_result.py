"""Tracks in the viewer, with the history of their corrections."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from napari_sperm.gui.fields import Field
from napari_sperm.gui.layers import RING_WIDTH, LayerData, heads_layer, tracks_layer
from napari_sperm.gui.result import Result
from napari_sperm.io.results import Results
from napari_sperm.motility.grading import Motility
from napari_sperm.recording import ENTERED
from napari_sperm.tracking.tracks import Tracks

_CLICK_REACH_UM = 8
_HISTORY_LENGTH = 50


class TrackResult(Result):
    main_role = "heads"

    def __init__(self, field: Field, motility: Motility) -> None:
        super().__init__(field)
        self.motility = motility
        self.past: list[Tracks] = []
        self.future: list[Tracks] = []

    @property
    def is_corrected(self) -> bool:
        return bool(self.motility.tracks.edits)

    def contents(self) -> dict[str, LayerData]:
        contents = {"heads": heads_layer(self.motility)}
        if len(self.motility.table):  # napari refuses a Tracks layer with no data
            contents["tracks"] = tracks_layer(self.motility)
        return contents

    def snapshot(self) -> Results:
        results = self.field.results(motility=self.motility)
        return replace(results, calibration=self.motility.tracks.calibration)

    def calibrated(self, tracks: Tracks) -> Tracks:
        """Return tracks with the field's pixel size and frame rate."""
        calibration = self.field.calibration
        if not calibration.pixel_size_um and tracks.calibration.pixel_size_source != ENTERED:
            stated = {k: v for k, v in vars(tracks.calibration).items() if k.startswith("pixel")}
            calibration = replace(calibration, **stated)  # by the file that the tracks came from
        return tracks.recalibrated(calibration)

    def update(self, motility: Motility, step: str = "") -> None:
        """Show a new state, reached by an "edit", an "undo", a "redo", or by grading anew."""
        if step == "undo":
            self.past.pop()
            self.future.append(self.motility.tracks)
        elif step:
            self.past = [*self.past[-_HISTORY_LENGTH:], self.motility.tracks]
            self.future = self.future[:-1] if step == "redo" else []
        self.motility = motility
        contents = self.contents()
        for role, content in contents.items():
            self.show(role, content)
        if "tracks" not in contents:
            self.hide("tracks")
        self.changed()

    def highlight(self, track_ids: Collection[int]) -> None:
        """Thicken the rings of these tracks."""
        is_chosen = self.motility.tracks.points["track_id"].isin(track_ids).to_numpy()
        if is_chosen.size:
            self.layers["heads"].border_width = RING_WIDTH * (1 + 3 * is_chosen)

    def track_at(self, position: np.ndarray) -> int | None:
        tracks = self.motility.tracks
        here = tracks.points[tracks.points["frame"] == round(position[0])]
        distances_px = np.hypot(here["y_px"] - position[1], here["x_px"] - position[2])
        if here.empty or distances_px.min() > _CLICK_REACH_UM / tracks.working_pixel_size_um:
            return None
        return int(here["track_id"][distances_px.idxmin()])
