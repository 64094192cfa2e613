"""Progress, results and errors in the terminal."""

import logging
import sys
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from napari_sperm.errors import explain
from napari_sperm.progress import Progress, silent


def quieten_libraries() -> None:
    """Leave out what only a programmer could use."""
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    # Our own error names a file's damage, and torch remarks on CUDA where none was asked for.
    for name in "czifile", "tifffile", "torch.utils.cpp_extension":
        logging.getLogger(name).disabled = True


def print_error(error: BaseException, about: Path | None = None) -> None:
    text = explain(error)
    subject = f"{about.name}: " if about and about.name not in text else ""
    print(f"error: {subject}{text}", file=sys.stderr)


def print_result(folder: Path | str, lines: Iterable[str], warnings: Iterable[str]) -> None:
    print(folder, *lines, *(f"Warning: {text}" for text in warnings), sep="\n  ")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Show a bar while the block runs, if a person is watching."""
    if not sys.stderr.isatty() or threading.current_thread() is not threading.main_thread():
        yield silent
        return
    import rich.console
    import rich.progress

    # The steps hold file names, which are no markup.
    columns = (
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
    )
    with rich.progress.Progress(
        *columns, console=rich.console.Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda step, share_done: bar.update(task, description=step, completed=share_done)
