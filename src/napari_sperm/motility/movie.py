"""Export a video with its tracks drawn on it."""

from fractions import Fraction
from os import PathLike
from pathlib import Path

import av
import cv2
import numpy as np
from PIL.ImageColor import getrgb

from napari_sperm.errors import InputError
from napari_sperm.models.layout import DETECTOR_BOX_PX, DETECTOR_PIXEL_SIZE_UM
from napari_sperm.models.preprocess import to_grey
from napari_sperm.motility.grading import Motility
from napari_sperm.motility.totals import GRADE_COLOURS
from napari_sperm.progress import Progress, silent
from napari_sperm.recording import Recording
from napari_sperm.tracking.video import as_video

_TRAIL_S = 1.0


def write_overlay_movie(
    video: Recording, motility: Motility, path: str | PathLike[str], progress: Progress = silent
) -> None:
    """Write an H.264 MP4 in which each cell has its id and its last second, coloured by grade."""
    video, tracks, path = as_video(video), motility.tracks, Path(path)
    if video.source and video.source.resolve() == path.resolve():
        raise InputError(f"{path.name} is the video itself. Choose another name for the movie.")
    channel = video.cell_channel(tracks.record.get("settings", {}).get("channel"))
    first, last = tracks.record.get("frames", (0, video.n_frames - 1))
    low, high = np.quantile(to_grey(video.plane(first, channel)), (0.0001, 0.9999))
    radius_px = round(DETECTOR_BOX_PX / 2 * DETECTOR_PIXEL_SIZE_UM / tracks.working_pixel_size_um)
    grade_of = dict(zip(motility.table["track_id"], motility.table["grade"], strict=True))
    ids, frames = tracks.points["track_id"].to_numpy(), tracks.points["frame"].to_numpy()
    xy_px = tracks.points[["x_px", "y_px"]].to_numpy().round().astype(np.int32)
    rows_of_frame = tracks.points.groupby("frame").indices
    track_starts = np.searchsorted(ids, ids)
    n_trail = round(_TRAIL_S * tracks.working_fps)

    partial = path.with_name(f".{path.name}")
    try:
        with av.open(str(partial.resolve()), "w", format="mp4") as container:
            rate = Fraction(tracks.working_fps).limit_denominator(1001)
            stream = container.add_stream("h264", rate, {"crf": "20", "preset": "veryfast"})
            codec = stream.codec_context
            codec.height, codec.width = (side + side % 2 for side in video.frame_shape)
            for frame in range(first, last + 1):
                progress("Writing the movie", (frame - first) / (last + 1 - first))
                grey = (to_grey(video.plane(frame, channel)) - low) * (255 / max(high - low, 1e-12))
                grey = np.pad(grey, [(0, side % 2) for side in grey.shape], "edge")
                canvas = cv2.cvtColor(grey.clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB)
                for row in rows_of_frame.get(frame, ()):
                    colour, (x, y) = getrgb(GRADE_COLOURS[grade_of[ids[row]]]), xy_px[row].tolist()
                    trail = slice(max(track_starts[row], row - n_trail), row + 1)
                    recent = xy_px[trail][frames[trail] >= frame - n_trail]
                    cv2.polylines(canvas, [recent], False, colour, 1, cv2.LINE_AA)
                    cv2.circle(canvas, (x, y), radius_px, colour, 1, cv2.LINE_AA)
                    corner = (x + radius_px, y - radius_px)
                    cv2.putText(
                        canvas, str(ids[row]), corner, cv2.FONT_HERSHEY_SIMPLEX, 0.35, colour
                    )
                container.mux(stream.encode(av.VideoFrame.from_ndarray(canvas, "rgb24")))
            container.mux(stream.encode())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
