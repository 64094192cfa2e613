"""What a batch is to analyse, and how that is found in a folder."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.errors import EXPECTED_ERRORS
from napari_sperm.io.reading import PICTURE_SUFFIXES, SUFFIXES, VIDEO_SUFFIXES, image_files, read
from napari_sperm.io.results import SUMMARY_FILE
from napari_sperm.models.preprocess import normalise, to_grey
from napari_sperm.recording import UNKNOWN_AXIS
from napari_sperm.samples.settings import SampleDetails, sample_name
from napari_sperm.samples.study import Failure
from napari_sperm.tracking.fields import thumbnail

_MOST_CHANNELS = 8
_FEWEST_FRAMES = 10


class Analysis(StrEnum):
    MOTILITY = "motility"
    MORPHOLOGY = "morphology"
    DNA = "dna"


@dataclass(frozen=True)
class Entry:
    """One input. Until it is `resolved`, an empty analysis or scene stands for whatever fits."""

    path: Path
    settings: AnalysisSettings
    sample: SampleDetails | None = None
    analysis: Analysis | None = None
    scene: int | None = None
    pair: Path | None = None

    def failure(self, cause: str) -> Failure:
        scene = f", scene {self.scene}" * (self.scene is not None)
        return Failure(self.path.name + scene, cause, sample_name(self.sample))


def folder_entries(folder: Path, settings: AnalysisSettings, output: Path) -> list[Entry]:
    """Each file is a sample, and so is each subfolder, whose files are its fields."""
    entries = [Entry(path, settings) for path in image_files(folder, SUFFIXES)]
    for inner in _subfolders(folder, output):
        sample = SampleDetails(code=inner.name[:200])
        entries += [Entry(path, settings, sample) for path in inputs_at(inner, output)]
    return entries


def inputs_at(path: Path, output: Path | None = None) -> list[Path]:
    """Return the fields in and below a folder, or else the one input that a path is."""
    if not path.is_dir() or path.suffix.lower() in SUFFIXES or _holds_frames(path):
        return [path]
    deeper = [
        inner
        for inner in _subfolders(path, output)
        if not path.resolve().is_relative_to(inner.resolve())
    ]
    return image_files(path, SUFFIXES) + [p for inner in deeper for p in inputs_at(inner, output)]


def _subfolders(folder: Path, output: Path | None) -> list[Path]:
    return [
        inner
        for inner in sorted(folder.glob("[!.]*/"))
        if inner.suffix.lower() not in SUFFIXES
        and not (inner / SUMMARY_FILE).exists()
        and not (output and inner.resolve() == output.resolve())
    ]


def _holds_frames(folder: Path) -> bool:
    """Fields are numbered too, but only frames look like the one before."""
    paths = image_files(folder)
    if len(paths) < _FEWEST_FRAMES:
        return False
    try:
        first, second = (thumbnail(normalise(to_grey(read(p).plane()))) for p in paths[-2:])
    except EXPECTED_ERRORS:
        return False
    return first.shape == second.shape and float(first @ second) > 0.5


def resolved(entry: Entry) -> list[Entry]:
    """Return an entry for each scene, with its analysis. Videos are tracked, stills measured."""
    try:
        return _scenes(entry)
    except EXPECTED_ERRORS:  # it fails again in its task, and so do the samples that it controls
        return [replace(entry, analysis=entry.analysis or _analysis_of_stills(entry.settings))]


def _analysis_of_stills(settings: AnalysisSettings) -> Analysis:
    return Analysis.DNA if settings.dna else Analysis.MORPHOLOGY


def _scenes(entry: Entry) -> list[Entry]:
    suffix, settings = entry.path.suffix.lower(), entry.settings
    for_stills = _analysis_of_stills(settings)
    if suffix in PICTURE_SUFFIXES + VIDEO_SUFFIXES and entry.path.is_file():
        analysis = entry.analysis or (Analysis.MOTILITY if suffix in VIDEO_SUFFIXES else for_stills)
        settings = settings.model_copy(update={"axes": None})
        return [replace(entry, settings=settings, analysis=analysis, scene=None)]
    n_scenes, entries = read(entry.path, scene=entry.scene).n_scenes, []
    for scene in range(n_scenes) if entry.scene is None else [entry.scene]:
        image = read(entry.path, scene=scene)
        # Axes are given for the stacks that need them, and leave the other files as they are.
        axes = settings.axes if image.axes.removesuffix("S") != "YX" else None
        image = image.with_options(axes=axes)
        has_rate = settings.fps or (settings.profile and settings.profile.fps)
        is_video = image.n_frames > 1 or (
            has_rate and image.sizes.get(UNKNOWN_AXIS, 0) > _MOST_CHANNELS
        )
        entries.append(
            replace(
                entry,
                settings=settings.model_copy(update={"axes": axes}),
                analysis=entry.analysis or (Analysis.MOTILITY if is_video else for_stills),
                scene=image.scene,
            )
        )
    return entries
