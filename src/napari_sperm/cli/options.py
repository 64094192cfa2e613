"""Command-line options made from the settings models."""

import argparse
from collections.abc import Collection
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from napari_sperm.settings import Settings

SomeSettings = TypeVar("SomeSettings", bound=Settings)
SET_ELSEWHERE = ("model", "channel", "device")
"""Settings that several models share, and whose options a command declares once itself."""


def add_settings(
    parser: argparse.ArgumentParser,
    model: type[Settings],
    title: str,
    skip: Collection[str] = SET_ELSEWHERE,
) -> None:
    """Add an option for each setting. Values stay text, which the model then checks."""
    group = parser.add_argument_group(title)
    for name, field in model.model_fields.items():
        if name in skip:
            continue
        default = "" if field.default is None else f" Default: {field.default}."
        help_text = f"{field.title}. {field.description}{default}".replace("%", "%%")
        options: dict[str, Any] = {"help": help_text.replace("Leave empty", "Omit it")}
        if field.annotation is bool:
            options["action"] = argparse.BooleanOptionalAction
        elif get_origin(field.annotation) is Literal:
            options["choices"] = get_args(field.annotation)
        elif name == "region_px":
            options |= {"nargs": 4, "metavar": ("TOP", "LEFT", "BOTTOM", "RIGHT")}
        else:
            options["metavar"] = "DIR" if Path in get_args(field.annotation) else "N"
        group.add_argument(f"--{name.replace('_', '-')}", **options)


def settings_from(
    arguments: argparse.Namespace,
    kind: type[SomeSettings],
    base: Settings | None = None,
    **explicit: Any,
) -> SomeSettings:
    """Build settings from the options that were given, over `base` or else the defaults."""
    given = {name: getattr(arguments, name, None) for name in kind.model_fields} | explicit
    given = {name: value for name, value in given.items() if value is not None}
    return kind(**(base.model_dump() if base else {}) | given)
