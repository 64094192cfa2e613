"""The entry point of `napari-sperm`."""

from collections.abc import Sequence
from importlib import import_module

from napari_sperm.cli.parser import build_parser
from napari_sperm.cli.terminal import print_error, quieten_libraries
from napari_sperm.errors import EXPECTED_ERRORS

_MODULES = {
    "tracks": ("track", "link", "motility"),
    "cells": ("segment", "measure"),
    "dna": ("dna",),
    "demo": ("demo",),
    "studies": ("batch", "report"),
    "profiles": ("profile",),
    "general": ("view", "info", "train", "compare", "evaluate"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code."""
    parsed = build_parser().parse_args(arguments)
    command = parsed.command or "view"
    module = next(name for name, commands in _MODULES.items() if command in commands)
    quieten_libraries()
    try:
        return getattr(import_module(f"napari_sperm.cli.{module}"), f"run_{command}")(parsed)
    except EXPECTED_ERRORS as error:
        print_error(error)
        return 1
    except KeyboardInterrupt:
        return 130
