"""A microscope's calibration, channel roles and presets, saved under a name."""

from __future__ import annotations  # or inspecting a signature would look up unimported names

import math
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from napari_sperm.errors import InputError
from napari_sperm.morphology.settings import CriteriaSettings
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.naming import file_name
from napari_sperm.settings import Settings, setting
from napari_sperm.user_folders import user_folder

if TYPE_CHECKING:
    from napari_sperm.recording import Calibration, Recording

CHANNEL_SETTINGS = {
    "brightfield": "channel",
    "green": "green_channel",
    "red": "red_channel",
    "counterstain": "counterstain_channel",
}
_SAME_OPTICS_RATIO = 1.2
_MIN_LINE_PX = 20


class Profile(Settings, frozen=True):
    """`channels` gives a name or an index for each role: brightfield, green, red, counterstain."""

    name: str = setting(..., "Name", "The microscope, objective and camera.", min_length=1)
    pixel_size_um: float | None = setting(None, "Pixel size (µm)", "A pixel's side.", gt=0)
    fps: float | None = setting(None, "Frame rate (fps)", "The camera's rate.", gt=0)
    channels: dict[str, str] = setting({}, "Channels", "For files that hold several.")
    grading: MotilitySettings = MotilitySettings()
    criteria: CriteriaSettings = CriteriaSettings()

    def calibrated(self, stated: Calibration, is_size_entered: bool = False) -> Calibration:
        """Put this profile's values over a file's. Refuse a file that other optics took."""
        ours, theirs = self.pixel_size_um, stated.pixel_size_um
        if ours and theirs and max(ours / theirs, theirs / ours) > _SAME_OPTICS_RATIO:
            if not is_size_entered:
                raise InputError(
                    f"The file states {theirs:g} µm a pixel, but the profile {self.name} has "
                    f"{ours:g}. Choose its profile, or enter the right pixel size (--pixel-size)."
                )
            ours = None
        return stated.with_values(ours, self.fps, f"the profile {self.name}")

    def applied_to(self, image: Recording, is_size_entered: bool = False) -> Recording:
        calibration = self.calibrated(image.calibration, is_size_entered)
        return replace(image.with_options(fps=self.fps), calibration=calibration)


def with_channels[SomeSettings: Settings](
    settings: SomeSettings, profile: Profile | None, image: Recording
) -> SomeSettings:
    """Fill in the channels that the settings leave open, if the image has several."""
    if profile is None or len(image.channel_names) == 1:
        return settings
    chosen = {CHANNEL_SETTINGS.get(role, ""): name for role, name in profile.channels.items()}
    return settings.model_copy(
        update={key: name for key, name in chosen.items() if getattr(settings, key, "") is None}
    )


def profile_names() -> list[str]:
    return sorted(path.stem for path in user_folder("profiles").glob("*.json"))


def profile_path(name: str) -> Path:
    return user_folder("profiles") / f"{name}.json"


def load_profile(name_or_file: str | PathLike[str]) -> Profile:
    """Open a saved profile by its name, or a copy of its JSON file."""
    name = str(name_or_file)
    path = profile_path(name) if name in profile_names() else Path(name)
    if not path.is_file():
        known = ", ".join(profile_names()) or "none"
        raise InputError(f"There is no profile {name}. Those saved here are: {known}.")
    return Profile.load(path)


def save_profile(profile: Profile) -> Path:
    """Keep a profile for this user, in place of one with the same name."""
    if file_name(profile.name) != profile.name:
        raise InputError(f"A profile's name must suit a file. Try {file_name(profile.name)}.")
    path = profile_path(profile.name)
    path.parent.mkdir(parents=True, exist_ok=True)
    profile.save(path)
    return path


def pixel_size_from_line(
    start_px: tuple[float, float], end_px: tuple[float, float], length_um: float
) -> float:
    """Return the pixel size in µm from a line of known length on a stage micrometer."""
    length_px = math.dist(start_px, end_px)
    if length_px < _MIN_LINE_PX:
        raise InputError(f"The line is only {length_px:.0f} px long. Span more of the scale.")
    if not 0 < length_um < math.inf:
        raise InputError(f"The line's length must be above zero, not {length_um:g} µm.")
    return float(f"{length_um / length_px:.5g}")
