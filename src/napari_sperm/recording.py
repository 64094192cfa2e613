"""Pixels with named axes and a calibration, any part of which may be unknown."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from napari_sperm.channels import channel_index, describe, role_of
from napari_sperm.errors import InputError
from napari_sperm.focus import sharpest
from napari_sperm.io.planes import LazyPlanes

UNKNOWN_AXIS = "Q"
ENTERED = "entered by the user"
AXES_HELP = "T time, Z depth, C channel, Y rows, X columns, S colour (RGB)"


@dataclass(frozen=True)
class Calibration:
    """Pixel size and frame rate, each with where it came from. Neither is ever guessed."""

    pixel_size_um: float | None = None
    pixel_size_source: str | None = None
    fps: float | None = None
    fps_source: str | None = None

    def __post_init__(self) -> None:
        for name, value in ("pixel size", self.pixel_size_um), ("frame rate", self.fps):
            if value is not None and not (math.isfinite(value) and value > 0):
                raise InputError(f"The {name} must be a number above zero, not {value:g}.")

    def with_values(
        self, pixel_size_um: float | None, fps: float | None, source: str = ENTERED
    ) -> Calibration:
        """Return this calibration with the values that are not None in place of its own."""
        result = self
        if pixel_size_um is not None:
            result = replace(result, pixel_size_um=float(pixel_size_um), pixel_size_source=source)
        if fps is not None:
            result = replace(result, fps=float(fps), fps_source=source)
        return result


@dataclass(frozen=True, eq=False)
class Recording:
    """An image, stack or video.

    Attributes
    ----------
    pixels
        Any array that has `shape` and `dtype` and takes NumPy indices. It is read frame by frame.
    axes
        A letter for each dimension: T, Z, C, Y, X, S (colour samples), or Q where unknown.
    channels
        Names along the C axis, where known.
    emission_nm
        The channels' emission wavelengths, where known.
    frame_times_s
        The time of each frame, only when they are unevenly spaced.
    scene, n_scenes
        Which of the file's images this is, from 0. It is None while the file holds just one, and
        while none of several has been chosen.
    z_plane
        The chosen plane of a z-stack, from 0. None stands for the sharpest.
    """

    pixels: Any
    axes: str
    calibration: Calibration = field(default_factory=Calibration)
    channels: tuple[str, ...] | None = None
    source: Path | None = None
    frame_times_s: np.ndarray | None = None
    emission_nm: tuple[float | None, ...] | None = None
    scene: int | None = None
    n_scenes: int = 1
    z_plane: int | None = None
    # Copies with another calibration share it, so that a stack is searched once.
    _sharpest_by_axes: dict[str, int] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        shape = tuple(self.pixels.shape)
        known = self.axes.replace(UNKNOWN_AXIS, "")
        if (
            len(self.axes) != len(shape)
            or len(set(known)) != len(known)
            or not {"Y", "X"} <= set(known) <= set("TZCYXS")
        ):
            raise InputError(
                f"The axes '{self.axes}' do not fit an image of shape {shape}. "
                f"Give one letter for each dimension: {AXES_HELP}."
            )
        if self.sizes.get("S", 1) > 4:
            raise InputError(f"A colour axis (S) has at most 4 samples, not {self.sizes['S']}.")
        if 0 in shape:
            raise InputError(f"The image is empty: its shape is {shape}.")
        n_planes = self.sizes.get("Z", 1)
        if n_planes > 1 and not 0 <= (self.z_plane or 0) < n_planes:
            raise InputError(f"The focal planes are 0 to {n_planes - 1}, not {self.z_plane}.")

    @property
    def sizes(self) -> dict[str, int]:
        """The length of each axis, by its letter."""
        return dict(zip(self.axes, map(int, self.pixels.shape), strict=True))

    @property
    def frame_shape(self) -> tuple[int, int]:
        return self.sizes["Y"], self.sizes["X"]

    @property
    def n_frames(self) -> int:
        return self.sizes.get("T", 1)

    @property
    def focal_plane(self) -> int | None:
        """A z-stack's analysed plane: the chosen one, or the first frame's sharpest."""
        n_planes = self.sizes.get("Z", 1)
        lengths = zip(self.axes, self.pixels.shape, strict=True)
        if n_planes == 1 or any(axis == UNKNOWN_AXIS and n > 1 for axis, n in lengths):
            return None
        if self.z_plane is not None:
            return self.z_plane
        if self.axes not in self._sharpest_by_axes:
            try:
                channels = [self.cell_channel()]
            except InputError:
                channels = list(range(len(self.channel_names)))
            planes = [replace(self, z_plane=z) for z in range(n_planes)]
            self._sharpest_by_axes[self.axes] = sharpest(
                [plane.plane(0, channel) for channel in channels] for plane in planes
            )
        return self._sharpest_by_axes[self.axes]

    @property
    def channel_names(self) -> tuple[str, ...]:
        """The channels' names, or their indices as text where they have none."""
        return self.channels or tuple(str(index) for index in range(self.sizes.get("C", 1)))

    @property
    def channel_roles(self) -> tuple[str | None, ...]:
        """What each channel probably shows: brightfield, green, red, counterstain or None."""
        names = self.channel_names
        emission_nm = self.emission_nm or [None] * len(names)
        return tuple(map(role_of, names, emission_nm, strict=True))

    def cell_channel(self, chosen: int | str | None = None) -> int:
        """Return the chosen channel, else the only one, else the one that shows every cell."""
        names, roles = self.channel_names, self.channel_roles
        if chosen is not None or len(names) == 1:
            return channel_index(names, 0 if chosen is None else chosen)
        for role in "brightfield", "counterstain":
            if roles.count(role) == 1:
                return roles.index(role)
        raise InputError(
            "Say which channel shows every cell (--channel brightfield=NAME_OR_INDEX). "
            f"The channels are {describe(names)}."
        )

    def with_options(
        self,
        pixel_size_um: float | None = None,
        fps: float | None = None,
        axes: str | None = None,
        z_plane: int | None = None,
    ) -> Recording:
        """Return this recording with the user's values in place of the file's."""
        axes = axes.upper() if axes else self.axes
        if "S" not in axes and self.axes.endswith("S") and len(axes) == len(self.axes) - 1:
            axes += "S"
        times_s, keeps_channels = self.frame_times_s, axes.find("C") == self.axes.find("C")
        if times_s is not None and fps and self.calibration.fps:
            times_s = times_s * self.calibration.fps / fps
        return replace(
            self,
            axes=axes,
            calibration=self.calibration.with_values(pixel_size_um, fps),
            channels=self.channels if keeps_channels else None,
            emission_nm=self.emission_nm if keeps_channels else None,
            frame_times_s=times_s,
            z_plane=self.z_plane if z_plane is None else z_plane,
        )

    def plane(self, frame: int = 0, channel: int = 0) -> np.ndarray:
        """Read one picture, as (Y, X) when grey or (Y, X, 3) when colour. Alpha is dropped."""
        lengths = zip(self.axes, self.pixels.shape, strict=True)
        return self._picture(tuple(self._index_along(*axis, frame, channel) for axis in lengths))

    def _picture(self, index: tuple[int | slice, ...]) -> np.ndarray:
        if self.scene is None and self.n_scenes > 1:
            raise InputError(f"The file holds {self.n_scenes} scenes. Open one of them.")
        kept = [axis for axis in self.axes if axis in "YXS"]
        order = [kept.index(axis) for axis in "YXS" if axis in kept]
        picture = np.asarray(self.pixels[index]).transpose(order)
        if picture.ndim == 3:
            return picture[..., :3] if picture.shape[2] >= 3 else picture[..., 0]
        return picture

    def cell_picture(self, frame: int = 0, channel: int | str | None = None) -> np.ndarray:
        """Read the picture that shows every cell: the chosen channel, or the one so named."""
        return self.plane(frame, self.cell_channel(channel))

    def one_channel(self, channel: int) -> Recording:
        """Return a channel of the focal plane, still lazy, with Y, X and colour as last axes."""
        stacked = [
            position
            for position, axis in enumerate(self.axes)
            if axis == "T" or (axis == UNKNOWN_AXIS and self.pixels.shape[position] > 1)
        ]
        stack_shape = tuple(self.pixels.shape[position] for position in stacked)

        fixed: dict[str, Any] = dict.fromkeys("YXS", slice(None)) | {"C": channel}
        fixed["Z"] = self.focal_plane or 0

        def read(number: int) -> np.ndarray:
            at = dict(zip(stacked, map(int, np.unravel_index(number, stack_shape)), strict=True))
            return self._picture(
                tuple(fixed.get(axis, at.get(n, 0)) for n, axis in enumerate(self.axes))
            )

        first = read(0)
        pixels = LazyPlanes(read, stack_shape, first.shape, first.dtype) if stacked else first
        axes = "".join(self.axes[position] for position in stacked) + "YXS"[: first.ndim]
        return replace(self, pixels=pixels, axes=axes, channels=None, emission_nm=None)

    def _index_along(self, axis: str, length: int, frame: int, channel: int) -> int | slice:
        if axis in "YXS":
            return slice(None)
        if axis in "TC":
            return frame if axis == "T" else channel
        if length == 1:
            return 0
        if axis == "Z":
            return self.focal_plane or 0
        as_time, as_channels = (self.axes.replace(UNKNOWN_AXIS, a, 1) for a in "TC")
        raise InputError(
            f"The image does not say what its axis of length {length} is. Set the axes (--axes), "
            f"for example to {as_time} for frames or {as_channels} for channels."
        )
