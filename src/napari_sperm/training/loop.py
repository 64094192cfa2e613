"""The one training loop: timed, resumable, and ending in averaged weights."""

import copy
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from napari_sperm.errors import InputError
from napari_sperm.models.card import CHECKPOINT_FILE, ModelKind
from napari_sperm.progress import Progress
from napari_sperm.training.batches import DrawBatch, batches_drawn_here, batches_from_workers
from napari_sperm.training.settings import TrainingSettings

_CHECKPOINT_INTERVAL_S = 120


@dataclass(frozen=True)
class Task:
    """What differs between the kinds of model."""

    kind: ModelKind
    draw_batch: DrawBatch  # its "images" are the network's input
    loss: Callable[[nn.Module, torch.Tensor, dict[str, torch.Tensor]], torch.Tensor]
    learning_rate: float
    batches_per_gpu_step: int = 1  # a batch that suits a laptop would leave a GPU idle


def fit(
    network: nn.Module, task: Task, folder: Path, settings: TrainingSettings, progress: Progress
) -> tuple[nn.Module, int]:
    """Train until the time is spent. Return the averaged network and the number of steps.

    A checkpoint in `folder` is resumed, and a new one is written however the loop ends.
    """
    device = torch.device(settings.device.torch_name)
    network = network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    average = copy.deepcopy(network).eval()
    optimiser = torch.optim.AdamW(
        [
            {"params": [p for p in network.parameters() if p.ndim > 1], "weight_decay": 0.03},
            {"params": [p for p in network.parameters() if p.ndim <= 1], "weight_decay": 0},
        ],
        fused=device.type != "mps",
    )
    state = _Checkpoint(folder / CHECKPOINT_FILE, task.kind, network, average, optimiser)
    state.load()
    seeds = settings.seed, state.step
    if device.type == "cuda":
        batches = batches_from_workers(task.draw_batch, seeds, task.batches_per_gpu_step)
    else:
        batches = batches_drawn_here(task.draw_batch, seeds)
    peak_rate = task.learning_rate * (0.3 if settings.is_fine_tuning else 1)
    use_bf16, mean_loss, saved_at_s = _has_fast_bf16(device), 0.0, state.elapsed_s
    try:
        while (done := state.elapsed_s / (60 * settings.minutes)) < 1:
            started_s = time.monotonic()
            for group in optimiser.param_groups:
                group["lr"] = peak_rate * min(done / 0.03 + 0.01, 1, (1 - done) / 0.7 + 0.01)
            batch = {name: tensor.to(device) for name, tensor in next(batches).items()}
            with torch.autocast(device.type, torch.bfloat16, enabled=use_bf16):
                outputs = network(batch["images"].contiguous(memory_format=torch.channels_last))
            loss = task.loss(network, outputs.float(), batch)
            if not math.isfinite(loss.item()):
                raise InputError("The training diverged. Check that the labels fit the images.")
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            state.step += 1
            _move_average(average, network, max(0.003, 10 / (9 + state.step)))
            state.elapsed_s += time.monotonic() - started_s
            mean_loss = mean_loss + 0.02 * (loss.item() - mean_loss) if mean_loss else loss.item()
            if state.elapsed_s - saved_at_s > _CHECKPOINT_INTERVAL_S:
                state.save()
                saved_at_s = state.elapsed_s
            progress(f"Training: step {state.step}, loss {mean_loss:.3f}", done)
    finally:
        if state.step:
            state.save()
        batches.close()
    return average.cpu(), state.step


def _has_fast_bf16(device: torch.device) -> bool:
    if device.type == "cpu":
        import openvino

        return "BF16" in openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


@torch.no_grad()
def _move_average(average: nn.Module, network: nn.Module, rate: float) -> None:
    old, new = (
        [tensor for tensor in module.state_dict().values() if tensor.is_floating_point()]
        for module in (average, network)
    )
    get_ema_multi_avg_fn(1 - rate)(old, new, None)


@dataclass
class _Checkpoint:
    path: Path
    kind: ModelKind
    network: nn.Module
    average: nn.Module
    optimiser: torch.optim.Optimizer
    step: int = 0
    elapsed_s: float = 0.0

    def save(self) -> None:
        groups = {"network": self.network.state_dict(), "average": self.average.state_dict()}
        groups |= self.optimiser.state_dict()["state"]
        tensors = {
            f"{group}/{name}": tensor.contiguous()
            for group, members in groups.items()
            for name, tensor in members.items()
        }
        about = {"kind": self.kind, "step": str(self.step), "elapsed_s": str(self.elapsed_s)}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_suffix(".partial")
        partial.write_bytes(save(tensors, about))
        partial.replace(self.path)

    def load(self) -> None:
        if not self.path.exists():
            return
        with safe_open(self.path, "pt") as file:
            about = file.metadata()
        if about["kind"] != self.kind:
            raise InputError(
                f"{self.path.parent} holds an unfinished {about['kind']}. Choose another folder."
            )
        groups: dict[str, dict[str, torch.Tensor]] = {}
        for key, tensor in load_file(self.path).items():
            group, name = key.split("/")
            # The fused optimiser needs its moments laid out like the weights.
            layout = torch.channels_last if tensor.ndim == 4 else torch.contiguous_format
            groups.setdefault(group, {})[name] = tensor.clone(memory_format=layout)
        self.network.load_state_dict(groups.pop("network"))
        self.average.load_state_dict(groups.pop("average"))
        moments = {int(index): members for index, members in groups.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})
        self.step, self.elapsed_s = int(about["step"]), float(about["elapsed_s"])
