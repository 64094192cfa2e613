"""Make users' text into file names that every system takes."""

import re
from collections.abc import Iterator
from itertools import count

_RESERVED_ON_WINDOWS = r"^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))"


def file_name(text: str) -> str:
    name = re.sub(r"[^\w .()+-]|^\.|[. ]$", "_", text[:60])
    return re.sub(_RESERVED_ON_WINDOWS, "_", name, flags=re.IGNORECASE) or "unnamed"


def numbered(name: str) -> Iterator[str]:
    """Yield name, name-2, name-3 and so on, for the caller to take the first that is free."""
    yield name
    yield from (f"{name}-{number}" for number in count(2))
