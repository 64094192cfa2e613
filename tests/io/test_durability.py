"""Saved work outlives kills, a full disk, moves and new releases."""

import multiprocessing
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm
from napari_sperm.io.results import FORMAT_VERSION
from napari_sperm.io.saving import Receipt
from napari_sperm.io.tiff import write_ome_tiff

EXAMPLES = Path(__file__).parent / "saved"


def state(number):
    """Results whose every file tells which save it came from."""
    labels = np.zeros((40, 40), np.int32)
    labels[5:20, 5:20] = number
    points = pd.DataFrame({"track_id": number, "frame": range(5), "y_px": 1.0, "x_px": 1.0})
    motility = sperm.grade_motility(sperm.Tracks(points))
    return sperm.Results(None, sperm.Calibration(), None, motility, sperm.Segmentation(labels))


def number_in(folder):
    saved = sperm.open_results(folder)
    assert not saved.masks.is_corrected and not saved.motility.tracks.edits  # as the hashes agree
    (number,) = {int(saved.masks.labels.max()), *saved.motility.table["track_id"]}
    return number


def save_forever(states, folder, n_saved):
    while True:
        results = states[(n_saved.value + 1) % len(states)]
        sperm.save_results(results, folder.parent, updating=Receipt.of(results, folder))
        n_saved.value += 1


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_fifty_kills_lose_nothing_that_was_saved(tmp_path):
    # In a process of its own, as forking one that runs Qt's and OpenVINO's threads may hang.
    subprocess.run([sys.executable, __file__, tmp_path], check=True, timeout=300)


def kill_fifty_times(tmp_path):
    states, rng = [state(number + 1) for number in range(7)], np.random.default_rng(0)
    context, folder = multiprocessing.get_context("fork"), sperm.save_results(states[0], tmp_path)
    n_saved, n_interrupted = context.RawValue("i", 0), 0
    for _ in range(50):
        before = n_saved.value
        (process := context.Process(target=save_forever, args=(states, folder, n_saved))).start()
        while n_saved.value == before and process.is_alive():
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.04))
        process.kill()
        process.join()
        n_interrupted += any(folder.glob(".sav*"))
        assert (number_in(folder) - 1 - n_saved.value) % 7 in (0, 1)
        n_saved.value = number_in(folder) - 1
    assert n_interrupted > 10 and [path.name for path in tmp_path.iterdir()] == [folder.name]


def test_the_image_is_found_when_the_results_move_alone_or_beside_it(smear, tmp_path):
    image = sperm.read(write_ome_tiff(smear.recording, tmp_path / "a.tif"))
    folder = sperm.save_results(
        sperm.Results.of(image, masks=sperm.Segmentation(smear.labels)), tmp_path / "out"
    )
    (elsewhere := tmp_path / "far/away/here").mkdir(parents=True)
    folder = Path(shutil.move(folder, elsewhere))
    assert sperm.open_results(folder).source == image.source.resolve()
    shutil.move(image.source, elsewhere)
    assert sperm.open_results(folder).source == (elsewhere / "a.tif").resolve()


def test_every_format_version_has_an_example():
    assert {path.name for path in EXAMPLES.iterdir()} == {
        f"format-{n + 1}" for n in range(FORMAT_VERSION)
    }


def test_format_1_opens_whole(tmp_path):
    folder = shutil.copytree(EXAMPLES / "format-1", tmp_path / "moved")
    video, pair = (sperm.open_results(folder / name) for name in ("video", "pair"))
    assert video.source == (folder / "video.mp4").resolve() and video.sample.volume_ml == 2.5
    assert len(video.motility.tracks.edits) == 1 and video.motility.table["regraded"].sum() == 1
    stored = pd.read_csv(folder / "video/motility.csv")
    assert list(video.motility.table["grade"]) == list(stored["grade"])
    assert pair.masks.is_corrected and pair.masks.parts.max() == 5
    assert set(pair.cells["label"]) == set(np.unique(pair.masks.labels)) - {0}
    assert (pair.cells["manual_class"][0], pair.cells["manual_dna"][1]) == ("tapered", "positive")
    assert pair.cells.attrs["dna"]["threshold"] == 40
    row = sperm.write_study(folder).samples.iloc[0]
    assert (row["sample"], row["n_files"]) == ("Ünï 1", 2) and row["tunel_positive_pct"] > 0


if __name__ == "__main__":
    kill_fifty_times(Path(sys.argv[1]))
