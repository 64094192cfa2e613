"""Each head's raw reading, always against the background right around it."""

from typing import Any

import cv2
import numpy as np
import pandas as pd

from napari_sperm.dna.assays import Assay
from napari_sperm.models.preprocess import to_float
from napari_sperm.segmentation.prediction import Box, widened

_SATURATED_SHARE = 0.05
_HALO_REACH = 2.2  # in core diameters
_HALO_RINGS = 33


def _surroundings(labels: np.ndarray, region: Any) -> tuple[Box, np.ndarray]:
    """Return a box around a head, and where in it no head is near."""
    margin_px = max(4, round(region.equivalent_diameter_area))
    box = widened(region.slice, margin_px, labels.shape)
    clearance = np.ones((2 * (margin_px // 4) + 1,) * 2, np.uint8)
    is_clear = cv2.dilate((labels[box] > 0).view(np.uint8), clearance) == 0
    is_clear[1::2] &= margin_px < 12  # half the rows are plenty
    return box, is_clear


def _quantiles(values: np.ndarray, *shares: float) -> list[float]:
    ordered = np.sort(values[~np.isnan(values)])
    return [float(ordered[int(s * len(ordered))]) if ordered.size else np.nan for s in shares]


def fluorescence(
    pictures: dict[str, np.ndarray],
    ceilings: dict[str, float],
    labels: np.ndarray,
    regions: list[Any],
    assay: Assay,
) -> pd.DataFrame:
    """Return each head's median counts above the background. That ignores a neighbour's glow."""
    roles = [role for role in (*assay.roles, "counterstain") if role in pictures]
    values = np.empty((len(regions), len(roles), 4))
    for row, region in zip(values, regions, strict=True):
        box, is_clear = _surroundings(labels, region)
        for cell, role in zip(row, roles, strict=True):
            head = pictures[role][region.slice][region.image]
            background, upper = _quantiles(pictures[role][box][is_clear], 0.5, 0.84)
            signal = np.median(head) - background  # NaN where the shifted channel does not reach
            cell[:] = signal, background, upper - background, (head >= ceilings[role] - 0.5).mean()
    signals, backgrounds, noises, clipped = values.transpose(2, 1, 0)
    table = pd.DataFrame({f"{role}_counts": s for role, s in zip(roles, signals, strict=True)})
    if "red" in assay.roles:
        green, red = signals[:2].clip(0)
        # A head that is dark in both has no ratio to speak of. It counts, as negative.
        is_lit = green + red > np.hypot(*noises[:2]) + 1e-12
        table["red_ratio"] = red / (green + red + 1e-12) * is_lit
    else:
        table = table.rename(columns={"green_counts": assay.column})
    is_saturated = clipped[: len(assay.roles)].max(axis=0) > _SATURATED_SHARE
    return table.assign(
        background_counts=backgrounds[0], noise_counts=noises[0], saturated=is_saturated * 1.0
    )


def absorbances(picture: np.ndarray, labels: np.ndarray, regions: list[Any]) -> pd.DataFrame:
    """Return each head's median absorbance (log10) of red and green, which blue dyes take."""
    values = []
    for region in regions:
        box, is_clear = _surroundings(labels, region)
        light = np.atleast_3d(to_float(picture[box]))[..., :2].mean(axis=2)
        head, lamp = (
            _quantiles(light[labels[box] == region.label], 0.5),
            _quantiles(light[is_clear], 0.6),
        )
        values.append(-np.log10(max(head[0] / max(lamp[0], 1e-12), 1e-3)))
    return pd.DataFrame({"absorbance": values}, dtype=float)


def halos(picture: np.ndarray, labels: np.ndarray, regions: list[Any]) -> pd.DataFrame:
    """Return each core's halo width, that over its minor diameter, and its depth of stain."""
    rows = [_halo(picture, labels, region) for region in regions]
    return pd.DataFrame(rows, columns=["halo_width_px", "halo_ratio", "core_stain"], dtype=float)


def _halo(picture: np.ndarray, labels: np.ndarray, region: Any) -> tuple[float, float, float]:
    minor_px = max(region.axis_minor_length, 1)
    box = widened(region.slice, round(_HALO_REACH * minor_px) + 1, labels.shape)
    is_own, grey = labels[box] == region.label, np.atleast_3d(to_float(picture[box])).mean(axis=2)
    to_own, to_others = (
        cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        for mask in (is_own, (labels[box] > 0) & ~is_own)
    )
    is_near = (to_own <= to_others) & ~is_own & (to_own < _HALO_REACH * minor_px)
    if not is_near.any():
        return np.nan, np.nan, np.nan
    core = np.median(grey[is_own])
    is_dark = core < np.median(grey[is_near])
    # Dye adds up as absorbance in transmitted light, and as brightness in fluorescence.
    dye = -np.log10(grey.clip(1e-3 * grey.max())) if is_dark else grey
    distances = (to_own[is_near] - 0.5) / minor_px
    rings = pd.Series(dye[is_near]).groupby((distances * _HALO_RINGS / _HALO_REACH).astype(int))
    # A low quantile passes over the tail and the neighbours' halos.
    profile = rings.quantile(0.4)
    radii = (profile.index.to_numpy() + 0.5) * _HALO_REACH / _HALO_RINGS
    floor = profile[radii > 0.7 * radii[-1]].median()
    stain = max(float(np.median(dye[is_own]) - floor), 1e-12)
    shares = np.minimum.accumulate((profile.to_numpy() - floor) / stain)
    edge = max(0.055, 0.35 * float(np.interp(0.17, radii, shares)))
    ratio = float(np.interp(edge, shares[::-1] + 1e-9 * np.arange(len(shares)), radii[::-1]))
    return ratio * minor_px, ratio, stain
