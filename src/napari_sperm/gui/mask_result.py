"""Masks in the viewer, and the table of cells that follows each edit."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
from qtpy.QtCore import QTimer

from napari_sperm.dna.prediction import predict_dna
from napari_sperm.dna.scoring import with_dna_calls
from napari_sperm.dna.stain import StainedField
from napari_sperm.dna.threshold import Threshold
from napari_sperm.errors import EXPECTED_ERRORS, InputError, explain
from napari_sperm.gui.fields import Field
from napari_sperm.gui.layers import LayerData, cells_layer, heat_layer, parts_layer
from napari_sperm.gui.mask_tools import bind_keys
from napari_sperm.gui.result import Result
from napari_sperm.io.results import Results
from napari_sperm.morphology.calls import carry_calls, n_manual_calls
from napari_sperm.morphology.cells import measure, remeasure
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.progress import Progress
from napari_sperm.recording import Recording
from napari_sperm.segmentation.correcting import CorrectedMasks
from napari_sperm.segmentation.masks import Segmentation

_LOST_STAIN = "The fluorescence has moved or changed. Open it, and score it again."


class MaskResult(Result):
    main_role = "labels"

    def __init__(
        self, field: Field, masks: Segmentation, cells: pd.DataFrame | None = None
    ) -> None:
        super().__init__(field)
        self.corrected, self.cells = CorrectedMasks(masks), cells
        self.problem = ""  # why the table could not follow the masks
        self.edit_log: list[tuple[int, list[int]]] = []
        self.stain: StainedField | None = None
        self.pair: Path | None = None
        self.fixed_threshold: Threshold | float | None = None
        self._last_cells = cells  # whose calls by hand outlive a failed measurement
        self._edited_frames: set[int] = set()
        self._is_due = False

    @property
    def masks(self) -> Segmentation:
        return self.corrected.masks

    @property
    def image(self) -> Recording:
        """The picture on which the cells are measured."""
        return self._image_of(self.stain)

    def _image_of(self, stain: StainedField | None) -> Recording:
        if stain is None:
            return self.field.recording
        return replace(stain.cell_image, calibration=self.field.calibration)

    @property
    def settings(self) -> MorphologySettings:
        known = {} if self._last_cells is None else self._last_cells.attrs["morphology"]["settings"]
        return MorphologySettings(**known)

    @property
    def is_corrected(self) -> bool:
        self.follow_edits()
        return self.masks.is_corrected or (
            self._last_cells is not None and n_manual_calls(self._last_cells) > 0
        )

    @property
    def frame(self) -> int:
        shape = self.masks.labels.shape
        return min(max(0, round(self.position()[0])), shape[0] - 1) if len(shape) == 3 else 0

    def contents(self) -> dict[str, LayerData]:
        contents = {}
        if self.masks.probability_pct is not None:
            contents["probability"] = heat_layer(self.masks.probability_pct, 100)
        if self.masks.parts is not None:
            contents["parts"] = parts_layer(self.masks.parts)
        if self.cells is not None:
            contents["cells"] = cells_layer(self.cells)
        return contents | {"labels": (self.masks.labels, {"opacity": 0.45}, "labels")}

    def snapshot(self) -> Results:
        self.follow_edits()
        return self.field.results(masks=self.corrected.frozen(), cells=self.cells, pair=self.pair)

    def attach(self, role: str, layer: Any) -> None:
        super().attach(role, layer)
        if role != "labels" or not self.field.has_image:
            return
        # Undo shows only as set_data, which also fires on every change of frame.
        layer.events.paint.connect(self._on_paint)
        layer.events.set_data.connect(self._follow_soon)
        layer.events.data.connect(self._on_new_data)
        bind_keys(self, layer)

    def _on_paint(self) -> None:
        if "labels" in self.layers:
            is_deep = self.layers["labels"].n_edit_dimensions > 2
            self._edited_frames.update(
                range(self.masks.labels.shape[0]) if is_deep else [self.frame]
            )
            self._follow_soon()

    def _follow_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            QTimer.singleShot(0, self.follow_edits)

    def _on_new_data(self) -> None:
        if (
            self.workspace
            and "labels" in self.layers
            and self.layers["labels"].data is not self.masks.labels
        ):
            self.workspace.forget(self)  # they are other masks now

    def follow_edits(self, everywhere: bool = False) -> None:
        self._is_due = False
        if "labels" not in self.layers:
            return
        shape, n_known = self.masks.labels.shape, len(self.edit_log)
        frames = (
            range(shape[0])
            if everywhere and len(shape) == 3
            else {self.frame, *self._edited_frames}
        )
        self.edit_log += [(f, labels) for f in frames if (labels := self.corrected.notice_edits(f))]
        if len(self.edit_log) == n_known:
            return
        if "parts" in self.layers:
            self.layers["parts"].refresh()
        self.hide("heat map")
        if self.cells is None:
            self.changed()
        else:
            self.set_cells(self.cells, n_known)

    def measuring(
        self, settings: MorphologySettings, dna: StainedField | Path | None = None
    ) -> tuple[Callable[[Progress], pd.DataFrame], Callable[[pd.DataFrame], None]]:
        """Return the work of measuring every cell anew, and what to do with its table.

        `dna` is a stain to score or a model to predict by. Without it, the last one is used again.
        """
        self.follow_edits()
        masks, n_edits_known = self.corrected.frozen(), len(self.edit_log)
        scoring = {} if self._last_cells is None else self._last_cells.attrs.get("dna", {})
        if dna is None:
            dna = (
                Path(scoring["settings"]["model"])
                if scoring.get("source") == "predicted"
                else self.stain
            )
        if scoring and dna is None:
            raise InputError(_LOST_STAIN)
        stain = dna if isinstance(dna, StainedField) else None
        image = self._image_of(stain)
        if stain:
            settings = stain.morphology_settings(settings)
        elif settings.channel is None and "C" in image.axes:
            segmented = masks.record.get("settings", {}).get("channel")
            settings = settings.model_copy(update={"channel": segmented})

        def work(progress: Progress) -> pd.DataFrame:
            cells = measure(image, masks, settings, progress)
            if isinstance(dna, Path):
                return predict_dna(cells, image, masks, dna, progress)
            return stain.read_cells(cells, masks) if stain else cells

        def finish(cells: pd.DataFrame) -> None:
            self.stain = stain
            earlier = self._last_cells
            self.set_cells(cells if earlier is None else carry_calls(cells, earlier), n_edits_known)

        return work, finish

    def set_cells(self, cells: pd.DataFrame, n_edits_known: int | None = None) -> None:
        """Take a new table, and bring it up to the edits that it has not seen."""
        assert self.workspace is not None
        unseen = [] if n_edits_known is None else self.edit_log[n_edits_known:]
        try:
            for frame, labels in unseen:
                cells = remeasure(cells, self.image, self.masks, frame, labels)
            scoring = cells.attrs.get("dna", {})
            if scoring.get("source") == "measured" and unseen:
                if self.stain is None:
                    raise InputError(_LOST_STAIN)
                cells = self.stain.read_cells(cells, self.masks)
            elif scoring and unseen:
                cells = predict_dna(cells, self.image, self.masks, scoring["settings"]["model"])
            self.cells, self.problem = with_dna_calls(cells) if "dna_call" in cells else cells, ""
            self.workspace.score_dna(self)
        except EXPECTED_ERRORS as error:
            self.cells, self.problem = None, explain(error)
        self.show_cells()

    def show_cells(self) -> None:
        if self.cells is None:
            self.hide("cells")
        else:
            self._last_cells = self.cells
            self.show("cells", cells_layer(self.cells))
        self.changed()
