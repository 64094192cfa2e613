"""A report's pictures of tracks and of heads."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL.ImageColor import getrgb

from napari_sperm.errors import EXPECTED_ERRORS
from napari_sperm.io.results import Results
from napari_sperm.io.sources import analysed_image
from napari_sperm.models.preprocess import rescale, to_grey
from napari_sperm.morphology.crops import cell_regions, shown_crop
from napari_sperm.morphology.totals import counted_cells
from napari_sperm.motility.totals import GRADE_COLOURS
from napari_sperm.reports.document import Picture

_SIDE_PX = 800
_TRAIL_S = 2.0
_MAX_HEADS = 20


def tracks_picture(name: str, field: Results) -> list[Picture]:
    """The tracks of the first seconds, over their last frame if the video is at hand."""
    assert field.motility is not None
    tracks = field.motility.tracks
    points = tracks.points[tracks.points["field"] == tracks.points["field"].min()]
    points = points[points["frame"] < points["frame"].min() + _TRAIL_S * tracks.working_fps]
    if points.empty:
        return []
    corner_xy = points[["x_px", "y_px"]].min().to_numpy() - 10
    extent = points[["y_px", "x_px"]].max().to_numpy() + 10 - corner_xy[::-1]
    zoom = _SIDE_PX / extent.max()
    canvas = np.full(np.ceil(extent * zoom).astype(int), 40, np.uint8)
    with suppress(*EXPECTED_ERRORS):
        grey = to_grey(analysed_image(field, Path(name)).plane(int(points["frame"].max())))
        zoom, corner_xy = _SIDE_PX / max(grey.shape), np.zeros(2)
        canvas = cv2.normalize(rescale(grey, zoom), None, 0, 215, cv2.NORM_MINMAX, cv2.CV_8U)
    canvas = cv2.cvtColor(canvas, cv2.COLOR_GRAY2RGB)
    windows = field.motility.windows
    shown = windows[windows["frame"] <= points["frame"].max()]
    grades = field.motility.table.set_index("track_id")["grade"].copy()
    by_model = grades.index[~field.motility.table["regraded"]]
    grades.update(shown[shown["track_id"].isin(by_model)].groupby("track_id")["grade"].last())
    for track_id, rows in points.groupby("track_id"):
        xy = ((rows[["x_px", "y_px"]].to_numpy() - corner_xy + 0.5) * zoom).astype(np.int32)
        colour = getrgb(GRADE_COLOURS[grades[track_id]])
        cv2.polylines(canvas, [xy], False, colour, 2, cv2.LINE_AA)
        cv2.circle(canvas, xy[-1].tolist(), 9, colour, 2, cv2.LINE_AA)
    return [_jpeg(canvas, name)]


def head_gallery(fields: Mapping[str, Results]) -> list[Picture]:
    """Counted heads at even steps through the sample, so that they are no selection."""
    tables = {name: counted_cells(field.cells) for name, field in fields.items()}
    total = sum(map(len, tables.values()))
    chosen = np.linspace(0, total - 1, min(total, _MAX_HEADS)).round().astype(int)
    pictures, start = [], 0
    for name, cells in tables.items():
        shown = cells.iloc[chosen[(start <= chosen) & (chosen < start + len(cells))] - start]
        field, start = fields[name], start + len(cells)
        if len(shown) and field.masks:
            with suppress(*EXPECTED_ERRORS):  # the image has moved
                image = analysed_image(field, Path(name))
                for row, picture, region in cell_regions(image, field.masks, shown):
                    call = shown.get("dna_call", shown["head_class"])[row]
                    pictures.append(_jpeg(shown_crop(picture, region), call or "no call"))
    return pictures


def _jpeg(rgb: np.ndarray, caption: str) -> Picture:
    data = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])[1]
    return Picture("jpg", data.tobytes(), caption)
