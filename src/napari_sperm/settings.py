"""The base of the settings models, which feed the forms, the options and the saved record."""

import json
from enum import EnumType, StrEnum
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, Field, ValidationError

from napari_sperm.errors import InputError


class Device(StrEnum):
    """Where a network runs. For analyses, `CPU` means OpenVINO and the others torch."""

    CPU = "cpu"
    CUDA = "cuda"
    MPS = "mps"
    TORCH_CPU = "torch-cpu"

    @property
    def torch_name(self) -> str:
        return "cpu" if self is Device.TORCH_CPU else self.value


def setting(default: Any, title: str, help_text: str, advanced: bool = False, **bounds: Any) -> Any:
    """Declare a setting. `title` carries the unit; advanced settings are folded away in forms."""
    return Field(
        default,
        title=title,
        description=help_text,
        json_schema_extra={"advanced": advanced},
        **bounds,
    )


def choices_of(annotation: Any) -> tuple[str, ...]:
    """Return the values that a setting of this type may take, if it lists them."""
    if isinstance(annotation, EnumType):
        return tuple(map(str, annotation))
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return tuple(value for member in get_args(annotation) for value in choices_of(member))


class Settings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ")
            if first["loc"]:
                value = "empty" if first["type"] == "missing" else repr(first["input"])
                cause = f"{first['loc'][0]} cannot be {value}: {cause.lower().rstrip('.')}."
            raise InputError(cause) from None

    def changed(self, **values: Any) -> Self:
        """Return a checked copy with these values. Those that are None change nothing."""
        given = {name: value for name, value in values.items() if value is not None}
        return type(self)(**dict(self) | given)

    def save(self, path: str | PathLike[str]) -> None:
        """Write these settings as a JSON preset."""
        partial = Path(path).with_suffix(".partial")  # a full disk must not cost the old one
        partial.write_text(self.model_dump_json(indent=2) + "\n", "utf-8")
        partial.replace(path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a JSON preset. Settings that it omits keep their defaults."""
        try:
            return cls(**json.loads(Path(path).read_bytes()))
        except (ValueError, TypeError) as error:
            raise InputError(f"{Path(path).name} is not a usable preset: {error}") from error


class NetworkSettings(Settings, frozen=True):
    model: Path | None = setting(
        None, "Model folder", "A model that you trained. Leave empty for the shipped one.", True
    )
    device: Device = setting(
        Device.CPU,
        "Device",
        "cpu runs OpenVINO, the fastest without a GPU. cuda, mps and torch-cpu run torch.",
        True,
    )


class ChannelSettings(Settings, frozen=True):
    channel: str | None = setting(
        None,
        "Channel",
        "The name or index of the channel that shows every cell, where there are several.",
        True,
        coerce_numbers_to_str=True,
    )


class RangeSettings(ChannelSettings, frozen=True):
    first_frame: int = setting(
        0, "First frame", "The first frame to analyse, counted from 0.", True, ge=0, le=10**7
    )
    last_frame: int | None = setting(
        None, "Last frame", "The last frame to analyse. Leave empty for the end.", True, ge=0
    )

    def frames_of(self, n_frames: int) -> range:
        last = n_frames - 1 if self.last_frame is None else min(self.last_frame, n_frames - 1)
        if last < self.first_frame:
            raise InputError(
                f"The first frame ({self.first_frame}) comes after the last ({last}). "
                "Choose an earlier one."
            )
        return range(self.first_frame, last + 1)
