"""The one way in which analyses run a network: int8 in OpenVINO, or else float weights in torch."""

import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError

from napari_sperm.models.card import (
    KNOWN_ANSWER_FILE,
    MASTER_FILE,
    RUNTIME_GRAPH_FILE,
    Model,
    ModelKind,
    Weights,
    open_model,
)
from napari_sperm.models.known_answer import MAX_ERROR, KnownAnswer, drawn_cells
from napari_sperm.models.torch_process import run_float_weights
from napari_sperm.settings import Device
from napari_sperm.user_folders import user_folder

type Network = Callable[[np.ndarray], np.ndarray]
"""Maps a float32 (N, C, Y, X) batch to raw outputs. It may be called from any thread."""

_COMPILING = threading.Lock()


@dataclass(frozen=True)
class LoadedNetwork:
    """A `Network` that says which of its model's weights it runs."""

    run: Network
    weights: Weights

    def __call__(self, batch: np.ndarray) -> np.ndarray:
        return self.run(batch)


def load_network(model: Model, device: Device = Device.CPU, spare_cores: int = 0) -> LoadedNetwork:
    """Load a model for inference. `spare_cores` are left to work that runs beside it.

    On the default device, the int8 graph is used only if it gives the model's known answer.
    """
    if device != Device.CPU:
        return _float_network(model, device)
    with _COMPILING:  # or two threads would each compile it
        return _checked_network(model, spare_cores)


@lru_cache(maxsize=4)
def _checked_network(model: Model, spare_cores: int) -> LoadedNetwork:
    answer = _known_answer(model)
    try:
        int8 = _compile(model.folder / RUNTIME_GRAPH_FILE, spare_cores)
        if answer.error_of(int8(answer.batch)) < MAX_ERROR or _was_fitted_to_int8(model):
            return LoadedNetwork(int8, Weights.INT8)
        fault = "misses its known answer"
    except RuntimeError:  # OpenVINO's one type of error
        fault = "does not run"
    warnings.warn(
        f"The int8 form of the model {model.card.name} {fault} on this computer, so its float "
        "weights are used. That is slower.",
        RuntimeWarning,
        stacklevel=1,
    )
    return _float_network(model, Device.TORCH_CPU)


def _was_fitted_to_int8(model: Model) -> bool:
    """Say whether a miss is the model's own rounding, which its head has learned to expect.

    A DNA model with no known answer had its head fitted to int8 features, however far off they
    were. So it keeps them, provided that the shipped classifier finds the processor sound.
    """
    if model.card.kind != ModelKind.DNA or KNOWN_ANSWER_FILE in model.card.sha256:
        return False
    return _checked_network(open_model(ModelKind.MORPHOLOGY), 0).weights == Weights.INT8


def _float_network(model: Model, device: Device) -> LoadedNetwork:
    version = model.card.sha256[MASTER_FILE]
    return LoadedNetwork(partial(run_float_weights, model.folder, version, device), Weights.FLOAT)


def _known_answer(model: Model) -> KnownAnswer:
    if KNOWN_ANSWER_FILE in model.card.sha256:
        return KnownAnswer.load(model.folder / KNOWN_ANSWER_FILE)
    # The folder has none, and may be read-only. Starting torch takes seconds, so it is done once.
    kept = user_folder("known-answers") / f"{model.card.sha256[MASTER_FILE]}.safetensors"
    with suppress(OSError, SafetensorError):
        return KnownAnswer.load(kept)
    batch = drawn_cells(model.card.kind)
    answer = KnownAnswer(batch, _float_network(model, Device.TORCH_CPU)(batch))
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        answer.save(kept)
    return answer


def _compile(graph: Path, spare_cores: int) -> Network:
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
    compiled = core.compile_model(graph, "CPU", options)
    request, lock = compiled.create_infer_request(), threading.Lock()

    def run(batch: np.ndarray) -> np.ndarray:
        with lock:
            return request.infer([batch], share_inputs=True)[0]

    return run
