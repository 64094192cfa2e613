import sys
from itertools import islice

import numpy as np
import pytest
import tifffile
import torch
from PIL import Image

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.progress import silent
from napari_sperm.training.folders import read_boxed_frames, read_masked_fields
from napari_sperm.training.loop import Task, _loader


@pytest.fixture
def masked(tmp_path):
    for name in "images", "masks":
        (tmp_path / "data" / name).mkdir(parents=True)
    for seed in range(3):
        field = sperm.simulate_smear(n_cells=3, shape=(200, 200), touching_share=0, seed=seed)
        Image.fromarray(field.recording.pixels).save(tmp_path / f"data/images/{seed}.jpg")
        tifffile.imwrite(tmp_path / f"data/masks/{seed}.tif", np.uint8(255) * (field.labels > 0))
    return tmp_path / "data"


def test_binary_masks_are_read_and_an_unlabelled_image_is_named(masked):
    assert all(
        field.annotations[0].labels.max() <= 3 for field in read_masked_fields(masked, silent)
    )
    (masked / "masks/1.tif").unlink()
    with pytest.raises(sperm.InputError, match=r"1\.jpg has no"):
        read_masked_fields(masked, silent)


def test_yolo_boxes_are_read(masked):
    (masked / "labels").mkdir()
    for seed in range(3):
        (masked / f"labels/{seed}.txt").write_text("0 0.5 0.25 0.1 0.2\n1 0.1 0.1 0.1 0.1\n")
    assert read_boxed_frames(masked, silent)[0].boxes.tolist() == [[99.5, 49.5, 20, 40]]


def test_the_detector_learns_from_saved_tracks_and_is_never_overwritten(tmp_path, video, run):
    run("track", write_ome_tiff(video.recording, tmp_path / "v.tif"), "-o", tmp_path / "data")
    command = ("train", "detector", tmp_path / "data", "-o", tmp_path / "mine", "--minutes", 0.02)
    code, out, _ = run(*command)
    assert code == 0 and "before" in out
    assert "finished model" in run(*command)[2]
    tracks = sperm.track(video.recording, sperm.TrackingSettings(model=tmp_path / "mine"))
    assert tracks.record["model"]["name"] == "mine" and tracks.points["track_id"].nunique() > 10


def test_the_five_layer_cnn_learns_from_calls_by_hand(tmp_path):
    for seed in range(3):
        field = sperm.simulate_smear(n_cells=8, shape=(400, 400), seed=seed)
        image, masks = (
            sperm.read(write_ome_tiff(field.recording, tmp_path / f"{seed}.tif")),
            sperm.Segmentation(field.labels),
        )
        cells = sperm.classify_by_hand(sperm.measure(image, masks), range(20), "tapered")
        sperm.save_results(sperm.Results.of(image, masks=masks, cells=cells), tmp_path / "data")
    settings = sperm.TrainingSettings(minutes=0.15, architecture="five-layer-cnn")
    model = sperm.train("morphology", tmp_path / "data", tmp_path / "mine", settings)
    cells = sperm.measure(image, masks, sperm.MorphologySettings(model=model.folder))
    assert "five" in model.card.architecture and set(cells["head_class"]) == {"tapered"}


def test_the_comparison_scores_every_architecture(masked, tmp_path, monkeypatch):
    import segmentation_models_pytorch as smp

    create = smp.create_model
    monkeypatch.setattr(
        smp, "create_model", lambda name, encoder, _, **more: create(name, encoder, None, **more)
    )
    settings = sperm.ComparisonSettings(minutes=1e-4, encoders=["resnet10t"])
    table = sperm.compare_segmenters(masked, tmp_path / "out", settings)
    assert table["architecture"].tolist() == [
        "U-Net",
        "U-Net++",
        "LinkNet",
        "MAnet",
        "PSPNet",
        "FPN",
    ]
    np.testing.assert_allclose(table["dice"], 2 * table["iou"] / (1 + table["iou"]), atol=2e-4)
    assert (tmp_path / "out/roc.png").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux feeds a GPU from other processes")
@pytest.mark.filterwarnings("ignore")
def test_a_gpus_loaders_join_batches_and_never_repeat_each_other():
    task = Task("segmenter", lambda rng: {"images": rng.random((2, 1))}, None, 0, 3)
    batches = islice(_loader(task, torch.device("cuda"), (0, 0)), 8)
    values = torch.cat([batch["images"] for batch in batches])
    assert values.shape == (48, 1) and len(values.unique()) == 48
