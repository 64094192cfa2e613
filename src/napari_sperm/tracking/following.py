"""Follow one head that the detector missed, from where a person points at it."""

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.models.layout import DETECTOR_PIXEL_SIZE_UM
from napari_sperm.models.preprocess import estimate_contrast, normalise, rescale, to_grey
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.tracking.spots import find_spots
from napari_sperm.tracking.tracks import Tracks
from napari_sperm.tracking.video import as_video

_CLICK_REACH_PX = 10  # these three are at the detector's scale
_STEP_REACH_PX = 5
_TAKEN_REACH_PX = 2
_MAX_GAP_S = 0.3


def follow_head(
    video: Recording,
    tracks: Tracks,
    frame: int,
    yx_px: tuple[float, float],
    progress: Progress = silent,
) -> pd.DataFrame:
    """Return `frame, y_px, x_px` from `frame` on, until the head is lost or is another track's."""
    video, fps = as_video(video), tracks.working_fps
    zoom = (tracks.estimated_pixel_size_um or tracks.working_pixel_size_um) / DETECTOR_PIXEL_SIZE_UM
    channel = video.cell_channel(tracks.record.get("settings", {}).get("channel"))
    first, last = tracks.record.get("frames", (0, video.n_frames - 1))
    if not first <= frame <= last:
        raise InputError(f"Only frames {first} to {last} were analysed. Go to one of those.")
    scale = np.round(np.multiply(video.frame_shape, zoom)) / video.frame_shape
    others = tracks.points[tracks.points["measured"]].groupby("frame")[["y_px", "x_px"]]
    taken = {number: (np.asarray(rows) + 0.5) * scale - 0.5 for number, rows in others}

    position, velocity = (np.array(yx_px) + 0.5) * scale - 0.5, np.zeros(2)
    rows: list[tuple[float, ...]] = []
    seen, strength, contrast = frame, None, None
    for now in range(frame, last + 1):
        progress("Following the head", (now - frame) / (last + 1 - frame))
        if now - seen > max(_MAX_GAP_S * fps, 2) or (now > frame and not rows):
            break
        grey = rescale(to_grey(video.plane(now, channel)), zoom)
        contrast = contrast or estimate_contrast(grey)
        spots = find_spots(normalise(grey, contrast), now)
        spots = spots[spots["strength"] > 0.5 * (strength or 0)]
        distances = np.hypot(*(spots["yx"] - position - velocity * (now - seen)).T)
        reach_px = _STEP_REACH_PX + 150 / fps if rows else _CLICK_REACH_PX
        if distances.min(initial=np.inf) > reach_px:
            continue
        spot = spots[distances.argmin()]
        if (
            np.hypot(*(taken.get(now, np.empty((0, 2))) - spot["yx"]).T).min(initial=np.inf)
            < _TAKEN_REACH_PX
        ):
            continue
        if rows:
            velocity += 0.3 * ((spot["yx"] - position) / (now - seen) - velocity)
        position, seen = spot["yx"].astype(float), now
        strength = 0.9 * (strength or spot["strength"]) + 0.1 * spot["strength"]
        rows.append((now, *((position + 0.5) / scale - 0.5)))
    if not rows:
        raise InputError("There is no untracked head at that spot. Click closer to its middle.")
    return pd.DataFrame(rows, columns=["frame", "y_px", "x_px"])
