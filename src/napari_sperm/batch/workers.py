"""Where a batch's tasks run: in threads here, or on a Dask cluster."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from napari_sperm.analysis.overlap import files_at_once
from napari_sperm.errors import InputError

_CONNECT_TIMEOUT_S = 15
_TASKS_A_THREAD = 3  # so that a slow file holds up no worker
_FEWEST_AHEAD = 8  # which an adaptive cluster needs to see in order to grow


@dataclass(frozen=True)
class Workers:
    executor: Executor
    n_ahead: Callable[[], int]
    n_threads: Callable[[], int]
    is_local: bool


@contextmanager
def open_workers(scheduler: str | None, paths: Sequence[Path]) -> Iterator[Workers]:
    if not scheduler:
        n_threads = files_at_once(paths)
        with ThreadPoolExecutor(n_threads) as pool:
            yield Workers(pool, lambda: n_threads, lambda: n_threads, True)
        return
    from distributed import Client

    try:
        client = Client(scheduler, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {scheduler}. Check the address, or leave it out to "
            "work on this computer."
        ) from error

    def count_threads() -> int:
        try:
            return sum(client.nthreads().values())
        except Exception as error:  # Dask has several types for a closed connection
            raise InputError(
                f"The Dask scheduler at {scheduler} is gone. Run the batch again to go on."
            ) from error

    with client:
        yield Workers(
            client.get_executor(pure=False),
            lambda: max(_FEWEST_AHEAD, _TASKS_A_THREAD * count_threads()),
            count_threads,
            False,
        )
