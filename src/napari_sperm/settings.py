"""The base of the settings models, which feed the forms, the options and the saved record."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from napari_sperm.errors import InputError

Device = Literal["cpu", "cuda", "mps", "torch-cpu"]


def setting(default: Any, title: str, help_text: str, advanced: bool = False, **bounds: Any) -> Any:
    """Declare a setting. `title` carries the unit; advanced settings are folded away in forms."""
    return Field(
        default,
        title=title,
        description=help_text,
        json_schema_extra={"advanced": advanced},
        **bounds,
    )


class Settings(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ")
            if first["loc"]:
                cause = f"{first['loc'][0]} cannot be {first['input']!r}: {cause.lower()}."
            raise InputError(cause) from None


class NetworkSettings(Settings, frozen=True):
    model: Path | None = setting(
        None, "Model folder", "A model that you trained. Leave empty for the shipped one.", True
    )
    device: Device = setting(
        "cpu",
        "Device",
        "cpu runs OpenVINO, the fastest without a GPU. cuda, mps and torch-cpu run torch.",
        True,
    )
