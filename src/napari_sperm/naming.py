"""Make users' text into file names that every system takes."""

import re

_RESERVED_ON_WINDOWS = r"^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))"


def file_name(text: str) -> str:
    name = re.sub(r"[^\w .()+-]|^\.|[. ]$", "_", text[:60])
    return re.sub(_RESERVED_ON_WINDOWS, "_", name, flags=re.IGNORECASE) or "unnamed"
