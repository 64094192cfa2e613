"""Read users' folders of labelled data. docs/training.md shows their layouts."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.io.labelme import read_labelme
from napari_sperm.io.masks import read_masks
from napari_sperm.io.mot import read_mot
from napari_sperm.io.reading import SUFFIXES, image_files, read
from napari_sperm.io.results import SUMMARY_FILE, open_results
from napari_sperm.models.preprocess import to_grey
from napari_sperm.parts import Part
from napari_sperm.progress import Progress
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, labelled_frames
from napari_sperm.tracking.video import as_video
from napari_sperm.training.classifier import central_cell
from napari_sperm.training.examples import BoxedFrame, ClassedCell, MaskedField, Masks, answers_for

_FRAMES_PER_VIDEO = 150


def _with_progress(paths: list[Path], progress: Progress) -> Iterator[Path]:
    for done, path in enumerate(paths):
        progress(f"Reading {path.name}", done / len(paths))
        yield path


def _picture(image: Recording, frame: int = 0) -> np.ndarray:
    return image.plane(frame, image.channel_for("brightfield"))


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
    """Read videos that each have a MOT file beside them, or images with YOLO labels."""
    frames = []
    videos = [p for p in sorted(folder.iterdir()) if p.suffix.lower() in SUFFIXES]
    for path in _with_progress([p for p in videos if p.with_suffix(".txt").exists()], progress):
        video, boxes = as_video(read(path)), read_mot(path.with_suffix(".txt"))
        numbers = np.unique(boxes["frame"])
        if numbers.max(initial=0) >= video.n_frames:
            raise InputError(f"{path.stem}.txt has boxes past the last frame of {path.name}.")
        for number in numbers[:: max(1, len(numbers) // _FRAMES_PER_VIDEO)]:
            rows = boxes.loc[boxes["frame"] == number, ["x_px", "y_px", "width_px", "height_px"]]
            frames.append(BoxedFrame(to_grey(_picture(video, number)), rows.to_numpy(), path.name))
    labels = _labelled_images(folder, (".txt",))
    for path in _with_progress(list(labels), progress):
        grey = to_grey(_picture(read(path)))
        frames.append(BoxedFrame(grey, _yolo_boxes(labels[path], grey.shape), path.name))
    return frames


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
    labels = _labelled_images(folder, (".json", ".tif", ".tiff", ".png"))
    labels |= {p: p.with_suffix(".json") for p in image_files(folder) if p.with_suffix(".json").exists()}
    for path in _with_progress(list(labels), progress):
        image = read(path)
        if labels[path].suffix.lower() == ".json":
            heads, parts = read_labelme(labels[path], image.frame_shape)
            has_flagella = parts is not None and bool((parts >= Part.MIDPIECE).any())
            masks = Masks(heads, parts, has_flagella)
            fields.append(MaskedField(_picture(image), (masks,), path.name))
        else:
            fields += _fields_of(image, Segmentation(read_masks(labels[path])), path.name)
    for path in _with_progress(sorted(folder.glob(f"*/{SUMMARY_FILE}")), progress):
        results = open_results(path.parent)
        if results.masks is not None:
            if results.source is None:
                raise InputError(f"The image behind {path.parent.name} has moved or changed.")
            image = read(results.source, axes=results.axes)
            fields += _fields_of(image, results.masks, results.source.name)
    return fields


def _fields_of(image: Recording, masks: Segmentation, group: str) -> list[MaskedField]:
    return [
        MaskedField(_picture(image, frame), (Masks(labels),), group)
        for frame, labels, _ in labelled_frames(image, masks)
        if labels.any() or image.n_frames == 1
    ]


def read_classed_cells(folder: Path, progress: Progress) -> list[ClassedCell]:
    """Read single-cell pictures from folders that are named after their class."""
    classes = [path for path in sorted(folder.iterdir()) if path.is_dir() and image_files(path)]
    answers = {path: answers_for(path.name) for path in classes}
    paths = [path for class_folder in classes for path in image_files(class_folder)]
    cells = (
        central_cell(read(path), answers[path.parent], f"{path.parent.name}/{path.name}")
        for path in _with_progress(paths, progress)
    )
    return [cell for cell in cells if cell]
