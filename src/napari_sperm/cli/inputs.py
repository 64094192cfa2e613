"""The options that the image commands share: the file, its channels and the models."""

from argparse import Namespace
from pathlib import Path

from napari_sperm.channels import ROLE_PATTERNS, role_of
from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.recording import Recording


def read_input(path: Path, arguments: Namespace) -> Recording:
    return read(path, arguments.pixel_size, arguments.fps, arguments.axes)


def chosen_channels(arguments: Namespace) -> dict[str, str]:
    """Return the channel given for each role. One with no role is the brightfield channel."""
    channels = {}
    for text in arguments.channel or ():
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
    for folder in arguments.model or ():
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
