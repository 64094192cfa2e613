"""Follow the edits that are made to a label array, by whatever tool, and keep the parts in step."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from napari_sperm.segmentation.masks import Segmentation, frame_of, writable
from napari_sperm.segmentation.owners import fit_parts


class CorrectedMasks:
    """`masks.labels` is edited in place, and `notice_edits` finds out what has changed."""

    def __init__(self, masks: Segmentation) -> None:
        self.masks = masks
        self._is_stack = len(masks.labels.shape) == 3
        self._known = writable(masks.labels, masks.labels.dtype, masks.frames)
        # Parts always derive from the first ones, so that undoing an edit restores them.
        self._first_parts: dict[int, np.ndarray] = {}
        self._top_label = 0

    def notice_edits(self, frame: int) -> list[int]:
        """Return the labels of a frame that have changed since the last call."""
        labels, known = frame_of(self.masks.labels, frame), frame_of(self._known, frame)
        differs = labels != known
        if not differs.any():
            return []
        changed = np.setdiff1d(np.union1d(labels[differs], known[differs]), [0])
        self._top_label = max(self._top_label, int(changed.max()))
        self._known[self._index(frame)] = labels
        if self.masks.parts is not None:
            is_theirs = differs | np.isin(
                labels, changed, kind="sort" if len(changed) < 9 else None
            )
            left, top, width, height = cv2.boundingRect(is_theirs.view(np.uint8))
            box = np.s_[top : top + height, left : left + width]
            parts = frame_of(self.masks.parts, frame)
            first = self._first_parts.setdefault(frame, parts.copy())
            np.copyto(parts[box], fit_parts(labels[box], first[box]), where=is_theirs[box])
            self.masks.parts[self._index(frame)] = parts
        frames = self.masks.frames and tuple(sorted({*self.masks.frames, frame}))
        self.masks = replace(self.masks, frames=frames, is_corrected=True)
        return changed.tolist()

    def next_label(self, frame: int) -> int:
        """Return a label that no cell has had, so that a deleted cell's id is never reused."""
        lowest = self.masks.record.get("track_ids_below") or 1
        return max(lowest, self._top_label + 1, int(frame_of(self.masks.labels, frame).max()) + 1)

    def frozen(self) -> Segmentation:
        """Return the masks for another thread to read. A stack is too large to copy."""
        if self._is_stack:
            return replace(self.masks, labels=self._known)
        parts = None if self.masks.parts is None else self.masks.parts.copy()
        return replace(self.masks, labels=self._known.copy(), parts=parts)

    def _index(self, frame: int) -> Any:
        return frame if self._is_stack else ...
