"""Run a model's float weights in another process, as ultralytics patches the one that it is in."""

import atexit
import multiprocessing
import threading
from concurrent.futures import BrokenExecutor, Executor
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.separate_process import STOPPED_WITHOUT_A_WORD, process_context
from napari_sperm.settings import Device

_IDLE_TIMEOUT_S = 120
# loky takes growth by 300 MB for a leak, and would restart the worker and load the model anew.
_NO_MEMORY_LIMIT = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}
_STARTING = threading.Lock()


def run_float_weights(folder: Path, version: str, device: Device, batch: np.ndarray) -> np.ndarray:
    """Run a batch. A new `version` keeps a folder's older weights from being reused."""
    if multiprocessing.current_process().daemon:  # a Dask worker, which may not start a process
        return _run(folder, version, device, batch)
    with _STARTING:
        worker = _worker()
    try:
        return worker.submit(_run, folder.absolute(), version, device, batch).result()
    except BrokenExecutor:
        _worker.cache_clear()
        raise InputError(STOPPED_WITHOUT_A_WORD) from None


@cache
def _worker() -> Executor:
    """One for all threads: loky's reusable executor would start another for each."""
    import loky

    return loky.ProcessPoolExecutor(
        1, timeout=_IDLE_TIMEOUT_S, context=process_context(), env=_NO_MEMORY_LIMIT
    )


# Left until Python takes its modules apart, the executor would end with a traceback of loky's.
atexit.register(_worker.cache_clear)


def require_device(device: Device) -> None:
    """Refuse a torch device that this computer lacks."""
    import torch

    if device in (Device.CUDA, Device.MPS) and not getattr(torch, device).is_available():
        raise InputError(f"No {device} GPU is available to torch here. Use the device cpu.")


@lru_cache(maxsize=4)
def _load(folder: Path, version: str, device: Device) -> Any:
    require_device(device)
    from napari_sperm.models.networks import as_network, load_master

    return as_network(load_master(folder).to(device.torch_name), device.torch_name)


def _run(folder: Path, version: str, device: Device, batch: np.ndarray) -> np.ndarray:
    return _load(folder, version, device)(batch)
