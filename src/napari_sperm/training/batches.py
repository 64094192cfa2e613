"""An endless stream of training batches, drawn in this process or, for a GPU, by several others."""

import mmap
import os
import pickle
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import cloudpickle
import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from napari_sperm.separate_process import process_context

type Batch = dict[str, np.ndarray]
type DrawBatch = Callable[[np.random.Generator], Batch]

_MAX_WORKERS = 10
_ALIGNMENT_BYTES = 64


def batches_drawn_here(
    draw: DrawBatch, seeds: tuple[int, ...]
) -> Generator[dict[str, torch.Tensor]]:
    rng = np.random.default_rng([*seeds, 0])
    while True:
        yield {name: torch.from_numpy(array) for name, array in draw(rng).items()}


def batches_from_workers(
    draw: DrawBatch, seeds: tuple[int, ...], n_joined: int
) -> Generator[dict[str, torch.Tensor]]:
    """Augmentation is slower than a GPU. Each of these batches joins `n_joined` drawn ones."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield from DataLoader(
            _Worker(_SharedDraw(draw, Path(folder) / "examples"), seeds, n_joined),
            batch_size=None,
            num_workers=min(_MAX_WORKERS, os.process_cpu_count() or 1),
            multiprocessing_context=process_context(),
            pin_memory=torch.cuda.is_available(),
        )


class _SharedDraw:
    """A function whose arrays lie in one file, which all workers map instead of copying it."""

    def __init__(self, draw: DrawBatch, path: Path) -> None:
        arrays: list[pickle.PickleBuffer] = []
        self._pickled = cloudpickle.dumps(draw, buffer_callback=arrays.append)
        self._path, self._spans = path, []
        with path.open("wb") as file:
            for array in arrays:
                start = file.tell()
                self._spans.append(slice(start, start + file.write(array.raw())))
                file.write(bytes(-file.tell() % _ALIGNMENT_BYTES))
            file.write(b"\0")  # an empty file cannot be mapped

    def load(self) -> DrawBatch:
        with self._path.open("rb") as file:
            mapped = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
        return pickle.loads(self._pickled, buffers=[mapped[span] for span in self._spans])


@dataclass
class _Worker(IterableDataset[Batch]):
    shared: _SharedDraw
    seeds: tuple[int, ...]
    n_joined: int

    def __iter__(self) -> Iterator[Batch]:
        cv2.setNumThreads(0)
        draw, worker = self.shared.load(), get_worker_info()
        rng = np.random.default_rng([*self.seeds, worker.id if worker else 0])
        while True:
            parts = [draw(rng) for _ in range(self.n_joined)]
            yield {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
