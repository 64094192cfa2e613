from dataclasses import replace

import cv2
import numpy as np
import pytest

import napari_sperm as sperm
from napari_sperm.evaluation.segmentation import SegmentationScore
from napari_sperm.segmentation import blocks, editing


def score(labels, truth):
    (result := SegmentationScore()).add(labels, truth)
    return result.figures()


@pytest.mark.parametrize(
    ("preparation", "pixel_size_um"),
    [("diff-quik", 0.1), ("papanicolaou", 0.2), ("brightfield", 0.15), ("fluorescence", 0.45)],
)
def test_touching_heads_are_found_with_no_pixel_size(preparation, pixel_size_um):
    field = sperm.simulate_smear(
        n_cells=12,
        shape=(512, 512),
        pixel_size_um=pixel_size_um,
        preparation=preparation,
        touching_share=0.3 * (pixel_size_um < 0.3),
        seed=8,
    )
    masks = sperm.segment(replace(field.recording, calibration=sperm.Calibration()))
    figures = score(masks.labels, field.labels)
    assert figures["head_f1"] > 0.85 and figures["head_dice"] > 0.85
    assert (masks.parts is None) == (pixel_size_um > 0.3)


def test_blocks_leave_no_seams(smear, monkeypatch):
    settings = sperm.SegmentationSettings(head_length_px=46, probability_map=True)
    whole = sperm.segment(smear.recording, settings)
    monkeypatch.setattr(blocks, "_BLOCK_PX", 128)
    tiled = sperm.segment(smear.recording, settings)
    figures = score(tiled.labels, whole.labels)
    assert figures["head_f1"] == 1 and figures["head_dice"] > 0.98
    np.testing.assert_array_equal(np.isin(tiled.parts, (1, 2, 3)), tiled.labels > 0)
    assert ((tiled.probability_pct > 50) == (tiled.labels > 0)).mean() > 0.995


def test_the_threshold_moves_the_outline(smear):
    low, high = (
        sperm.segment(smear.recording, sperm.SegmentationSettings(head_threshold=t))
        for t in (0.1, 0.9)
    )
    assert (low.labels > 0).sum() > 1.03 * (high.labels > 0).sum()


def test_an_empty_field_and_an_oversized_one():
    noise = np.random.default_rng(0).normal(200, 3, (300, 400)).astype(np.uint8)
    masks = sperm.segment(sperm.Recording(noise, "YX"))
    assert not masks.labels.any() and "No heads" in masks.warnings[-1]
    with pytest.raises(sperm.InputError, match="megapixels"):
        sperm.segment(sperm.Recording(np.broadcast_to(0, (40_000, 40_000)), "YX"))


def test_crossing_tails_stay_with_their_cells():
    labels, parts = np.zeros((400, 400), np.int32), np.zeros((400, 400), np.uint8)
    for label, (y, end_y) in enumerate([(80, 320), (320, 80)], start=1):
        cv2.line(parts, (40, y), (370, end_y), 5, 4)
        cv2.ellipse(labels, ((40, y), (40, 26), np.degrees(np.arctan2(end_y - y, 330))), label, -1)
    parts[labels > 0] = 2
    owners = sperm.part_owners(labels, parts)
    assert owners[[320, 80], 369].tolist() == [1, 2] and (owners[parts > 0] > 0).all()


def test_a_split_cuts_between_two_heads_wherever_the_click_is():
    labels = np.zeros((90, 90), np.int32)
    for y in 32, 56:
        cv2.ellipse(labels, ((45, y), (44, 28), 0), 7, -1)
    for click in (44, 45), (28, 35):
        (rows, _), label = editing.split_cell(labels, click, 8)
        assert (
            label == 8
            and len(rows) > 0.42 * (labels > 0).sum()
            and (rows.max() < 47 or rows.min() > 41)
        )


def test_masks_of_real_fields_from_a_left_out_date(data):
    total = SegmentationScore()
    for path in sorted((data / "sperm-parsing/images").glob("*2023-04-14*"))[:8]:
        image = sperm.read(path)
        truth = sperm.read_masks(data / f"sperm-parsing/labels/{path.stem}.json", image)
        masks = sperm.segment(image)
        total.add(masks.labels, truth.labels, masks.parts, truth.parts)
    figures = total.figures()
    assert figures["head_f1"] > 0.93 and figures["head_dice"] > 0.92 and figures["tail_dice"] > 0.7
