"""Write a trained network as fp16 master weights, and as int8 OpenVINO made from those."""

import io
import logging
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import nncf
import numpy as np
import openvino
import torch
from safetensors.torch import save
from torch import nn
from torch.export import Dim

from napari_sperm.errors import InputError, explain
from napari_sperm.hashing import file_sha256
from napari_sperm.models.card import (
    KNOWN_ANSWER_FILE,
    MASTER_FILE,
    MODEL_FILES,
    RUNTIME_GRAPH_FILE,
    ModelKind,
)
from napari_sperm.models.known_answer import KnownAnswer, drawn_cells
from napari_sperm.models.networks import as_network, load_master


def require_exportable(
    network: nn.Module, kind: ModelKind, architecture: str, folder: Path
) -> None:
    """Export an untrained network on trial, so that no training is spent on one that cannot be."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="trial-", dir=folder) as trial:
        try:
            _write_files(network, kind, architecture, [drawn_cells(kind)], Path(trial))
        except Exception as error:  # torch, OpenVINO and NNCF each have their own types
            raise InputError(
                "The training was not started, as this network could not be exported afterwards. "
                "Check the free disk space, or install napari-sperm anew. "
                f"The cause: {explain(error)}"
            ) from error


def export_weights(
    network: nn.Module,
    kind: ModelKind,
    architecture: str,
    calibration: Sequence[np.ndarray],
    folder: Path,
) -> dict[str, str]:
    """Write the weights, with int8 ranges set on the `calibration` batches. Return their hashes.

    The caller keeps its checkpoints until the model folder is complete.
    """
    folder.mkdir(parents=True, exist_ok=True)
    try:
        _write_files(network, kind, architecture, calibration, folder)
    except Exception as error:
        raise InputError(
            f"The export failed, but the trained weights are kept in {folder}. Start the same "
            f"training again, and it will only export them. The cause: {explain(error)}"
        ) from error
    return {name: file_sha256(folder / name) for name in (*MODEL_FILES, KNOWN_ANSWER_FILE)}


def _write_files(
    network: nn.Module,
    kind: ModelKind,
    architecture: str,
    calibration: Sequence[np.ndarray],
    folder: Path,
) -> None:
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
        for name, tensor in network.state_dict().items()
    }
    # Not by safetensors' save_file, whose files only their owner may read.
    (folder / MASTER_FILE).write_bytes(save(tensors, {"architecture": architecture}))
    master, batch = load_master(folder), drawn_cells(kind)
    answer = KnownAnswer(batch, as_network(master)(batch))
    if not np.isfinite(answer.output).all():
        raise InputError("The weights give values that are no numbers.")
    answer.save(folder / KNOWN_ANSWER_FILE)
    graph = _quantise(_convert(master, batch, takes_any_size=kind != ModelKind.DNA), calibration)
    openvino.save_model(graph, folder / RUNTIME_GRAPH_FILE, compress_to_fp16=False)


def _convert(network: nn.Module, example: np.ndarray, takes_any_size: bool) -> openvino.Model:
    """The example needs two or more pictures, as torch takes a length of 1 to be fixed."""
    free_axes = (0, 2, 3) if takes_any_size else (0,)
    with torch.no_grad():
        program = torch.export.export(
            network,
            (torch.from_numpy(example),),
            dynamic_shapes=(dict.fromkeys(free_axes, Dim.DYNAMIC),),
        )
    shape = [-1 if axis in free_axes else length for axis, length in enumerate(example.shape)]
    return openvino.convert_model(program, input=[shape])


def _quantise(graph: openvino.Model, calibration: Sequence[np.ndarray]) -> openvino.Model:
    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(io.StringIO()):  # NNCF's progress bars have no switch
        return nncf.quantize(
            graph,
            nncf.Dataset([np.ascontiguousarray(batch) for batch in calibration]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(calibration),
            target_device=nncf.TargetDevice.CPU,
            # 7-bit weights: processors without VNNI overflow on 8, and would give other results.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )
