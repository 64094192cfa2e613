"""Read users' folders of labelled data. docs/training.md shows their layouts."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.io.masks import MASK_SUFFIXES, read_masks
from napari_sperm.io.mot import read_mot
from napari_sperm.io.opening import open_results
from napari_sperm.io.reading import SUFFIXES, image_files, read
from napari_sperm.io.results import SUMMARY_FILE, TRACKS_FILE, Results
from napari_sperm.io.sources import analysed_image
from napari_sperm.models.layout import DETECTOR_BOX_PX, DETECTOR_PIXEL_SIZE_UM
from napari_sperm.models.preprocess import to_grey
from napari_sperm.morphology.crops import aligned_crop, cell_regions
from napari_sperm.parts import Part
from napari_sperm.progress import Progress
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, labelled_frames
from napari_sperm.tracking.video import as_video
from napari_sperm.training.classifier import central_cell
from napari_sperm.training.examples import (
    CELL_CROP_PX,
    BoxedFrame,
    ClassedCell,
    MaskedField,
    Masks,
    answers_for,
)

_FRAMES_PER_VIDEO = 150


def _with_progress(paths: list[Path], progress: Progress) -> Iterator[Path]:
    for done, path in enumerate(paths):
        progress(f"Reading {path.name}", done / len(paths))
        yield path


def _labelled_images(folder: Path, suffixes: tuple[str, ...]) -> dict[Path, Path]:
    """Pair each file of `images` with the file of its stem in `labels` or `masks`."""
    if not (folder / "images").is_dir():
        return {}
    labels = {
        path.stem: path
        for name in ("masks", "labels")
        for path in sorted((folder / name).glob("*"))
        if path.suffix.lower() in suffixes
    }
    images = image_files(folder / "images")
    if missing := [image.name for image in images if image.stem not in labels]:
        raise InputError(
            f"{missing[0]} has no {' or '.join(suffixes)} file of its name in labels or masks."
        )
    return {image: labels[image.stem] for image in images}


def read_boxed_frames(folder: Path, progress: Progress) -> list[BoxedFrame]:
    """Read videos that have a MOT file beside them, images with YOLO labels, and saved tracks."""
    frames = []
    videos = [p for p in sorted(folder.iterdir()) if p.suffix.lower() in SUFFIXES]
    for path in _with_progress([p for p in videos if p.with_suffix(".txt").exists()], progress):
        frames += _frames_of(as_video(read(path)), read_mot(path.with_suffix(".txt")), path.name)
    for path in _with_progress(sorted(folder.glob("*/gt/gt.txt")), progress):  # MOTChallenge's
        sequence = path.parent.parent
        frames += _frames_of(read(sequence / "img1"), read_mot(path), sequence.name)
    for video, results in _saved_results(folder, TRACKS_FILE, progress):
        assert results.motility is not None
        tracks = results.motility.tracks
        usual_px = DETECTOR_BOX_PX * DETECTOR_PIXEL_SIZE_UM / tracks.working_pixel_size_um
        boxes = tracks.points.fillna({"height_px": usual_px, "width_px": usual_px})
        region = tracks.record.get("settings", {}).get("region_px")
        frames += _frames_of(video, boxes, str(video.source), region)
    labels = _labelled_images(folder, (".txt",))
    for path in _with_progress(list(labels), progress):
        grey = to_grey(read(path).cell_picture())
        frames.append(BoxedFrame(grey, _yolo_boxes(labels[path], grey.shape), path.name))
    return frames


def _frames_of(
    video: Recording, boxes: pd.DataFrame, group: str, region_px: list[int] | None = None
) -> list[BoxedFrame]:
    numbers = np.unique(boxes["frame"])
    if numbers.max(initial=0) >= video.n_frames:
        raise InputError(f"There are boxes past the last frame of {Path(group).name}.")
    top, left, bottom, right = np.maximum(region_px or (0, 0, *video.frame_shape), 0)
    rows = boxes[["x_px", "y_px", "width_px", "height_px"]].to_numpy() - (left, top, 0, 0)
    return [
        BoxedFrame(
            to_grey(video.cell_picture(n)[top:bottom, left:right]), rows[boxes["frame"] == n], group
        )
        for n in numbers[:: max(1, len(numbers) // _FRAMES_PER_VIDEO)]
    ]


def _yolo_boxes(path: Path, shape: tuple[int, ...]) -> np.ndarray:
    """Return the boxes of class 0."""
    try:
        lines = [line.split() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
        rows = np.array(lines, float).reshape(len(lines), 5)
    except ValueError as error:
        raise InputError(f"{path.name} needs rows of class, x, y, width and height.") from error
    if (np.abs(rows[:, 1:]) > 1.5).any():
        raise InputError(f"{path.name} must give boxes as fractions of the image, as YOLO does.")
    return rows[rows[:, 0] == 0, 1:] * (shape[::-1] * 2) - (0.5, 0.5, 0, 0)


def read_masked_fields(folder: Path, progress: Progress) -> list[MaskedField]:
    """Read images with labelme files or label images, and saved results with their corrections."""
    fields = []
    labels = _labelled_images(folder, MASK_SUFFIXES)
    labels |= {
        p: p.with_suffix(".json") for p in image_files(folder) if p.with_suffix(".json").exists()
    }
    for path in _with_progress(list(labels), progress):
        image = read(path)
        fields += _fields_of(image, read_masks(labels[path], image), path.name)
    for image, results in _saved_results(folder, "labels.tif", progress):
        assert results.masks is not None and image.source is not None
        fields += _fields_of(image, results.masks, str(image.source))
    return fields


def _saved_results(
    folder: Path, holding: str, progress: Progress
) -> Iterator[tuple[Recording, Results]]:
    """Yield each results folder that holds a file, with the channel that was analysed."""
    for path in _with_progress(sorted(p.parent for p in folder.glob(f"*/{holding}")), progress):
        if (path / SUMMARY_FILE).exists():
            results = open_results(path)
            yield analysed_image(results, path), results


def _fields_of(image: Recording, masks: Segmentation, group: str) -> list[MaskedField]:
    frames = ((frame, *masks.at(frame)) for frame in labelled_frames(image, masks))
    return [
        MaskedField(image.cell_picture(frame), (Masks(labels, parts, _has_flagella(parts)),), group)
        for frame, labels, parts in frames
        if labels.any() or image.n_frames == 1
    ]


def _has_flagella(parts: np.ndarray | None) -> bool:
    return parts is not None and bool((parts >= Part.MIDPIECE).any())


def read_classed_cells(folder: Path, progress: Progress) -> list[ClassedCell]:
    """Read single-cell pictures in folders named after their class, and calls made by hand."""
    classes = [
        path
        for path in sorted(folder.iterdir())
        if path.is_dir() and image_files(path) and not (path / SUMMARY_FILE).exists()
    ]
    answers = {path: answers_for(path.name) for path in classes}
    paths = [path for class_folder in classes for path in image_files(class_folder)]
    cells = [
        central_cell(read(path), answers[path.parent], f"{path.parent.name}/{path.name}")
        for path in _with_progress(paths, progress)
    ]
    for image, results in _saved_results(folder, "labels.tif", progress):
        if results.cells is not None and results.masks is not None:
            called = results.cells[results.cells["manual_class"] != ""]
            for row, picture, region in cell_regions(image, results.masks, called):
                crop = aligned_crop(picture, region, CELL_CROP_PX).astype(np.float16)
                cells.append(
                    ClassedCell(crop, answers_for(called["manual_class"][row]), str(image.source))
                )
    return [cell for cell in cells if cell]
