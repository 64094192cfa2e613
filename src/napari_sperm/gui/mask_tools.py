"""Delete, split, merge or add the cell under the mouse, as one step of napari's own undo."""

from typing import TYPE_CHECKING, Any

import numpy as np
from napari.utils.notifications import show_warning

from napari_sperm.errors import EXPECTED_ERRORS, InputError, explain
from napari_sperm.models.card import ModelKind, open_model
from napari_sperm.models.runtime import load_network
from napari_sperm.segmentation import editing
from napari_sperm.segmentation.scale import typical_head_length_px
from napari_sperm.segmentation.settings import SegmentationSettings

if TYPE_CHECKING:
    from napari_sperm.gui.mask_result import MaskResult

TOOLS = {
    "Delete": ("Shift-D", "Remove the cell."),
    "Split": ("Shift-S", "Cut the cell at its waist."),
    "Merge": ("Shift-M", "Join the cell to the neighbour that is nearest the click."),
    "Add": ("Shift-A", "Outline a head that was missed."),
}


def use_tool(result: MaskResult, tool: str, world: Any) -> None:
    position, frame, image = (
        np.round(result.position(world)).astype(int),
        result.frame,
        result.image,
    )
    labels, pixel = result.masks.at(frame)[0], (int(position[-2]), int(position[-1]))
    if not all(0 <= index < length for index, length in zip(pixel, labels.shape, strict=True)):
        raise InputError("That spot is outside the picture.")
    result.follow_edits()
    new_label = result.corrected.next_label(frame)
    if tool in ("Split", "Add") and new_label > np.iinfo(labels.dtype).max:
        raise InputError(f"This layer's type, {labels.dtype}, has no room for another label.")
    if tool == "Add":
        record = result.masks.record
        settings = SegmentationSettings(**record.get("settings", {}))
        length_px = record.get("head_length_px") or typical_head_length_px(labels)
        if not length_px:
            raise InputError(
                "Paint the first head with the brush. That gives the size of the others."
            )
        network = load_network(open_model(ModelKind.SEGMENTER, settings.model))
        picture = image.cell_picture(frame, None if result.stain else settings.channel)
        indices, label = editing.add_cell(labels, pixel, new_label, picture, network, length_px)
    elif tool == "Split":
        indices, label = editing.split_cell(labels, pixel, new_label)
    else:
        indices, label = (editing.delete_cell if tool == "Delete" else editing.merge_cell)(
            labels, pixel
        )
    if len(position) == 3:
        indices = (np.full(len(indices[0]), frame), *indices)
    result.layers["labels"].data_setitem(indices, label)
    result.follow_edits()


def bind_keys(result: MaskResult, layer: Any) -> None:
    for tool, (key, _) in TOOLS.items():

        def on_key(layer: Any, tool: str = tool) -> None:
            try:
                if result.workspace and "labels" in result.layers:
                    use_tool(result, tool, result.workspace.viewer.cursor.position)
            except EXPECTED_ERRORS as error:
                show_warning(explain(error))

        layer.bind_key(key, on_key, overwrite=True)
