"""A model's int8 graph is held to its float weights' answer, and gives way to them if it errs."""

import multiprocessing
import shutil

import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm
from napari_sperm.hashing import file_sha256
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.models import runtime
from napari_sperm.models.card import KNOWN_ANSWER_FILE, open_model
from napari_sperm.models.known_answer import MAX_ERROR, KnownAnswer
from napari_sperm.models.runtime import load_network
from napari_sperm.settings import Device

pytestmark = pytest.mark.filterwarnings("ignore:The int8 form")


def copy_of(kind, folder, has_answer=True, miscomputes=False):
    """Without an answer, the folder is as the first release wrote it."""
    model = open_model(None, shutil.copytree(open_model(kind).folder, folder / kind))
    if not has_answer:
        (model.folder / KNOWN_ANSWER_FILE).unlink()
        del model.card.sha256[KNOWN_ANSWER_FILE]
    if miscomputes:
        import openvino

        graph = openvino.Core().read_model(open_model(kind).folder / "int8.xml")
        for node in graph.get_ops():
            if node.get_type_name() == "Constant" and node.get_element_type() == openvino.Type.i8:
                shifted = openvino.op.Constant(np.roll(node.get_data(), 1, axis=0))
                node.output(0).replace(shifted.output(0))
        openvino.save_model(graph, model.folder / "int8.xml", compress_to_fp16=False)
        model.card.sha256 |= {n: file_sha256(model.folder / n) for n in ("int8.xml", "int8.bin")}
    model.card.save(model.folder)
    return model.folder


@pytest.mark.parametrize("kind", ["detector", "segmenter", "morphology"])
def test_a_shipped_answer_is_the_float_weights_and_int8_is_well_inside_the_limit(kind):
    model = open_model(kind)
    answer = KnownAnswer.load(model.folder / KNOWN_ANSWER_FILE)
    int8, master = load_network(model), load_network(model, Device.TORCH_CPU)
    assert (int8.weights, master.weights) == ("int8", "float")
    assert answer.error_of(master(answer.batch)) < 0.001
    assert answer.error_of(int8(answer.batch)) < MAX_ERROR / 2


def refuse(output):
    raise RuntimeError("no such kernel")


@pytest.mark.parametrize(
    "fault",
    [
        lambda output: np.broadcast_to(output.mean(axis=(0, 2, 3), keepdims=True), output.shape),
        lambda output: output[::-1],
        lambda output: output * np.nan,
        refuse,
    ],
    ids=["ignores its input", "mixes up pictures", "gives no numbers", "does not run"],
)
def test_each_kind_of_fault_is_caught(tmp_path, monkeypatch, fault):
    model = open_model(None, copy_of("morphology", tmp_path))
    answer = KnownAnswer.load(model.folder / KNOWN_ANSWER_FILE)
    monkeypatch.setattr(runtime, "_compile", lambda *_: lambda batch: fault(answer.output))
    with pytest.warns(RuntimeWarning, match="float weights are used"):
        network = load_network(model)
    assert network.weights == "float" and answer.error_of(network(answer.batch)) < 0.001


def test_wrong_int8_graphs_give_the_float_weights_cells_and_the_report_says_so(
    tmp_path, smear, run
):
    path = write_ome_tiff(smear.recording, tmp_path / "smear.tif")
    wrong = [copy_of(kind, tmp_path, miscomputes=True) for kind in ("segmenter", "morphology")]
    assert (
        run("measure", path, "--model", wrong[0], "--model", wrong[1], "-o", tmp_path / "a")[0] == 0
    )
    assert run("measure", path, "--device", "torch-cpu", "-o", tmp_path / "b")[0] == 0
    cells, expected = (pd.read_csv(tmp_path / name / "smear/cells.csv") for name in "ab")
    assert len(cells) == 9
    pd.testing.assert_frame_equal(cells, expected)
    assert run("report", tmp_path / "a")[0] == 0
    pages = "".join(page.read_text("utf-8") for page in (tmp_path / "a").rglob("*.html"))
    assert pages.count(", float weights") == 2


def test_a_wrong_int8_detector_gives_the_float_weights_tracks(tmp_path, video):
    wrong = copy_of("detector", tmp_path, miscomputes=True)
    found, expected = (
        sperm.track(video.recording, sperm.TrackingSettings(last_frame=30, **chosen))
        for chosen in ({"model": wrong}, {"device": "torch-cpu"})
    )
    assert found.record["model"]["weights"] == "float" and len(found.points) > 300
    pd.testing.assert_frame_equal(found.points, expected.points)


def test_a_released_folder_with_no_answer_is_checked_too_and_left_as_it_is(tmp_path, monkeypatch):
    good = copy_of("morphology", tmp_path / "a", has_answer=False)
    files = {path: path.read_bytes() for path in good.iterdir()}
    assert load_network(open_model(None, good)).weights == "int8"
    assert {path: path.read_bytes() for path in good.iterdir()} == files
    # The same float weights again: their answer was kept, so torch is not needed for it.
    monkeypatch.setattr(runtime, "run_float_weights", lambda *_: pytest.fail("torch was started"))
    wrong = copy_of("morphology", tmp_path / "b", has_answer=False, miscomputes=True)
    assert load_network(open_model(None, wrong)).weights == "float"


def test_a_changed_answer_is_refused(tmp_path):
    folder = copy_of("morphology", tmp_path)
    (folder / KNOWN_ANSWER_FILE).write_bytes(b"0")
    with pytest.raises(sperm.InputError, match="does not match its card"):
        open_model(None, folder)


def test_float_weights_run_in_a_daemon_as_dasks_workers_are():
    model = open_model("morphology")
    answer = KnownAnswer.load(model.folder / KNOWN_ANSWER_FILE)
    with multiprocessing.get_context("spawn").Pool(1) as daemons:
        output = daemons.apply(load_network(model, Device.TORCH_CPU), (answer.batch,))
    assert answer.error_of(output) < 0.001
