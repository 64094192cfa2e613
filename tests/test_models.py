import multiprocessing
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.special import expit
from skimage.measure import regionprops

import napari_sperm as sperm
from napari_sperm.models import torch_process
from napari_sperm.models.card import open_model
from napari_sperm.models.preprocess import normalise, to_batch, to_float
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.crops import aligned_crop
from napari_sperm.settings import Device


@pytest.mark.parametrize("kind", ["detector", "segmenter", "morphology"])
def test_int8_agrees_with_the_master_weights(kind, video, smear):
    picture = video.recording.pixels[0] if kind == "detector" else smear.recording.pixels
    batch = to_batch(normalise(to_float(picture)), 1 if kind == "detector" else 3, 32)
    if kind == "morphology":
        batch = np.stack([aligned_crop(picture, r) for r in regionprops(smear.labels)]).transpose(
            0, 3, 1, 2
        )
    outputs = [load_network(open_model(kind), d)(batch) for d in (Device.CPU, Device.TORCH_CPU)]
    if kind == "morphology":
        int8, master = (expit(output.mean(axis=(2, 3))[:, :2]) for output in outputs)
        assert np.abs(int8 - master).mean() < 0.03
    else:
        int8, master = (expit(output[0, 0]) for output in outputs)
        assert master.max() > 0.4
        assert np.abs(int8 - master)[np.maximum(int8, master) > 0.1].mean() < 0.05


def test_a_changed_or_wrong_model_is_refused(tmp_path):
    folder = shutil.copytree(open_model("detector").folder, tmp_path / "mine")
    with pytest.raises(sperm.InputError, match="needs a segmenter"):
        open_model("segmenter", folder)
    (folder / "int8.bin").write_bytes(b"0")
    with pytest.raises(sperm.InputError, match="does not match its card"):
        open_model("detector", folder)


def test_a_missing_gpu_is_named(smear):
    import torch

    missing = "cuda" if torch.mps.is_available() else "mps"
    with pytest.raises(sperm.InputError, match=f"No {missing} GPU"):
        sperm.segment(smear.recording, sperm.SegmentationSettings(device=missing))


def test_all_threads_share_one_torch_process_which_is_replaced_if_it_dies():
    network = load_network(open_model("morphology"), Device.TORCH_CPU)
    batch = np.zeros((1, 3, 96, 96), np.float32)
    expected, started = network(batch), multiprocessing.active_children()
    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(network, batch).result()
    assert set(multiprocessing.active_children()) <= set(started)
    torch_process._worker().submit(os._exit, 1)
    with pytest.raises(sperm.InputError, match="memory runs out"):
        network(batch)
    np.testing.assert_allclose(network(batch), expected, atol=1e-4)


def test_the_torch_process_keeps_its_models_when_it_grows():
    def grow():
        sys.ballast = b"x" * 400_000_000
        time.sleep(1.2)  # loky looks at a worker's memory once a second

    worker = torch_process._worker()
    first = worker.submit(os.getpid).result()
    worker.submit(grow).result()
    assert worker.submit(os.getpid).result() == first
    worker.submit(lambda: delattr(sys, "ballast")).result()
