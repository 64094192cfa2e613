"""Augmented crops of masked fields, with their targets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy import ndimage

from napari_sperm.models import layout
from napari_sperm.models.preprocess import normalise, rescale, to_float
from napari_sperm.parts import HEAD_PARTS, Part
from napari_sperm.segmentation.scale import typical_head_length_px, working_zoom
from napari_sperm.training.augmentation import (
    bend_tones,
    degrade,
    log_uniform,
    random_view,
    recolour,
)
from napari_sperm.training.examples import IGNORED, MaskedField, Masks, Source, draw_example

_CROP_PX = 192
_SINGLE_CELL_PX = _CROP_PX // 3
_CORE_DEPTH = 0.35  # a core starts at this share of the way from the outline to the middle


@dataclass(frozen=True)
class _Prepared:
    picture: np.ndarray  # normalised, at the working scale
    targets: list[np.ndarray]  # for each annotation: head, core, head part and flagellum
    target_zoom: float  # from `picture` to the targets, which keep their finer pixels
    heads_xy: np.ndarray
    resolves_parts: bool


def prepare_fields(fields: Sequence[MaskedField]) -> list[_Prepared]:
    lengths_px = [
        field.head_length_px or typical_head_length_px(field.annotations[0].labels)
        for field in fields
    ]
    usual_px = float(np.median([length for length in lengths_px if length] or layout.FINE_HEAD_PX))
    return [
        _prepare(replace(field, head_length_px=length_px or usual_px))
        for field, length_px in zip(fields, lengths_px, strict=True)
    ]


def _prepare(field: MaskedField) -> _Prepared:
    assert field.head_length_px
    zoom, resolves_parts = working_zoom(field.head_length_px)
    picture = normalise(rescale(to_float(field.pixels), zoom)).astype(np.float16)
    labels = field.annotations[0].labels
    target_zoom = labels.shape[1] / picture.shape[1]
    centres = [
        ((x.start + x.stop) / 2, (y.start + y.stop) / 2)
        for y, x in filter(None, ndimage.find_objects(labels))
    ]
    targets = [_targets(masks) for masks in field.annotations]
    return _Prepared(picture, targets, target_zoom, np.array(centres) / target_zoom, resolves_parts)


def _targets(masks: Masks) -> np.ndarray:
    targets = np.zeros((*masks.labels.shape, 4), np.uint8)
    targets[..., 0] = masks.labels > 0
    for label, box in enumerate(ndimage.find_objects(masks.labels), start=1):
        if box:
            depth = ndimage.distance_transform_edt(np.pad(masks.labels[box] == label, 1))
            targets[box][..., 1] |= depth[1:-1, 1:-1] - 0.5 > _CORE_DEPTH * (depth.max() - 0.5)
    targets[..., 2:] = IGNORED
    if masks.parts is not None:
        targets[..., 2] = np.where(np.isin(masks.parts, HEAD_PARTS), masks.parts - 1, IGNORED)
        if masks.has_flagella:
            targets[..., 3] = (masks.parts == Part.MIDPIECE) + 2 * (masks.parts == Part.TAIL)
    return targets


def draw_crop(
    sources: Sequence[Source[_Prepared]], rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    field = draw_example(sources, rng)
    if max(field.picture.shape[:2]) > 1.4 * _SINGLE_CELL_PX:
        return _draw_view(field, _CROP_PX, rng)
    # Single-cell pictures fill a crop nine at a time.
    siblings = next(s.examples for s in sources if any(e is field for e in s.examples))
    views = [
        _draw_view(siblings[i], _SINGLE_CELL_PX, rng) for i in rng.integers(len(siblings), size=9)
    ]
    picture, targets = (
        np.vstack([np.hstack(tiles[start : start + 3]) for start in (0, 3, 6)])
        for tiles in zip(*views, strict=True)
    )
    return picture, targets


def _draw_view(
    field: _Prepared, size_px: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    centre_xy = rng.uniform(0.1, 0.9, 2) * field.picture.shape[1::-1]
    head_xy = rng.choice(field.heads_xy) if len(field.heads_xy) else None
    is_whole = size_px == _CROP_PX
    if head_xy is not None and (rng.random() < 0.85 or not is_whole):
        centre_xy = head_xy + rng.uniform(-1, 1, 2) * size_px * (0.35 if is_whole else 0.1)
    # The wide range lets a first pass at a wrong scale measure the right one.
    is_wide = rng.random() < 0.2 and is_whole
    zoom = log_uniform(rng, 0.5, 1.7) if is_wide else log_uniform(rng, 0.8, 1.25)
    view = random_view(centre_xy, zoom, rng.uniform(0, 2 * np.pi), size_px, rng)
    annotation = 0 if rng.random() < 0.3 else int(rng.integers(len(field.targets)))
    picture = _warp_picture(field, view, size_px)
    targets = _warp_targets(field, annotation, view, size_px)
    if head_xy is not None and is_whole and rng.random() < 0.25:
        _add_neighbour(picture, targets, field, view @ (*head_xy, 1), zoom, rng)
    if not field.resolves_parts:
        targets[..., 2:] = IGNORED
    return _vary_optics(picture, rng), targets


def _warp_picture(field: _Prepared, view: np.ndarray, size_px: int) -> np.ndarray:
    # Only the part in view is converted from half precision.
    corners = cv2.invertAffineTransform(view) @ [
        [0, 0, size_px, size_px],
        [0, size_px] * 2,
        [1] * 4,
    ]
    last_xy = np.array(field.picture.shape[1::-1]) - 1
    left, top = np.clip(corners.min(axis=1) - 3, 0, last_xy).astype(int)
    right, bottom = np.clip(corners.max(axis=1) + 3, 0, last_xy).astype(int) + 1
    seen = field.picture[top:bottom, left:right].astype(np.float32)
    from_seen = view @ [[1, 0, left], [0, 1, top], [0, 0, 1]]
    return cv2.warpAffine(seen, from_seen, (size_px, size_px), flags=cv2.INTER_CUBIC)


def _warp_targets(field: _Prepared, annotation: int, view: np.ndarray, size_px: int) -> np.ndarray:
    to_picture = np.diag([1 / field.target_zoom, 1 / field.target_zoom, 1])
    to_picture[:2, 2] = (1 / field.target_zoom - 1) / 2
    return cv2.warpAffine(
        field.targets[annotation],
        view @ to_picture,
        (size_px, size_px),
        flags=cv2.INTER_NEAREST,
        borderValue=(0, 0, IGNORED, 0),
    )


def _add_neighbour(
    picture: np.ndarray,
    targets: np.ndarray,
    field: _Prepared,
    beside_xy: np.ndarray,
    zoom: float,
    rng: np.random.Generator,
) -> None:
    """Lay a second view over a crop, so that two heads touch. Annotated fields hold few such."""
    view = random_view(rng.choice(field.heads_xy), zoom, rng.uniform(0, 2 * np.pi), _CROP_PX, rng)
    head_px = zoom * (layout.FINE_HEAD_PX if field.resolves_parts else layout.COARSE_HEAD_PX)
    angle_rad = rng.uniform(0, 2 * np.pi)
    step_xy = 0.06 * head_px * np.array([np.cos(angle_rad), np.sin(angle_rad)])
    view[:, 2] += beside_xy - (_CROP_PX - 1) / 2 + 7 * step_xy
    for _ in range(12):
        view[:, 2] += step_xy
        other = _warp_targets(field, 0, view, _CROP_PX)
        if not (other[..., 0] & targets[..., 1] | other[..., 1] & targets[..., 0]).any():
            break
    else:
        return
    # Less than the sum, or the overlap would glare or go black.
    added = _warp_picture(field, view, _CROP_PX)
    is_alike = picture * added > 0
    picture += added - 0.6 * is_alike * np.sign(added) * np.minimum(np.abs(picture), np.abs(added))
    is_new_head = other[..., 0] > 0
    targets[is_new_head] = other[is_new_head]
    is_free = (targets[..., 0] == 0) & (targets[..., 3] == 0)
    targets[..., 3][is_free] = other[..., 3][is_free]


def _vary_optics(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    is_colour = picture.ndim == 3
    picture = picture if is_colour else np.dstack([picture] * 3)
    if is_colour and rng.random() < 0.3:  # the picture nearly as it was taken
        return picture * np.float32(log_uniform(rng, 0.75, 1.3))
    picture = bend_tones(recolour(picture, rng), 1.5, rng)
    if is_colour and rng.random() < 0.15:  # unstained cells show as outlines
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.7, 1.5))
        wide = cv2.GaussianBlur(picture, (0, 0), rng.uniform(1.5, 4))
        picture = (picture - wide * np.float32(rng.uniform(0.6, 1))) * np.float32(2)
    if rng.random() < 0.1:
        picture = -picture
    return degrade(picture, 0.7, rng)
