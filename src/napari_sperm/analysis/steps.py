"""Read one input, and take it through the steps of one analysis."""

from pathlib import Path

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.dna.stain import StainedField
from napari_sperm.io.reading import PICTURE_SUFFIXES, VIDEO_SUFFIXES, read
from napari_sperm.io.results import Results
from napari_sperm.io.sources import read_pair
from napari_sperm.morphology.calls import carry_calls
from napari_sperm.morphology.cells import measure
from napari_sperm.motility.grading import grade_motility
from napari_sperm.profiles import with_channels
from napari_sperm.progress import Progress, part_of
from napari_sperm.recording import Recording
from napari_sperm.segmentation.heads import segment
from napari_sperm.segmentation.masks import Segmentation
from napari_sperm.tracking.tracks import Tracks
from napari_sperm.tracking.video import as_video, track


def scenes_of(path: Path) -> list[int | None]:
    """Return the scenes that a file holds, or [None] if it holds one image."""
    is_single = path.suffix.lower() in PICTURE_SUFFIXES + VIDEO_SUFFIXES
    n_scenes = 1 if is_single else read(path).n_scenes
    return list(range(n_scenes)) if n_scenes > 1 else [None]


def read_input(path: Path, scene: int | None, settings: AnalysisSettings) -> Recording:
    """What was entered outranks the profile, which outranks the file."""
    image = read(path, axes=settings.axes, scene=scene, z_plane=settings.z_plane)
    if settings.profile:
        image = settings.profile.applied_to(image, settings.pixel_size_um is not None)
    return image.with_options(settings.pixel_size_um, settings.fps)


def tracked(
    video: Recording, settings: AnalysisSettings, progress: Progress, tracks: Tracks | None = None
) -> Results:
    """Grade the given tracks, or else those that are found."""
    video = as_video(video)
    if tracks is None:
        tracks = track(video, with_channels(settings.tracking, settings.profile, video), progress)
    motility = grade_motility(tracks.recalibrated(video.calibration), settings.grading)
    return Results.of(video, motility=motility)


def segmented(
    image: Recording, settings: AnalysisSettings, progress: Progress, tracks: Tracks | None = None
) -> Segmentation:
    segmentation = with_channels(settings.segmentation, settings.profile, image)
    return segment(image, segmentation, progress, tracks)


def measured(
    image: Recording, settings: AnalysisSettings, progress: Progress, known: Results | None = None
) -> Results:
    """Measure the `known` masks and keep their calls by hand, or else segment first."""
    masks = known.masks if known else None
    if masks is None:
        tracks = known.motility.tracks if known and known.motility else None
        masks = segmented(image, settings, part_of(progress, 0, 2), tracks)
    morphology = with_channels(settings.morphology, settings.profile, image)
    cells = measure(image, masks, morphology, part_of(progress, 1, 2))
    if known and known.cells is not None:
        cells = carry_calls(cells, known.cells)
    return Results.of(image, masks=masks, cells=cells)


def stain_read(
    image: Recording,
    pair: Path | None,
    settings: AnalysisSettings,
    progress: Progress,
    known: Results | None = None,
) -> tuple[Results, Recording]:
    """Return cells with their readings, for `score_dna`, and the picture that shows them."""
    dna = with_channels(settings.dna or DnaSettings(), settings.profile, image)
    field = StainedField(image, read_pair(pair, image), dna)
    on_cell_image = settings.changed(
        segmentation=settings.segmentation.model_copy(update={"channel": None}),
        morphology=field.morphology_settings(settings.morphology),
    )
    found = measured(field.cell_image, on_cell_image, progress, known)
    assert found.masks is not None
    cells = field.read_cells(found.cells, found.masks)
    return Results.of(image, masks=found.masks, cells=cells, pair=pair), field.cell_image
