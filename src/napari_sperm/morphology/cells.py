"""A row for each labelled cell."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.errors import InputError
from napari_sperm.limits import MAX_CELLS
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.models.layout import CLASSIFIER_OUTPUTS, IS_NORMAL
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.calls import apply_calls, carry_calls
from napari_sperm.morphology.classifier import class_table, crop_logits
from napari_sperm.morphology.crops import aligned_crop, staining_of
from napari_sperm.morphology.flagellum import FLAGELLUM_COLUMNS, measure_flagellum
from napari_sperm.morphology.head_parts import HEAD_PART_COLUMNS, measure_head_parts
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.morphology.shape import SHAPE_COLUMNS, measure_shape
from napari_sperm.progress import Progress, part_of, silent
from napari_sperm.recording import Recording
from napari_sperm.segmentation.flagella import trace_flagella
from napari_sperm.segmentation.masks import (
    Segmentation,
    given_masks,
    label_regions,
    labelled_frames,
)
from napari_sperm.segmentation.prediction import touches_border
from napari_sperm.segmentation.scale import MIN_HEAD_FOR_PARTS_PX

_CELLS_AT_A_TIME = 64
_CELLS_TO_JUDGE_STAINING = 15
_POSITIONS = ("y_px", "x_px")


def measure(
    image: Recording,
    masks: Segmentation | np.ndarray,
    settings: MorphologySettings | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Measure, classify and judge each labelled head.

    Returns
    -------
    pandas.DataFrame
        A row for each cell. Heads that the border cuts, and objects that are not sperm, keep their
        row and are marked `excluded`. `attrs` records the settings and the model.

    Notes
    -----
    `p_normal` is calibrated for a sample that is half normal. Few real cells are normal, so the
    share above 0.5 overstates them: use `summarise_morphology` for a sample's percentage.
    """
    masks = masks if isinstance(masks, Segmentation) else given_masks(masks)
    frames = labelled_frames(image, masks)
    meter = _Meter(image, masks, settings or MorphologySettings())
    tables = [
        meter.measure(frame, part_of(progress, done, len(frames)))
        for done, frame in enumerate(frames)
    ]
    cells = pd.concat(tables, ignore_index=True)
    cells.attrs["morphology"] = meter.record
    return apply_calls(cells)


def remeasure(
    cells: pd.DataFrame, image: Recording, masks: Segmentation, frame: int, labels: Collection[int]
) -> pd.DataFrame:
    """Return a table of `measure` with fresh rows for these labels, whose masks have changed."""
    meter = _Meter(image, masks, MorphologySettings(**cells.attrs["morphology"]["settings"]))
    in_frame = cells["frame"] == frame if "frame" in cells else np.ones(len(cells), bool)
    is_stale = in_frame & cells["label"].isin(labels)
    staining = cells.loc[in_frame, "staining"]
    fresh = meter.measure(frame, silent, labels, staining.iloc[0] if len(staining) else None)
    merged = pd.concat([cells[~is_stale], fresh])
    merged = merged.sort_values([k for k in ("frame", "label") if k in merged], ignore_index=True)
    merged.attrs = cells.attrs
    return carry_calls(merged, cells)


class _Meter:
    def __init__(self, image: Recording, masks: Segmentation, settings: MorphologySettings) -> None:
        self._image, self._masks, self._settings = image, masks, settings
        self._model = open_model(ModelKind.MORPHOLOGY, settings.model)
        self.record = {"settings": settings.model_dump(mode="json"), "model": self._model.record()}

    def measure(
        self,
        frame: int,
        progress: Progress,
        only: Collection[int] | None = None,
        staining: str | None = None,
    ) -> pd.DataFrame:
        progress("Measuring", 0)
        labels, parts = self._masks.at(frame)
        numbers, regions = label_regions(labels)
        if len(numbers) > MAX_CELLS:
            raise InputError(
                f"The masks hold {len(numbers):,} objects, over the limit of {MAX_CELLS:,} a "
                "picture. Check that they are labels, or crop the image into fields."
            )
        if only is not None:
            kept = np.flatnonzero(np.isin(numbers, list(only)))
            numbers, regions = numbers[kept], [regions[index] for index in kept]
        is_cut = np.array([touches_border(region.slice, labels.shape) for region in regions], bool)
        picture = self._image.cell_picture(frame, self._settings.channel) if regions else labels
        if staining is None:
            staining = self._staining(picture, list(compress(regions, ~is_cut)) or regions)

        rows, logits = self._measure_and_classify(regions, picture, parts, staining, progress)
        table = pd.DataFrame(rows, columns=[*SHAPE_COLUMNS, *HEAD_PART_COLUMNS, *FLAGELLUM_COLUMNS])
        table = table.astype(
            dict.fromkeys(table, float) | {"acrosome_source": str, "flagellum": str}
        )
        if staining == "unstained" and self._model.card.unstained_calibration:
            logits[:, IS_NORMAL] = np.polyval(
                self._model.card.unstained_calibration, logits[:, IS_NORMAL]
            )
        calls = class_table(logits, staining == "unstained")
        calls = calls.assign(staining=staining, manual_class="", cut_by_border=is_cut)
        return pd.concat([self._identity(numbers, frame), self._in_um(table), calls], axis=1)

    def _measure_and_classify(
        self,
        regions: list[Any],
        picture: np.ndarray,
        parts: np.ndarray | None,
        staining: str,
        progress: Progress,
    ) -> tuple[list[tuple[Any, ...]], np.ndarray]:
        """The network runs on one batch of cells while the next is being measured."""
        rows, n_cells = [], len(regions)
        pending: list[Future[np.ndarray]] = []
        with ThreadPoolExecutor(1) as classifier:
            while regions:
                progress("Measuring", 1 - len(regions) / n_cells)
                chunk, regions[:_CELLS_AT_A_TIME] = (
                    regions[:_CELLS_AT_A_TIME],
                    [],
                )  # frees their pixels
                if staining:
                    network = load_network(self._model, self._settings.device, spare_cores=1)
                    self.record["model"] = self._model.record(network.weights)
                    crops = [aligned_crop(picture, region) for region in chunk]
                    wait(pending[-2:-1])
                    pending.append(classifier.submit(crop_logits, network, crops))
                rows += _measure_cells(chunk, picture, parts, staining)
        unknown = np.full((n_cells, CLASSIFIER_OUTPUTS), np.nan)
        return rows, np.concatenate([batch.result() for batch in pending] or [unknown])

    def _staining(self, picture: np.ndarray, regions: list[Any]) -> str:
        """Return "stained", "unstained", or "" for heads that cannot be judged."""
        sample = regions[:: 1 + len(regions) // _CELLS_TO_JUDGE_STAINING]
        if not sample or np.median([r.axis_major_length for r in sample]) < MIN_HEAD_FOR_PARTS_PX:
            return ""
        if self._settings.staining != "auto":
            return "" if self._settings.staining == "other" else self._settings.staining
        return staining_of([aligned_crop(picture, region) for region in sample])

    def _identity(self, numbers: np.ndarray, frame: int) -> pd.DataFrame:
        table = pd.DataFrame({"label": numbers})
        if "T" in self._image.axes:
            table["frame"] = frame
        if limit := self._masks.record.get("track_ids_below"):
            table["track_id"] = table["label"].where(numbers < limit).astype(float)
        return table

    def _in_um(self, table: pd.DataFrame) -> pd.DataFrame:
        """Add a µm column for each size. They are empty without a pixel size."""
        size_um = self._image.calibration.pixel_size_um or np.nan
        sizes = table.filter(regex="_px2?$").drop(columns=list(_POSITIONS))
        powers = np.array([2 if name.endswith("2") else 1 for name in sizes])
        in_um = (sizes * size_um**powers).rename(columns=lambda name: name.replace("_px", "_um"))
        return pd.concat([table, in_um], axis=1)


def _measure_cells(
    regions: list[Any], picture: np.ndarray, parts: np.ndarray | None, staining: str
) -> list[tuple[Any, ...]]:
    parts = parts if staining else None
    flagella = [("", *[np.nan] * (len(FLAGELLUM_COLUMNS) - 1))] * len(regions)
    if parts is not None:
        traced = zip(regions, trace_flagella(regions, parts), strict=True)
        flagella = [measure_flagellum(region, flagellum, parts) for region, flagellum in traced]
    return [
        (
            *measure_shape(r),
            *measure_head_parts(r, parts, picture, staining == "stained"),
            *flagellum,
        )
        for r, flagellum in zip(regions, flagella, strict=True)
    ]
