"""An array that reads its pictures only when they are asked for."""

import math
import threading
from collections.abc import Callable
from typing import Any

import numpy as np


class LazyPlanes:
    """A read-only stack of pictures, numbered in C order over the leading axes.

    napari displays it as it is. Reads are serialised, as the viewer and a job may share it.
    """

    def __init__(
        self,
        read_plane: Callable[[int], np.ndarray],
        stack_shape: tuple[int, ...],
        plane_shape: tuple[int, ...],
        dtype: np.dtype,
    ) -> None:
        self._read_plane = read_plane
        self._numbers = np.arange(math.prod(stack_shape)).reshape(stack_shape)
        self._plane_shape = plane_shape
        self._lock = threading.Lock()
        self.shape = (*stack_shape, *plane_shape)
        self.dtype = np.dtype(dtype)
        self.ndim = len(self.shape)
        self.size = math.prod(self.shape)

    def __deepcopy__(self, memo: Any) -> LazyPlanes:
        return self  # napari copies a duplicated layer's data, and these never change

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, key: Any) -> np.ndarray:
        key = key if isinstance(key, tuple) else (key,)
        for position, item in enumerate(key):
            if item is Ellipsis:
                filler = (slice(None),) * (self.ndim - len(key) + 1)
                return self[(*key[:position], *filler, *key[position + 1 :])]
        numbers = self._numbers[key[: self._numbers.ndim]]
        within_plane = key[self._numbers.ndim :]
        with self._lock:
            if numbers.ndim == 0:
                return self._read_plane(int(numbers))[within_plane]
            kept_shape = np.broadcast_to(0, self._plane_shape)[within_plane].shape
            result = np.empty((*numbers.shape, *kept_shape), self.dtype)
            for index, number in np.ndenumerate(numbers):
                result[index] = self._read_plane(int(number))[within_plane]
        return result

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self[...], dtype=dtype)
