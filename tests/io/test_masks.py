import json

import numpy as np
import pytest
import roifile
import tifffile
from PIL import Image

import napari_sperm as sperm

IMAGE = sperm.Recording(np.zeros((40, 50), np.uint8), "YX")
SQUARE = [[10, 5], [20, 5], [20, 15], [10, 15]]


def test_a_binary_mask_gets_a_label_for_each_blob(tmp_path):
    mask = np.zeros((40, 50), np.uint8)
    mask[2:6, 2:6] = mask[20:26, 20:26] = 255
    Image.fromarray(mask).save(tmp_path / "a.png")
    assert np.bincount(sperm.read_masks(tmp_path / "a.png", IMAGE).labels.ravel())[1:].tolist() == [
        16,
        36,
    ]


def test_masks_of_another_image_are_refused(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.ones((50, 40), np.uint16))
    with pytest.raises(sperm.InputError, match="belong to this image"):
        sperm.read_masks(tmp_path / "a.tif", IMAGE)


def test_imagej_rois_cover_the_pixels_that_imagej_measures(tmp_path):
    oval = roifile.ImagejRoi(
        roitype=roifile.ROI_TYPE.OVAL, name="o", left=30, top=20, right=46, bottom=30
    )
    roifile.roiwrite(
        tmp_path / "RoiSet.zip", [roifile.ImagejRoi.frompoints(SQUARE, name="s"), oval]
    )
    labels = sperm.read_masks(tmp_path / "RoiSet.zip", IMAGE).labels
    assert (labels == 1).sum() == (labels[5:15, 10:20] == 1).sum() == 100
    assert (
        (labels[20:30, 30:46] == 2).sum() == (labels == 2).sum() == pytest.approx(np.pi * 40, abs=4)
    )


def test_labelme_parts_join_by_group(tmp_path):
    shapes = [
        {"label": "nucleus", "group_id": 4, "points": SQUARE},
        {
            "label": "Acrosome",
            "group_id": 4,
            "points": (np.array(SQUARE) + np.array([10, 0])).tolist(),
        },
    ]
    (tmp_path / "a.json").write_text(json.dumps({"shapes": shapes}))
    masks = sperm.read_masks(tmp_path / "a.json", IMAGE)
    assert masks.labels[10, [15, 25]].tolist() == [1, 1] and masks.parts[10, [15, 25]].tolist() == [
        2,
        1,
    ]
