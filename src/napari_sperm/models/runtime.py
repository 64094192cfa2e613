"""The one way in which analyses run a network: OpenVINO by default, torch in its own process."""

import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.models.card import RUNTIME_GRAPH_FILE, Model
from napari_sperm.settings import Device

type Network = Callable[[np.ndarray], np.ndarray]
"""Maps a float32 (N, C, Y, X) batch to raw outputs. It may be called from any thread."""

_COMPILING = threading.Lock()


def load_network(model: Model, device: Device = Device.CPU, spare_cores: int = 0) -> Network:
    """Load a model for inference. `spare_cores` are left to work that runs beside it."""
    version = model.record()["sha256"]
    if device == "cpu":
        with _COMPILING:  # or two threads would each compile it
            return compile_folder(model.folder, version, spare_cores)
    arguments = (model.folder, version, device.removeprefix("torch-"))
    return lambda batch: _torch_process().submit(_run_in_torch, *arguments, batch).result()


@lru_cache(maxsize=4)
def compile_folder(folder: Path, version: str, spare_cores: int = 0) -> Network:
    """Compile a folder's int8 graph. A new `version` keeps an older one from being reused."""
    import openvino

    core = openvino.Core()
    # f32 outside the int8 layers gives the same numbers with and without bf16 hardware.
    options: dict[str, Any] = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "f32",
        "ENABLE_CPU_PINNING": False,
    }
    if spare_cores:
        n_cores = core.get_property("CPU", "RANGE_FOR_STREAMS")[1]
        options["INFERENCE_NUM_THREADS"] = max(1, n_cores - spare_cores)
    compiled = core.compile_model(folder / RUNTIME_GRAPH_FILE, "CPU", options)
    request, lock = compiled.create_infer_request(), threading.Lock()

    def run(batch: np.ndarray) -> np.ndarray:
        with lock:
            return request.infer([batch], share_inputs=True)[0]

    return run


def _torch_process() -> Any:
    # ultralytics patches torch and Pillow when imported, so it stays out of the caller's process.
    # Unlike multiprocessing, loky starts one without re-running the user's script.
    import loky

    return loky.get_reusable_executor(max_workers=1, timeout=120)


def require_device(device: str) -> None:
    """Refuse a torch device that this computer lacks."""
    import torch

    if device in ("cuda", "mps") and not getattr(torch, device).is_available():
        raise InputError(f"No {device} GPU is available to torch here. Use the device cpu.")


@lru_cache(maxsize=3)
def _load_in_torch(folder: Path, version: str, device: str) -> Any:
    require_device(device)
    from napari_sperm.models.networks import as_network, load_master

    return as_network(load_master(folder).to(device), device)


def _run_in_torch(folder: Path, version: str, device: str, batch: np.ndarray) -> np.ndarray:
    return _load_in_torch(folder, version, device)(batch)
