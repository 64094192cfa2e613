"""Open the images behind saved results, as they were analysed."""

from dataclasses import replace
from pathlib import Path

from napari_sperm.dna.settings import DnaSettings
from napari_sperm.dna.stain import StainedField
from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.io.results import Results
from napari_sperm.recording import Recording


def source_image(results: Results, folder: Path) -> Recording:
    if results.source is None:
        raise InputError(f"The image behind {folder.name} has moved or changed.")
    image = read(
        results.source, None, results.calibration.fps, results.axes, results.scene, results.z_plane
    )
    return replace(image, calibration=results.calibration)


def read_pair(path: Path | None, image: Recording) -> Recording | None:
    """Open a fluorescence file at the scene of the image that it goes with."""
    pair = read(path) if path else None
    return read(path, scene=image.scene) if path and pair and pair.n_scenes > 1 else pair


def stained_field(results: Results, image: Recording) -> StainedField | None:
    """Return the field as its DNA was scored, if it was scored from a stain."""
    scoring = {} if results.cells is None else results.cells.attrs.get("dna", {})
    if scoring.get("source") != "measured":
        return None
    if scoring["pair_file"] and results.pair is None:
        raise InputError(f"The fluorescence file {scoring['pair_file']} has moved or changed.")
    pair = read_pair(results.pair, image)
    return StainedField(image, pair, DnaSettings(**scoring["settings"]))


def analysed_image(results: Results, folder: Path) -> Recording:
    """Return the one channel in which the masks or the tracks were found."""
    image = source_image(results, folder)
    if stain := stained_field(results, image):
        return stain.cell_image
    found = results.masks or (results.motility and results.motility.tracks)
    settings = found.record.get("settings", {}) if found else {}
    return image.one_channel(image.cell_channel(settings.get("channel")))
