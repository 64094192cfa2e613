"""One stained field: the picture to segment, and the channels to read, in register."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from napari_sperm.dna import readings
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.dna.planes import Plane, assign_roles
from napari_sperm.dna.registration import (
    Registration,
    in_noise_units,
    register,
    resize_to,
    undo_shift,
)
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.models.preprocess import estimate_contrast, to_float
from napari_sperm.morphology.calls import apply_calls
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.recording import Recording
from napari_sperm.segmentation.masks import Segmentation, label_regions

_LEVELLING_NOISE_UNITS = 12


class StainedField:
    """A field of an assay, as channels of `image`, as an RGB snapshot, or with a `pair`.

    Attributes
    ----------
    cell_image
        The picture to `segment` and `measure`. In a fluorescence-only field it is made from the
        channels, levelled so that dim heads show beside bright ones.
    pictures
        The assay's channels by role. They are in register once `read_cells` has run.
    """

    def __init__(
        self, image: Recording, pair: Recording | None = None, settings: DnaSettings | None = None
    ) -> None:
        self.settings = settings or DnaSettings()
        self.assay = ASSAYS[self.settings.assay]
        self.planes = assign_roles(image, pair, self.settings)
        self._pair_name = pair and pair.source and pair.source.name
        self._registration: Registration | None = None
        shape = image.frame_shape
        self.pictures = {
            role: resize_to(to_float(plane.pixels), shape)
            for role, plane in self.planes.items()
            if role != "cells"
        }
        self._ceilings = {role: _ceiling(self.planes[role]) for role in self.pictures}
        # The planes that are segmented need no registration.
        cells = self.planes.get("cells")
        shown = [
            role for role in self.pictures if not cells or self.planes[role].origin == cells.origin
        ]
        self.moved_roles = [role for role in self.assay.roles if role not in shown]
        self.shows_dark_cells = (
            len(self.assay.roles) != 1 or bool(self.moved_roles) or self._counterstains()
        )
        pixels = cells.pixels if cells and not shown else self._levelled(shown)
        if pixels.shape[:2] != shape:
            raise InputError(
                "Give the picture that shows every cell first, and the other as its pair."
            )
        self.cell_image = Recording(
            pixels, "YXS"[: pixels.ndim], image.calibration, None, image.source
        )

    def morphology_settings(self, base: MorphologySettings | None = None) -> MorphologySettings:
        """Return settings for `measure` on `cell_image`.

        Lysed cells have no morphology. The blue stains must not lose their pale cells as debris.
        """
        changes: dict[str, Any] = {"channel": None}
        if self.settings.assay == "scd":
            changes["staining"] = "other"
        elif not self.assay.roles:
            changes["min_p_sperm"] = 0.0
        return (base or MorphologySettings()).model_copy(update=changes)

    def _counterstains(self) -> bool:
        """A snapshot has a red or blue plane even when only green was stained."""
        counterstain = self.pictures.get("counterstain")
        return counterstain is not None and bool(
            np.quantile(in_noise_units(counterstain), 0.9995) > 8
        )

    def _levelled(self, roles: list[str]) -> np.ndarray:
        glows = [in_noise_units(self.pictures[role]) for role in roles]
        if len({self.planes[role].origin for role in roles}) > 1:
            is_lit = glows[0] > max(5, 0.2 * np.quantile(glows[0], 0.9995))
            for index, role in list(enumerate(roles))[1:]:
                shift = register(is_lit, self.pictures[role], 10, self.settings.max_shift_px)
                self.pictures[role] = undo_shift(self.pictures[role], shift)
                glows[index] = np.nan_to_num(undo_shift(glows[index], shift))
        glow = np.max(glows, axis=0)
        knee = max(
            _LEVELLING_NOISE_UNITS, estimate_contrast(glow) * (1 if self.shows_dark_cells else 0.15)
        )
        return np.arcsinh(glow / np.float32(knee))

    def read_cells(self, cells: pd.DataFrame, masks: Segmentation) -> pd.DataFrame:
        """Add the assay's raw readings to a table of `measure`. Rows that have them keep them."""
        labels = masks.at(0)[0]
        if self._registration is None:
            self._registration = self._register(cells, labels)
        column = self.assay.column
        unread = cells["label"][cells[column].isna()] if column in cells else cells["label"]
        numbers, regions = label_regions(labels)
        wanted = np.flatnonzero(np.isin(numbers, unread))
        fresh = self._read([regions[index] for index in wanted], labels).set_index(numbers[wanted])
        table = cells.reindex(columns=cells.columns.union(fresh.columns, sort=False))
        table[fresh.columns] = table[fresh.columns].fillna(
            fresh.reindex(cells["label"]).set_index(cells.index)
        )
        table["manual_dna"] = cells.get("manual_dna", "")
        table.attrs = cells.attrs | {"dna": self._record(masks)}
        return apply_calls(table)

    def _register(self, cells: pd.DataFrame, labels: np.ndarray) -> Registration:
        if not self.moved_roles or cells.empty:
            return Registration()
        head_px, is_head = float(cells["major_axis_px"].median()), labels > 0
        together = np.sum([self.pictures[role] for role in self.moved_roles], axis=0)
        registration = register(is_head, together, head_px, self.settings.max_shift_px)
        for role in self.moved_roles:
            self.pictures[role] = undo_shift(self.pictures[role], registration)
        return registration

    def _read(self, regions: list[Any], labels: np.ndarray) -> pd.DataFrame:
        if self.settings.assay == "scd":
            return readings.halos(self.cell_image.pixels, labels, regions)
        if not self.assay.roles:
            return readings.absorbances(self.cell_image.pixels, labels, regions)
        return readings.fluorescence(self.pictures, self._ceilings, labels, regions, self.assay)

    def _record(self, masks: Segmentation) -> dict[str, Any]:
        return {
            "settings": self.settings.model_dump(mode="json"),
            "source": "measured",
            "channels": {role: plane.name for role, plane in self.planes.items()},
            "pair_file": self._pair_name,
            "registration": asdict(self._registration or Registration()),
            "shows_dark_cells": self.shows_dark_cells or "given_in" in masks.record,
        }


def _ceiling(plane: Plane) -> float:
    """Return the value at which the camera clips, if the picture reaches one."""
    top = float(plane.pixels.max())
    return top if top >= 255 and not (int(top) + 1) & int(top) else np.inf
