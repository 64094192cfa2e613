import errno
from contextlib import closing
from itertools import islice

import cv2
import numpy as np
import pytest
import tifffile
import torch
from PIL import Image
from safetensors.torch import load_file

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.models.card import open_model
from napari_sperm.models.runtime import load_network
from napari_sperm.progress import silent
from napari_sperm.training.batches import batches_from_workers
from napari_sperm.training.folders import read_boxed_frames, read_masked_fields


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


def test_saved_tracks_train_a_detector_that_is_never_overwritten(tmp_path, video, run):
    run("track", write_ome_tiff(video.recording, tmp_path / "v.tif"), "-o", tmp_path / "data")
    command = ("train", "detector", tmp_path / "data", "-o", tmp_path / "mine", "--minutes", 0.02)
    code, out, _ = run(*command)
    assert code == 0 and "before" in out
    assert "finished model" in run(*command)[2]
    tracks = sperm.track(video.recording, sperm.TrackingSettings(model=tmp_path / "mine"))
    assert (tracks.record["model"]["name"], tracks.record["model"]["weights"]) == ("mine", "int8")
    assert tracks.points["track_id"].nunique() > 10


def test_the_detector_learns_objects_that_it_did_not_find(tmp_path, a_step_a_second):
    rng = np.random.default_rng(0)
    for name in "images", "labels":
        (tmp_path / name).mkdir()
    for number in range(10):
        picture, rows = rng.normal(120, 3, (192, 192)).astype(np.uint8), []
        for cell in np.ndindex(3, 3):
            x, y = (32 + 64 * np.array(cell) + rng.integers(-12, 12, 2)).tolist()
            cv2.drawMarker(picture, (x, y), 40, cv2.MARKER_SQUARE, 20, 1)
            rows.append(f"0 {x / 192} {y / 192} 0.1 0.1\n")
        Image.fromarray(picture).save(tmp_path / f"images/{number}.png")
        (tmp_path / f"labels/{number}.txt").write_text("".join(rows))
    model = sperm.train("detector", tmp_path, tmp_path / "mine", sperm.TrainingSettings(minutes=1))
    assert model.card.validation["single_frame_f1_before"] < 0.3
    assert model.card.validation["single_frame_f1"] > 0.8


def oval_and_slim_heads(path, seed):
    """Write a field of 16 heads, of which those with even labels are slim."""
    rng, labels = np.random.default_rng(seed), np.zeros((400, 400), np.uint8)
    for label, (row, column) in enumerate(np.ndindex(4, 4), start=1):
        half_axes = (int(rng.integers(21, 25)), 15 if label % 2 else 8)
        centre = (50 + 100 * column, 50 + 100 * row)
        cv2.ellipse(labels, centre, half_axes, rng.uniform(0, 180), 0, 360, label, cv2.FILLED)
    colours = np.where(labels[..., None] > 0, (110, 60, 150), 225) + rng.normal(0, 3, (400, 400, 3))
    Image.fromarray(colours.astype(np.uint8)).save(path)
    return sperm.read(path), sperm.Segmentation(labels)


@pytest.fixture
def called(tmp_path):
    for seed in range(3):
        image, masks = oval_and_slim_heads(tmp_path / f"{seed}.png", seed)
        cells = sperm.measure(image, masks)
        for name, first_row in ("normal", 0), ("tapered", 1):
            cells = sperm.classify_by_hand(cells, cells.index[first_row::2], name)
        sperm.save_results(sperm.Results.of(image, masks=masks, cells=cells), tmp_path / "data")
    return tmp_path / "data"


def test_the_five_layer_cnn_learns_two_classes_from_calls_by_hand(
    called, tmp_path, a_step_a_second
):
    settings = sperm.TrainingSettings(minutes=1, architecture="five-layer-cnn")
    model = sperm.train("morphology", called, tmp_path / "mine", settings)
    unseen = oval_and_slim_heads(tmp_path / "unseen.png", 9)
    cells = sperm.measure(*unseen, sperm.MorphologySettings(model=model.folder))
    assert "five" in model.card.architecture
    assert cells["head_class"].tolist() == ["normal", "tapered"] * 8
    assert cells.attrs["morphology"]["model"]["weights"] == "int8"


def test_a_training_that_could_not_be_exported_never_starts(masked, tmp_path, run, monkeypatch):
    monkeypatch.delattr(torch.export, "export")
    code, _, errors = run("train", "segmenter", masked, "-o", tmp_path / "mine", "--minutes", 0.01)
    assert code == 1 and "was not started" in errors and "'export'" in errors
    assert not any((tmp_path / "mine").iterdir())


def test_a_failed_export_is_repeated_without_training_anew(called, tmp_path, monkeypatch):
    folder, settings = tmp_path / "mine", sperm.TrainingSettings(minutes=0.01)

    def fill_the_disk(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fail_once_trained(step, share_done):
        if step == "Exporting":
            patch.setattr("openvino.save_model", fill_the_disk)

    with monkeypatch.context() as patch, pytest.raises(sperm.InputError, match=r"kept.*No space"):
        sperm.train("morphology", called, folder, settings, fail_once_trained)
    with pytest.raises(sperm.InputError, match="unfinished training"):
        open_model(None, folder)
    trained, steps = load_file(folder / "weights.safetensors"), []
    model = sperm.train("morphology", called, folder, settings, lambda step, _: steps.append(step))
    assert model.card.training_steps and not any("loss" in step for step in steps)
    torch.testing.assert_close(load_file(folder / "weights.safetensors"), trained, rtol=0, atol=0)
    assert load_network(model).weights == "int8"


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


def test_a_gpus_workers_get_the_examples_join_batches_and_never_repeat_each_other():
    examples = [np.arange(3, dtype=np.uint8), np.full((2, 1), 100.0)]

    def draw(rng):
        return {"images": examples[1] + rng.random((2, 1)), "small": examples[0]}

    with closing(batches_from_workers(draw, (0, 0), 3)) as stream:
        batches = list(islice(stream, 8))
    values = torch.cat([batch["images"] for batch in batches])
    assert values.shape == (48, 1) and len(values.unique()) == 48 and values.min() >= 100
    assert batches[-1]["small"].tolist() == [0, 1, 2] * 3
