"""Command-line options made from the settings models."""

import argparse
from collections.abc import Collection
from pathlib import Path
from typing import Any, get_args

from napari_sperm.settings import Settings, choices_of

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
        default = "" if field.default in (None, ()) else f" Default: {field.default}."
        help_text = f"{field.title}. {field.description}{default}".replace("%", "%%")
        options: dict[str, Any] = {"help": help_text.replace("Leave empty", "Omit it")}
        if field.annotation is bool:
            options["action"] = argparse.BooleanOptionalAction
        elif choices := choices_of(field.annotation):
            options["choices"] = choices
        elif field.annotation == tuple[str, ...]:
            options |= {"nargs": "+", "action": "extend", "metavar": "NAME"}
        elif name == "region_px":
            options |= {"nargs": 4, "metavar": ("TOP", "LEFT", "BOTTOM", "RIGHT")}
        else:
            kinds = get_args(field.annotation) or (field.annotation,)
            options["metavar"] = "DIR" if Path in kinds else "NAME" if str in kinds else "N"
        group.add_argument(f"--{name.replace('_', '-')}", **options)


def settings_from[SomeSettings: Settings](
    arguments: argparse.Namespace,
    kind: type[SomeSettings],
    base: Settings | None = None,
    **explicit: Any,
) -> SomeSettings:
    """Build settings from the options that were given, over `base` or else the defaults."""
    # The analyses' --model and --channel are lists for several steps, so the caller sorts them out.
    given = {name: getattr(arguments, name, None) for name in kind.model_fields}
    given = {k: v for k, v in given.items() if k not in SET_ELSEWHERE or not isinstance(v, list)}
    given |= explicit
    given = {name: value for name, value in given.items() if value is not None}
    return kind(**(base.model_dump() if base else {}) | given)
