"""The options that the analysis commands share, checked before any file is read."""

from argparse import Namespace
from pathlib import Path

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.channels import ROLE_PATTERNS, role_of
from napari_sperm.cli.options import settings_from
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.morphology.settings import CRITERIA_PRESETS, CriteriaSettings, MorphologySettings
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.profiles import CHANNEL_SETTINGS, load_profile
from napari_sperm.recording import Calibration
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.tracking.settings import TrackingSettings


def analysis_settings(arguments: Namespace, *usable: ModelKind) -> AnalysisSettings:
    """Options outrank a preset, which outranks the profile."""
    given = vars(arguments).get
    Calibration().with_values(given("pixel_size"), given("fps"))
    base = AnalysisSettings().with_profile(given("profile") and load_profile(arguments.profile))
    models, channels = chosen_models(arguments, *usable), chosen_channels(arguments)
    channel, criteria = channels.get("brightfield"), given("criteria")
    grading = MotilitySettings.load(arguments.preset) if given("preset") else base.grading
    criteria = criteria and (CRITERIA_PRESETS.get(criteria) or CriteriaSettings.load(criteria))
    roles = {CHANNEL_SETTINGS[role]: name for role, name in channels.items()}
    has_dna = arguments.command == "dna" or given("assay")
    # A batch's range of frames is for its videos.
    ranges = dict.fromkeys(("first_frame", "last_frame") * (arguments.command == "batch"))
    return base.changed(
        pixel_size_um=given("pixel_size"),
        fps=given("fps"),
        axes=given("axes"),
        z_plane=given("z_plane"),
        tracking=settings_from(
            arguments, TrackingSettings, model=models.get(ModelKind.DETECTOR), channel=channel
        ),
        grading=settings_from(arguments, MotilitySettings, grading),
        segmentation=settings_from(
            arguments,
            SegmentationSettings,
            None,
            model=models.get(ModelKind.SEGMENTER),
            channel=channel,
            **ranges,
        ),
        morphology=settings_from(
            arguments,
            MorphologySettings,
            criteria or base.morphology,
            model=models.get(ModelKind.MORPHOLOGY),
            channel=channel,
        ),
        dna=settings_from(arguments, DnaSettings, None, **roles) if has_dna else None,
    )


def chosen_channels(arguments: Namespace) -> dict[str, str]:
    """Return the channel given for each role. One with no role is the brightfield channel."""
    channels = {}
    for text in getattr(arguments, "channel", None) or ():
        role, channel = text.split("=", 1) if "=" in text else ("brightfield", text)
        role = role if role.lower() in ROLE_PATTERNS else role_of(role) or role
        if role.lower() not in ROLE_PATTERNS:
            raise InputError(
                f"A channel's role is one of {', '.join(ROLE_PATTERNS)}, not '{role}'."
            )
        channels[role.lower()] = channel
    return channels


def chosen_models(arguments: Namespace, *usable: ModelKind) -> dict[ModelKind, Path]:
    models = {}
    for folder in getattr(arguments, "model", None) or ():
        kind = open_model(None, folder).card.kind
        if kind not in usable:
            raise InputError(
                f"{folder} holds a {kind} model, which `{arguments.command}` cannot use."
            )
        models[kind] = folder
    return models


def one_for_each_file(arguments: Namespace, option: str) -> list[Path]:
    paths = getattr(arguments, option, None) or []
    if paths and len(paths) != len(arguments.files):
        raise InputError(f"Give --{option} once for each of the {len(arguments.files)} images.")
    return paths
