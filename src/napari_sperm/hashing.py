"""The hashes by which inputs, models and saved files are recognised."""

import hashlib
from functools import lru_cache
from pathlib import Path

_SMALL_FILE_BYTES = 10**6


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def known_sha256(path: Path) -> str:
    """Hash a large file once for as long as it is untouched."""
    status = path.stat()
    if status.st_size < _SMALL_FILE_BYTES:  # it could be rewritten within one tick of the clock
        return file_sha256(path)
    return _stamped_sha256(path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=4096)
def _stamped_sha256(path: Path, stamp: tuple[int, ...]) -> str:
    return file_sha256(path)
