"""Propose what a channel shows from its name and its emission wavelength."""

import re
from collections.abc import Sequence

from napari_sperm.errors import InputError

ROLE_PATTERNS = {
    "brightfield": r"bright|phase|trans|\b(bf|ph|pc|dic|dia|tl|td|t pmt)\b",
    "green": r"tunel|fitc|fluorescein|green|gfp|cma|chromomycin|\b488\b",
    "red": r"\bred\b|tritc|texas|rhod|rfp|cherry|\bcy 3\b|\b(555|561|568|594|647)\b",
    "counterstain": r"dapi|hoechst|propidium|counter|\b(pi|blue|405)\b",
}
_EMISSION_NM = {"counterstain": (410, 490), "green": (500, 570), "red": (580, 720)}


def role_of(name: str, emission_nm: float | None = None) -> str | None:
    """Return the one role that a name suggests, else the one that the wavelength does."""
    words = " ".join(re.findall(r"[a-z]+|\d+", name.lower()))
    roles = [role for role, pattern in ROLE_PATTERNS.items() if re.search(pattern, words)]
    if not roles and emission_nm:
        roles = [role for role, (low, high) in _EMISSION_NM.items() if low <= emission_nm <= high]
    return roles[0] if len(roles) == 1 else None


def channel_index(names: Sequence[str], name_or_index: str | int) -> int:
    wanted = str(name_or_index).strip().lower()
    lower = [name.lower() for name in names]
    if wanted in lower:
        return lower.index(wanted)
    if wanted.isdecimal() and int(wanted) < len(names):
        return int(wanted)
    raise InputError(f"There is no channel {name_or_index}. The channels are {describe(names)}.")


def describe(names: Sequence[str]) -> str:
    return ", ".join(str(i) if name == str(i) else f"{i} ({name})" for i, name in enumerate(names))
