"""Change several files of a folder as one step, so that a crash leaves the old or the new state."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

_STAGED = ".saving"
_COMMITTED = ".saved"
_REMOVALS = "remove.json"


@contextmanager
def transaction(folder: Path, remove: Iterable[str] = ()) -> Iterator[Path]:
    """Yield a folder to write into. On success its files, and the removals, take effect."""
    finish_transaction(folder)
    staged = folder / _STAGED
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir(parents=True)
    try:
        yield staged
        stale = [name for name in remove if not (staged / name).exists()]
        (staged / _REMOVALS).write_text(json.dumps(stale))
        for path in staged.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        staged.rename(folder / _COMMITTED)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    finish_transaction(folder)


def finish_transaction(folder: Path) -> None:
    """Move a committed change into place. Call it before reading the folder."""
    committed = folder / _COMMITTED
    if not committed.is_dir():
        return
    if (removals := committed / _REMOVALS).exists():
        for name in json.loads(removals.read_text()):
            (folder / Path(name).name).unlink(missing_ok=True)
        removals.unlink()
    for path in committed.iterdir():
        path.replace(folder / path.name)
    committed.rmdir()
