"""Propose what a channel shows from its name."""

import re
from collections.abc import Sequence

from napari_sperm.errors import InputError

ROLE_PATTERNS = {
    "brightfield": r"bright|phase|trans|\b(bf|ph\d?|pc|dic|dia|tl|td|t.pmt)\b",
    "green": r"tunel|fitc|fluorescein|green|gfp|\b(af|alexa)?488\b",
}


def channel_with_role(names: Sequence[str], role: str) -> int | None:
    """Return the one channel whose name suggests the role, or None if none or several do."""
    spaced = [name.lower().replace("_", " ") for name in names]
    found = [i for i, name in enumerate(spaced) if re.search(ROLE_PATTERNS[role], name)]
    return found[0] if len(found) == 1 else None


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
