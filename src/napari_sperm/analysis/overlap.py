"""Work a few inputs ahead, so that the network never waits for Python or the disk."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from pathlib import Path

_SMALL_FILE_BYTES = 20e6


def files_at_once(paths: Iterable[Path]) -> int:
    """Large files go one by one, to bound the memory."""
    sizes = (p.stat().st_size if p.is_file() else _SMALL_FILE_BYTES * p.is_dir() for p in paths)
    return 2 if all(size < _SMALL_FILE_BYTES for size in sizes) else 1


def in_order[Item, Result](
    items: Iterable[Item], submit: Callable[[Item], Future[Result]], n_ahead: Callable[[], int]
) -> Generator[tuple[Item, Future[Result]]]:
    """Yield each item with its future. Those not yet taken are cancelled when this is closed."""
    pending: deque[tuple[Item, Future[Result]]] = deque()
    try:
        for item in items:
            pending.append((item, submit(item)))
            while len(pending) > n_ahead():
                yield pending[0]
                pending.popleft()
        while pending:
            yield pending[0]
            pending.popleft()
    finally:
        for _, future in pending:
            future.cancel()
