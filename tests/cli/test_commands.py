import json

import numpy as np
import pandas as pd
import pytest
import tifffile
from PIL import Image

import napari_sperm as sperm
from napari_sperm.evaluation.tracking import identity_f1
from napari_sperm.io.tiff import write_ome_tiff


def summary(folder):
    return json.loads((folder / "summary.json").read_text("utf-8"))


def test_track_link_and_motility_agree(tmp_path, video, write_video, run):
    path = write_video(tmp_path / "v.mp4", video.recording.pixels, crf="17")
    options = ("--pixel-size", 0.5, "-o", tmp_path)
    assert run("track", path, "--movie", "--export", "mot", *options)[0] == 0
    tracked = summary(tmp_path / "v")
    assert tracked["calibration"]["fps_source"] == "the video's playback rate"
    assert tracked["motility"]["c_from_d_by"] == "tail activity"
    assert sperm.read(tmp_path / "v/overlay.mp4").n_frames == 75
    assert {"grade", "vcl_um_s", "alh_um", "bcf_hz"} <= set(
        pd.read_csv(tmp_path / "v/motility.csv")
    )

    assert run("motility", tmp_path / "v/tracks.csv", "-o", tmp_path)[0] == 0
    assert (
        summary(tmp_path / "tracks")["motility"]["immotile_pct"]
        == tracked["motility"]["immotile_pct"]
    )
    boxes = pd.read_csv(tmp_path / "v/tracks-mot.txt", header=None)
    boxes[1] = -1
    boxes.to_csv(tmp_path / "boxes.txt", header=False, index=False)
    assert run("link", tmp_path / "boxes.txt", "--fps", 50, *options)[0] == 0
    linked, first = (sperm.read_tracks(tmp_path / name).points for name in ("boxes", "v"))
    assert identity_f1(linked, first) > 0.98

    assert run("segment", path, "--last-frame", 1, *options)[0] == 0
    assert {"motility", "segmentation"} <= summary(tmp_path / "v").keys()
    assert summary(tmp_path / "v")["segmentation"]["track_ids_below"]


def test_no_cells_and_no_calibration_succeed_and_say_so(tmp_path, write_video, smear, run):
    noise = np.random.default_rng(0).normal(120, 4, (20, 240, 320)).astype(np.uint8)
    code, out, err = run(
        "track", write_video(tmp_path / "empty.avi", noise, "mjpeg"), "-o", tmp_path
    )
    assert (code, err) == (0, "") and "No cells" in out and "--pixel-size" in out
    assert summary(tmp_path / "empty")["motility"]["n_cells"] == 0
    assert run("motility", tmp_path / "empty", "-o", tmp_path / "again")[0] == 0

    Image.fromarray(smear.recording.pixels).save(tmp_path / "smear.png")
    Image.fromarray(noise[0]).save(tmp_path / "blank.png")
    code, out, err = run("measure", tmp_path / "smear.png", tmp_path / "blank.png", "-o", tmp_path)
    cells = pd.read_csv(tmp_path / "smear/cells.csv")
    assert (code, err) == (0, "") and "--pixel-size" in out and "No heads" in out
    assert cells["area_um2"].isna().all() and cells["p_normal"].notna().all()
    assert sperm.open_results(tmp_path / "blank").cells.empty


def test_a_bad_file_is_named_in_one_line_and_the_rest_go_on(tmp_path, smear, run):
    good = write_ome_tiff(smear.recording, tmp_path / "good.tif")
    (tmp_path / "cut.tif").write_bytes(good.read_bytes()[:5000])
    code, _, err = run("segment", tmp_path / "cut.tif", good, "-o", tmp_path)
    assert code == 1 and err.count("\n") == 1 and "cut.tif is cut short" in err
    assert tifffile.imread(tmp_path / "good/parts.tif").shape == smear.labels.shape


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("measure", "--pixel-size", "0"), "above zero"),
        (("measure", "--head-threshold", "2"), "head_threshold"),
        (("measure", "--axes", "TYXC"), "do not fit"),
        (("measure", "--model", "."), "not a model folder"),
        (("dna", "--assay", "tunel"), "needs a green fluorescence channel"),
        (("dna", "--predict"), "train dna"),
        (("track",), "single picture"),
    ],
)
def test_bad_options_name_the_cause(tmp_path, smear, run, options, cause):
    path = write_ome_tiff(smear.recording, tmp_path / "a.tif")
    code, _, err = run(options[0], path, *options[1:], "-o", tmp_path / "out")
    assert code == 1 and cause in err and not (tmp_path / "out").exists()


def test_given_masks_and_criteria_are_used(tmp_path, smear, run):
    tifffile.imwrite(tmp_path / "masks.tif", smear.labels * 7)
    path = write_ome_tiff(smear.recording, tmp_path / "a.tif")
    run(
        "measure",
        path,
        "--labels",
        tmp_path / "masks.tif",
        "--criteria",
        "ratio-1.5-to-2",
        "-o",
        tmp_path,
    )
    assert (
        pd.read_csv(tmp_path / "a/cells.csv")["label"].tolist()
        == np.unique(smear.labels * 7)[1:].tolist()
    )
    assert summary(tmp_path / "a")["morphology"]["settings"]["max_ellipticity"] == 2


def test_dna_with_separate_files_and_a_control(tmp_path, pair, run):
    control = sperm.simulate_assay(n_cells=24, shape=(512, 640), positive_share=0, seed=2)
    for name, field in ("a", pair), ("control", control):
        for suffix, channel in zip(("", "-2"), field.recording.pixels, strict=True):
            tifffile.imwrite(tmp_path / f"{name}{suffix}.tif", channel)
    files = [tmp_path / f"{name}.tif" for name in ("a", "a-2", "control", "control-2")]
    assert (
        run("dna", files[0], "--pair", files[1], "--negative-control", *files[2:], "-o", tmp_path)[
            0
        ]
        == 0
    )
    dna = summary(tmp_path / "a")["dna"]
    assert (
        dna["positive_pct"] == pytest.approx(30, abs=8)
        and "control" in dna["scoring"]["threshold_source"]
    )


def test_info(tmp_path, pair, run):
    facts = json.loads(run("info", write_ome_tiff(pair.recording, tmp_path / "a.tif"), "--json")[1])
    expected = {
        "sizes": {"C": 2, "Y": 512, "X": 640},
        "pixel_size_um": 0.15,
        "fps": None,
        "channels": ["Brightfield", "TUNEL"],
    }
    assert {key: facts[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("words", "meant"),
    [(["trak"], "track"), (["train", "segmentor", "data", "-o", "out"], "segmenter")],
)
def test_a_slip_of_the_pen_gets_a_suggestion(run, capsys, words, meant):
    with pytest.raises(SystemExit):
        run(*words)
    assert f"maybe you meant '{meant}'?" in capsys.readouterr().err
