import json
from dataclasses import replace

import pytest

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff


def test_a_profile_serves_the_command_line_and_options_outrank_it(run, video, tmp_path):
    path = write_ome_tiff(
        replace(video.recording, calibration=sperm.Calibration()), tmp_path / "v.tif"
    )
    assert run("profile", "Nikon 20x", "--pixel-size", 0.5, "--channel", "brightfield=BF")[0] == 0
    assert run("profile", "Nikon 20x", "--fps", 50, "--chamber-depth-um", 20)[0] == 0
    assert run("profile")[1] == "Nikon 20x\n"
    assert run("track", path, "--profile", "Nikon 20x", "--fps", 40, "-o", tmp_path)[0] == 0
    summary = json.loads((tmp_path / "v/summary.json").read_bytes())
    assert list(summary["calibration"].values()) == [
        0.5,
        "the profile Nikon 20x",
        40,
        "entered by the user",
    ]
    assert summary["motility"]["concentration_million_ml"] > 0


def test_a_profile_names_the_channels(run, pair, tmp_path):
    path = write_ome_tiff(
        replace(pair.recording, channels=("one", "two", "three")[: pair.recording.sizes["C"]]),
        tmp_path / "p.tif",
    )
    assert "Say which channel" in run("segment", path, "-o", tmp_path)[2]
    sperm.save_profile(sperm.Profile(name="scope", channels={"brightfield": "one"}))
    assert run("segment", path, "--profile", "scope", "-o", tmp_path)[0] == 0


def test_a_file_from_other_optics_is_refused(run, smear, tmp_path):
    path = write_ome_tiff(smear.recording, tmp_path / "s.tif")
    sperm.save_profile(sperm.Profile(name="10x", pixel_size_um=0.9))
    code, _, errors = run("measure", path, "--profile", "10x", "-o", tmp_path)
    assert code == 1 and "the profile 10x has 0.9" in errors


def test_bad_names_and_lines_are_refused(home):
    with pytest.raises(sperm.InputError, match="suit a file"):
        sperm.save_profile(sperm.Profile(name="../up"))
    assert not list(home.rglob("*.json"))
    assert sperm.pixel_size_from_line((0, 0), (120, 160), 100) == 0.5
    with pytest.raises(sperm.InputError, match="Span more"):
        sperm.pixel_size_from_line((0, 0), (3, 4), 10)
