"""Keep the parts in step with the heads, and say which cell each belongs to."""

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from napari_sperm.parts import Part
from napari_sperm.segmentation.flagella import Flagellum, beyond_end, parts_at, trace_flagella
from napari_sperm.segmentation.masks import label_regions

_REACH = 0.3  # in head lengths, from a traced flagellum to the pixels that it owns


def fit_parts(labels: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """Return parts that fit corrected labels. Pixels added to a head take the nearest part.

    A head that is mostly new gets no parts, since nothing says where its acrosome lies.
    """
    fitted = parts * ((parts >= Part.MIDPIECE) & (labels == 0))
    for region in label_regions(labels)[1]:
        old = parts[region.slice]
        is_known = region.image & (old > 0) & (old < Part.MIDPIECE)
        if is_known.sum() >= region.area / 2:
            if is_known.sum() < region.area:
                old = old[*ndimage.distance_transform_edt(~is_known, None, False, True)]
            fitted[region.slice][region.image] = old[region.image]
    return fitted


def drop_stray_tails(labels: np.ndarray, parts: np.ndarray) -> None:
    """Erase the tails of cells that lie outside the picture.

    An unowned piece with a midpiece stays, for its head may have been missed and be added by hand.
    So does one that may continue a tail.
    """
    numbers, regions = label_regions(labels)
    flagella = trace_flagella(regions, parts)
    is_unowned = (parts >= Part.MIDPIECE) & (_owners(labels, parts, numbers, flagella) == 0)
    n_pieces, pieces = cv2.connectedComponents(is_unowned.view(np.uint8))
    beyond_px = np.concatenate(
        [[], *(beyond_end(f, 1.3, 1.2) for f in flagella if not f.leaves_field)]
    )
    beyond_px = beyond_px[parts_at(parts, beyond_px) == Part.TAIL]
    continuing = parts_at(pieces, beyond_px)
    pieces, is_midpiece = pieces[is_unowned], parts[is_unowned] == Part.MIDPIECE
    areas = np.bincount(pieces[is_midpiece], minlength=n_pieces)
    usual_head_px2 = np.count_nonzero(labels) / max(1, labels.max())
    parts[is_unowned] *= (areas[pieces] > 0.05 * usual_head_px2) | np.isin(pieces, continuing)


def part_owners(labels: np.ndarray, parts: np.ndarray) -> np.ndarray:
    """Return the label of the cell that each part's pixel belongs to, or 0 for none."""
    numbers, regions = label_regions(labels)
    return _owners(labels, parts, numbers, trace_flagella(regions, parts))


def _owners(
    labels: np.ndarray, parts: np.ndarray, numbers: np.ndarray, flagella: list[Flagellum]
) -> np.ndarray:
    owners = labels.copy()
    traced = [
        (number, flagellum)
        for number, flagellum in zip(numbers, flagella, strict=True)
        if flagellum.path_px.size
    ]
    if not traced:
        return owners
    points = [_dense_points(flagellum) for _, flagellum in traced]
    counts = list(map(len, points))
    owner_of_point = np.repeat([number for number, _ in traced], counts)
    reach_px = np.repeat([_REACH * flagellum.head_length_px for _, flagellum in traced], counts)
    tree = KDTree(np.concatenate(points))
    for top in range(0, len(parts), 1024):  # in strips, to bound the memory
        strip = slice(top, top + 1024)
        xy = cv2.findNonZero(
            ((parts[strip] >= Part.MIDPIECE) & (labels[strip] == 0)).view(np.uint8)
        )
        if xy is not None:
            xy = xy.reshape(-1, 2) + np.array([0, top])
            distances_px, nearest = tree.query(xy, distance_upper_bound=reach_px.max())
            nearest = nearest.clip(max=tree.n - 1)
            owners[xy[:, 1], xy[:, 0]] = owner_of_point[nearest] * (
                distances_px < reach_px[nearest]
            )
    return owners


def _dense_points(flagellum: Flagellum) -> np.ndarray:
    steps = np.arange(len(flagellum.path_px))
    path_px = np.interp(np.arange(0, steps[-1] + 0.1, 0.5), steps, flagellum.path_px)
    return np.column_stack([path_px.real, path_px.imag])
