import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import tifffile

import napari_sperm as sperm
from napari_sperm.io import transaction, writing
from napari_sperm.io.tiff import write_ome_tiff


@pytest.fixture
def results(tmp_path, smear):
    image = sperm.read(write_ome_tiff(smear.recording, tmp_path / "a.tif"))
    masks = sperm.Segmentation(smear.labels, smear.parts)
    return sperm.Results.of(image, masks=masks, cells=sperm.measure(image, masks))


def test_results_reopen_whole_after_a_move_and_without_their_source(tmp_path, results, tracks):
    motility = sperm.grade_motility(sperm.regrade_tracks(tracks, [1], "c"))
    sperm.save_results(results, tmp_path / "out")
    sperm.save_results(
        replace(results, masks=None, cells=None, motility=motility), tmp_path / "out"
    )
    moved = shutil.copytree(tmp_path, tmp_path.with_name(f"{tmp_path.name}-moved"))
    back = sperm.open_results(moved / "out/a")
    assert back.source == moved / "a.tif" and back.motility.tracks.edits == ("graded 1 as c",)
    assert back.motility.progressive_pct == motility.progressive_pct
    np.testing.assert_array_equal(back.masks.parts, results.masks.parts)
    pd.testing.assert_frame_equal(back.cells, results.cells, rtol=1e-6)
    for folder in moved, tmp_path:
        (folder / "a.tif").unlink()
    assert sperm.open_results(moved / "out/a").source is None


def test_nothing_replaces_corrections_or_another_input(tmp_path, results):
    def save(results):
        return sperm.save_results(results, tmp_path / "out").name

    assert save(results) == save(results) == "a"
    called = replace(results, cells=sperm.classify_by_hand(results.cells, [0], "tapered"))
    assert (save(called), save(results)) == ("a", "a-2")
    tifffile.imwrite(tmp_path / "out/a-2/labels.tif", np.zeros_like(results.masks.labels))
    assert save(results) == "a-3"
    (other := tmp_path / "a.png").write_bytes(b"other")
    assert save(replace(results, source=other)) == "a-4"


def test_a_full_disk_leaves_the_last_good_state(tmp_path, results, monkeypatch):
    folder = sperm.save_results(results, tmp_path / "out")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}

    def fail(cells):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing, "summarise_morphology", fail)
    with pytest.raises(OSError, match="No space"):
        sperm.save_results(
            replace(results, masks=sperm.Segmentation(results.masks.labels * 2)), tmp_path / "out"
        )
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_a_save_that_was_killed_after_its_commit_is_finished_on_opening(
    tmp_path, results, monkeypatch
):
    sperm.save_results(results, tmp_path / "out")
    with monkeypatch.context() as killed:
        killed.setattr(transaction, "finish_transaction", lambda folder: None)
        folder = sperm.save_results(replace(results, cells=None), tmp_path / "out")
    assert sperm.open_results(folder).cells is None and not (folder / "cells.csv").exists()


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "summary.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(sperm.InputError, match="newer"):
        sperm.open_results(tmp_path)
