"""Sort a field's channels, files and colours into the roles that an assay needs."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from napari_sperm.channels import channel_index, describe, role_of
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.dna.settings import DnaSettings
from napari_sperm.errors import InputError
from napari_sperm.models.preprocess import estimate_background, estimate_contrast, to_float
from napari_sperm.recording import Recording

_COLOUR_ROLES = ("red", "green", "counterstain")
_MIN_COLOUR_SHARE = 0.12  # of the strongest colour; less is only a camera's crosstalk


@dataclass(frozen=True, eq=False)
class Plane:
    name: str
    role: str | None
    pixels: np.ndarray
    origin: int  # planes of one origin are the colours of one snapshot, and so in register


def assign_roles(
    image: Recording, pair: Recording | None, settings: DnaSettings
) -> dict[str, Plane]:
    """Return the planes by role. "cells" is the one to segment, if one shows every cell."""
    assay, recordings = ASSAYS[settings.assay], [r for r in (image, pair) if r is not None]
    if any(recording.n_frames > 1 for recording in recordings):
        raise InputError("DNA is scored on single fields, not on a time series. Open one field.")
    if not assay.roles:
        channel = image.cell_channel(settings.channel)
        return {"cells": Plane(image.channel_names[channel], None, image.plane(0, channel), 0)}
    planes = _planes(recordings)
    names = [plane.name for plane in planes]
    chosen = {
        "brightfield": settings.channel,
        "green": settings.green_channel,
        "red": settings.red_channel,
        "counterstain": settings.counterstain_channel,
    }
    roles = {role: planes[channel_index(names, name)] for role, name in chosen.items() if name}
    if len(set(roles.values())) < len(roles):
        raise InputError("One channel was given two roles. Choose another for one of them.")
    for role in chosen:
        fitting = [plane for plane in planes if plane.role == role and plane not in roles.values()]
        if role not in roles and len(fitting) == 1:
            roles[role] = fitting[0]
    free = [plane for plane in planes if plane not in roles.values() and plane.role is None]
    lit = [plane for plane in free if not is_fluorescence(plane.pixels)]
    if "brightfield" not in roles and len(lit) == 1 and len(planes) > 1:
        roles["brightfield"] = free.pop(free.index(lit[0]))
    if pair is not None and len(free) == len(planes) == 2 and len(assay.roles) == 1:
        roles["brightfield"] = free.pop(0)  # --pair names the fluorescence
    missing = [role for role in assay.roles if role not in roles]
    if len(missing) == len(free) == 1 and (len(planes) > 1 or not lit):
        roles[missing.pop()] = free[0]
    if missing:
        raise InputError(
            f"{assay.title} needs a {missing[0]} fluorescence channel. Give its file (--pair), or "
            f"say which it is (--channel {missing[0]}=NAME_OR_INDEX) among {describe(names)}."
        )
    if "red" not in assay.roles and "red" in roles:
        roles.setdefault("counterstain", roles.pop("red"))  # propidium iodide
    cells = roles.pop("brightfield", None) or roles.get("counterstain")
    roles = roles | ({"cells": cells} if cells else {})
    return {
        role: plane if role == "cells" else _one_colour(plane, role)
        for role, plane in roles.items()
    }


def _planes(recordings: list[Recording]) -> list[Plane]:
    planes: list[Plane] = []
    for recording in recordings:
        names, roles = recording.channel_names, recording.channel_roles
        if len(names) == 1 and recording.channels is None and recording.source:
            names = (recording.source.stem,)
            # A lone file's name may only say which assay it is.
            roles = (role_of(names[0]) if len(recordings) > 1 else None,)
        for channel, (name, role) in enumerate(zip(names, roles, strict=True)):
            plane = Plane(name, role, recording.plane(0, channel), len(planes))
            planes += _split_colours(plane, len(recordings) == 1)
    return planes


def _split_colours(plane: Plane, is_alone: bool) -> list[Plane]:
    if plane.pixels.ndim == 2 or plane.role == "brightfield" or not is_fluorescence(plane.pixels):
        return [plane]
    colours = [plane.pixels[..., index] for index in range(3)]
    if (colours[0] == colours[1]).all() and (colours[1] == colours[2]).all():
        return [replace(plane, pixels=colours[0])]
    contrasts = np.array([estimate_contrast(to_float(colour)) for colour in colours])
    if not is_alone and (plane.role or np.sort(contrasts)[1] < 0.5 * contrasts.max()):
        strongest = int(contrasts.argmax())  # one channel, saved in its colour
        return [
            replace(plane, role=plane.role or _COLOUR_ROLES[strongest], pixels=colours[strongest])
        ]
    # Blue counts as a counterstain only if it is there; red and green may be truly dark.
    shown = range(
        3 if contrasts[2] > max(_MIN_COLOUR_SHARE * contrasts.max(), 0.5 * contrasts[0]) else 2
    )
    return [
        Plane(("red", "green", "blue")[i], _COLOUR_ROLES[i], colours[i], plane.origin)
        for i in shown
    ]


def _one_colour(plane: Plane, role: str) -> Plane:
    if plane.pixels.ndim == 2:
        return plane
    return replace(plane, pixels=plane.pixels[..., _COLOUR_ROLES.index(role)])


def is_fluorescence(picture: np.ndarray) -> bool:
    """Say whether nothing is much darker than the background, as it is in transmitted light."""
    small = to_float(picture[:: 1 + len(picture) // 600, :: 1 + len(picture) // 600])
    flat = cv2.blur(small - estimate_background(small), (3, 3))
    low, high = np.quantile(flat, (0.0005, 0.9995))
    return bool(-low <= 0.3 * high or -low <= 8 * np.median(np.abs(flat)))
