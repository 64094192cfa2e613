"""Write a trained network as fp16 master weights, and as int8 OpenVINO made from those."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import openvino
import torch
from safetensors.torch import save_file
from torch import nn

from napari_sperm.hashing import file_sha256
from napari_sperm.models.card import MASTER_FILE, MODEL_FILES, RUNTIME_GRAPH_FILE
from napari_sperm.models.networks import ENCODER_PREFIX, load_master


def export_weights(
    network: nn.Module, architecture: str, calibration: Sequence[np.ndarray], folder: Path
) -> dict[str, str]:
    """Write the weights, with int8 ranges set on the `calibration` batches. Return their hashes."""
    folder.mkdir(parents=True, exist_ok=True)
    master = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
        for name, tensor in network.state_dict().items()
    }
    save_file(master, folder / MASTER_FILE, {"architecture": architecture})
    example = torch.from_numpy(calibration[0][:1])
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of shape checks, which hold at any size
        sides = example.shape[2:] if architecture.startswith(ENCODER_PREFIX) else (-1, -1)
        graph = openvino.convert_model(
            load_master(folder), example_input=example, input=[[-1, example.shape[1], *sides]]
        )
    nncf.set_log_level(logging.ERROR)
    quantised = nncf.quantize(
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
    openvino.save_model(quantised, folder / RUNTIME_GRAPH_FILE, compress_to_fp16=False)
    return {name: file_sha256(folder / name) for name in MODEL_FILES}
