"""The fields that a command's files hold."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from napari_sperm.analysis.settings import AnalysisSettings
from napari_sperm.analysis.steps import read_input, scenes_of
from napari_sperm.cli.terminal import print_error
from napari_sperm.errors import EXPECTED_ERRORS
from napari_sperm.recording import Recording


@dataclass(frozen=True)
class InputField:
    index: int  # of its file among the command's
    path: Path
    scene: int | None = None

    def read(self, settings: AnalysisSettings) -> Recording:
        return read_input(self.path, self.scene, settings)


def input_fields(arguments: Namespace) -> list[InputField]:
    """Every scene of every file, unless one was chosen."""
    fields = []
    for index, path in enumerate(arguments.files):
        scenes = [getattr(arguments, "scene", None)]
        if scenes == [None] and "scene" in arguments:
            with suppress(*EXPECTED_ERRORS):  # it is named when its turn comes
                scenes = scenes_of(path)
        fields += [InputField(index, path, scene) for scene in scenes]
    return fields


def for_each_field(fields: Sequence[InputField], work: Callable[[InputField], None]) -> int:
    """Do the work for each field. Name one that fails, and go on. Return an exit code."""
    exit_code = 0
    for field in fields:
        try:
            work(field)
        except EXPECTED_ERRORS as error:
            print_error(error, field.path)
            exit_code = 1
    return exit_code
