import json
import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import tifffile
from PIL import Image
from python_calamine import CalamineWorkbook

import napari_sperm as sperm
from napari_sperm.io.saving import Receipt
from napari_sperm.io.tiff import write_ome_tiff


def samples(output):
    return pd.read_csv(output / "samples.csv", index_col="sample")


def summary(folder):
    return json.loads((folder / "summary.json").read_bytes())


def test_a_folder_gives_what_the_commands_give_and_names_a_bad_file(run, inputs, tmp_path):
    (inputs / "broken.avi").write_bytes(b"not a video")
    code, out, errors = run("batch", inputs, "-o", output := inputs / "out")
    assert code == 1 and "broken.avi" in errors and "4 analysed" in out
    run("track", inputs / "video.tif", "-o", tmp_path)
    run("measure", inputs / "smear1.tif", "-o", tmp_path)
    for name in "video/motility.csv", "smear1/cells.csv":
        assert (output / name).read_bytes() == (tmp_path / name).read_bytes()
    assert list(samples(output).index) == ["smear0", "smear1", "smear2", "video"]
    progressive = summary(output / "video")["motility"]["progressive_pct"]
    assert samples(output)["progressive_pct"]["video"] == pytest.approx(progressive, abs=0.02)
    assert (output / "reports/video.pdf").read_bytes().startswith(b"%PDF")
    assert "broken.avi" in (output / "study.html").read_text("utf-8")
    assert "0 analysed, 4 already done, 1 failed" in run("batch", inputs, "-o", output)[1]


def test_changed_inputs_and_settings_are_redone_and_nothing_is_lost(inputs, tmp_path):
    sperm.run_batch(inputs, output := tmp_path / "out")
    old_cells = (output / "smear0/cells.csv").read_bytes()
    shutil.copy(inputs / "smear1.tif", inputs / "smear0.tif")
    assert sperm.run_batch(inputs, output).n_analysed == 1
    assert (output / "smear0/cells.csv").read_bytes() == (output / "smear1/cells.csv").read_bytes()
    assert (output / "superseded/1-smear0/cells.csv").read_bytes() == old_cells
    slower = sperm.AnalysisSettings(grading=sperm.MotilitySettings(progressive_um_s=20))
    assert sperm.run_batch(inputs, output, slower).n_analysed == 1
    assert summary(output / "video")["motility"]["settings"]["progressive_um_s"] == 20
    (output / "smear2/cells.csv").unlink()
    assert sperm.run_batch(inputs, output, slower).n_analysed == 1
    assert len(samples(output)) == 4 and (output / "smear2/cells.csv").exists()


def test_corrections_outlive_new_settings_and_reach_the_tables(inputs, tmp_path):
    sperm.run_batch(inputs, output := tmp_path / "out")
    video, smear = (sperm.open_results(output / name) for name in ("video", "smear0"))
    tracks = sperm.regrade_tracks(video.motility.tracks, video.motility.table["track_id"], "d")
    for name, old, new in (
        ("video", video, {"motility": sperm.grade_motility(tracks)}),
        (
            "smear0",
            smear,
            {"cells": sperm.classify_by_hand(smear.cells, smear.cells.index, "tapered")},
        ),
    ):
        sperm.save_results(replace(old, **new), output, updating=Receipt.of(old, output / name))
    labels = tifffile.imread(output / "smear1/labels.tif")
    tifffile.imwrite(output / "smear1/labels.tif", labels * (labels != 1))
    edited = (output / "smear1/labels.tif").read_bytes()

    sperm.run_batch(inputs, output, sperm.AnalysisSettings(pixel_size_um=0.3))
    assert samples(output)["immotile_pct"]["video"] == 100
    assert summary(output / "video")["calibration"]["pixel_size_um"] == 0.3
    assert samples(output)["normal_pct"]["smear0"] == 0
    assert (output / "smear1/labels.tif").read_bytes() == edited
    assert 1 not in set(pd.read_csv(output / "smear1-2/cells.csv")["label"])
    assert (
        sperm.run_batch(inputs, output, sperm.AnalysisSettings(pixel_size_um=0.3)).n_analysed == 0
    )


def test_subfolders_are_samples_or_videos_and_stems_may_repeat(smears, video, tmp_path):
    for name in "in/anna", "in/berta", "in/frames":
        (tmp_path / name).mkdir(parents=True)
    for name, image in ("anna/1", 0), ("anna/2", 1), ("berta/1", 0):
        write_ome_tiff(smears[image], tmp_path / f"in/{name}.tif")
    for number, frame in enumerate(video.recording.pixels[:30]):
        Image.fromarray(frame).save(tmp_path / f"in/frames/{number}.png")
    for n_analysed in 4, 0:
        batch = sperm.run_batch(tmp_path / "in", tmp_path / "out")
        assert batch.n_analysed == n_analysed
        assert dict(samples(tmp_path / "out")["n_files"]) == {"anna": 2, "berta": 1, "frames": 1}
    assert (tmp_path / "out/frames/tracks.csv").exists()


def test_users_text_stays_text(inputs, tmp_path):
    codes = ['=HYPERLINK("x")', "<script>alert(1)</script>#panic()", "{=1+1}"]
    sheet = pd.DataFrame(
        {
            "sample": codes,
            "file": [f"smear{n}.tif" for n in range(3)],
            "group": ["@a", "<i>", "<i>"],
        }
    )
    sheet.to_csv(inputs / "sheet.csv", index=False)
    study = sperm.run_batch(inputs / "sheet.csv", output := tmp_path / "out").study
    assert samples(output).index[0] == "'" + codes[0]
    book = CalamineWorkbook.from_path(output / "study.xlsx")
    rows = book.get_sheet_by_name("samples", load_merged_cells=False).to_python()
    assert [row[0] for row in rows[1:]] == codes
    for page in *study.reports.values(), output / "study.html":
        text = page.read_text("utf-8")
        assert "<script" not in text and "<i>" not in text and page.is_relative_to(output)
        assert 'src="' not in text.replace('src="data:', "")
    assert "&lt;script&gt;" in study.reports[codes[1]].read_text("utf-8")


def test_stained_fields_share_the_controls_threshold(tmp_path):
    for seed, (name, share) in enumerate((("a", 0.3), ("b", 0.3), ("control", 0))):
        field = sperm.simulate_assay(
            n_cells=20, positive_share=share, shape=(448, 448), seed=seed, microscope_seed=0
        )
        write_ome_tiff(field.recording, tmp_path / f"{name}.tif")
    rows = (
        "sample,file,assay,control\nS,a.tif,TUNEL,\nS,b.tif,TUNEL,\n,control.tif,TUNEL,negative\n"
    )
    (tmp_path / "sheet.csv").write_text(rows)
    study = sperm.run_batch(tmp_path / "sheet.csv", output := tmp_path / "out").study
    first, second = (summary(output / name)["dna"]["scoring"] for name in "ab")
    assert first["threshold"] == second["threshold"] and "control" in first["threshold_source"]
    assert 10 < samples(output)["tunel_positive_pct"]["S"] < 50
    assert "No real slide of this assay" in study.reports["S"].read_text("utf-8")
    (tmp_path / "control.tif").write_bytes(b"")
    failures = sperm.run_batch(tmp_path / "sheet.csv", output).study.failures
    assert len(failures) == 3 and "control.tif failed" in failures[0].cause


def test_a_report_counts_an_image_once_and_keeps_a_users_own_table(run, inputs, tmp_path):
    image, details = sperm.read(inputs / "smear0.tif"), sperm.SampleDetails(code="S")
    masks = sperm.segment(image)
    results = sperm.Results.of(
        image, masks=masks, cells=sperm.measure(image, masks), sample=details
    )
    corrected = replace(
        results, cells=sperm.classify_by_hand(results.cells, results.cells.index, "tapered")
    )
    for one in corrected, results:
        sperm.save_results(one, output := tmp_path / "out")
    (output / "samples.csv").write_text("mine")
    assert run("report", output)[0] == 0
    row = samples(output).loc["S"]
    assert (row["n_files"], row["normal_pct"]) == (1, 0) and "smear0-2 is left out" in row[
        "warnings"
    ]
    assert (output / "superseded/1-samples.csv").read_text() == "mine"


def test_cancelling_keeps_what_was_finished(inputs, tmp_path):
    def progress(step, share_done):
        if "(3 of 4" in step:
            raise sperm.Cancelled

    with pytest.raises(sperm.Cancelled):
        sperm.run_batch(inputs, tmp_path / "out", progress=progress)
    assert sperm.run_batch(inputs, tmp_path / "out").n_skipped == 2


def test_a_plain_stack_is_time_only_when_a_frame_rate_says_so(video, tmp_path):
    tifffile.imwrite(tmp_path / "stack.tif", np.asarray(video.recording.pixels[:20]))
    (failure,) = sperm.run_batch(tmp_path, tmp_path / "out").study.failures
    assert "--axes" in failure.cause
    sperm.run_batch(tmp_path, tmp_path / "out", sperm.AnalysisSettings(fps=50))
    assert (tmp_path / "out/stack/tracks.csv").exists() and not (
        tmp_path / "out/failures.csv"
    ).exists()


def test_what_was_entered_in_the_viewer_outlives_reruns(video, tmp_path):
    (tmp_path / "in/S1/day 1").mkdir(parents=True)
    write_ome_tiff(video.recording, tmp_path / "in/S1/day 1/v.tif")
    sperm.run_batch(tmp_path / "in", output := tmp_path / "out")
    old = sperm.open_results(output / "v")
    calibration = old.calibration.with_values(0.4, None)
    motility = sperm.grade_motility(old.motility.tracks.recalibrated(calibration))
    new = replace(
        old, calibration=calibration, motility=motility, sample=old.sample.changed(volume_ml=2)
    )
    sperm.save_results(new, output, updating=Receipt.of(old, output / "v"))
    for depth_um in None, 10, 20:
        grading = sperm.MotilitySettings(chamber_depth_um=depth_um)
        sperm.run_batch(tmp_path / "in", output, sperm.AnalysisSettings(grading=grading))
        assert samples(output)["volume_ml"]["S1"] == 2
        assert summary(output / "v")["calibration"]["pixel_size_um"] == 0.4


def test_results_of_other_inputs_are_named(inputs, tmp_path):
    sperm.run_batch(inputs, tmp_path / "out")
    (inputs / "smear1.tif").unlink()
    batch = sperm.run_batch(inputs, tmp_path / "out")
    assert len(batch.study.samples) == 3 and "(smear1)" in batch.warnings[0]
