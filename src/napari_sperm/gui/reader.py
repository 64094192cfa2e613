"""Open files, results folders and the simulated samples as layers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import napari
import numpy as np

from napari_sperm.dna.threshold import Threshold
from napari_sperm.errors import InputError
from napari_sperm.gui.fields import Field
from napari_sperm.gui.layers import LayerData
from napari_sperm.gui.mask_result import MaskResult
from napari_sperm.gui.result import Result
from napari_sperm.gui.track_result import TrackResult
from napari_sperm.gui.workspace import workspace_of
from napari_sperm.io.opening import open_results
from napari_sperm.io.reading import SUFFIXES, image_files, read
from napari_sperm.io.results import SUMMARY_FILE, folder_name
from napari_sperm.io.saving import Receipt
from napari_sperm.io.sources import source_image, stained_field
from napari_sperm.samples.settings import SampleDetails
from napari_sperm.simulation import samples
from napari_sperm.user_folders import user_folder


def get_reader(path: str | list[str]) -> Callable[[str], list[LayerData]] | None:
    if not isinstance(path, str):
        return None
    file = Path(path)
    is_ours = file.suffix.lower() in SUFFIXES or (file.is_dir() and image_files(file))
    return _read_watched if (is_ours and file.exists()) or _results_folder(file) else None


def _results_folder(path: Path) -> Path | None:
    folder = path.parent if path.name == SUMMARY_FILE else path
    return folder if (folder / SUMMARY_FILE).is_file() else None


def _read_watched(path: str) -> list[LayerData]:
    """Corrections are followed and kept from the start, even while no panel is open."""
    if viewer := napari.current_viewer():
        workspace_of(viewer)
    return read_layers(path)


def read_layers(path: str | Path) -> list[LayerData]:
    """Of a file with several scenes, the first is opened."""
    path = Path(path)
    if folder := _results_folder(path):
        return layers_of(*saved_results(folder))
    image = read(path, scene=0)
    return Field(folder_name(path, image.scene), image).layer_data()


def layers_of(field: Field, results: list[Result]) -> list[LayerData]:
    return field.layer_data() + [layer for result in results for layer in result.layer_data()]


def saved_results(folder: Path) -> tuple[Field, list[Result]]:
    saved = open_results(folder)
    # `link` and `motility` start from a table, and so name no axes.
    image = source_image(saved, folder) if saved.source and saved.axes else None
    if image and image.source and image.source.is_relative_to(user_folder("unsaved").resolve()):
        image = replace(image, pixels=np.asarray(image.pixels), source=None)  # that copy will go
    field = Field(folder.resolve().name, image, saved.calibration)
    field.sample, field.is_reopened = saved.sample, True
    if saved.motility and (dilution := saved.motility.settings.dilution) != 1:
        field.sample = (saved.sample or SampleDetails()).changed(dilution=dilution)
    results: list[Result] = [TrackResult(field, saved.motility)] if saved.motility else []
    if saved.masks is not None:
        results.append(masks := MaskResult(field, saved.masks, saved.cells))
        with suppress(InputError):  # the scores still open, and an edit says what is missing
            masks.stain, masks.pair = stained_field(saved, image) if image else None, saved.pair
        scoring = {} if saved.cells is None else saved.cells.attrs.get("dna", {})
        if scoring.get("threshold"):  # it may rest on controls and fields that are not open
            masks.fixed_threshold = Threshold(scoring["threshold"], scoring["threshold_source"])
    for result in results:
        result.receipt, result.is_saved = Receipt.of(result.snapshot(), folder), True
    return field, results


def sample_video() -> list[LayerData]:
    return Field("simulated video", samples.sample_video()).layer_data()


def sample_smear() -> list[LayerData]:
    return Field("simulated smear", samples.sample_smear()).layer_data()


def sample_pair() -> list[LayerData]:
    return Field("simulated pair", samples.sample_pair()).layer_data()
