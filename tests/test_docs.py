"""The manual's examples, run on simulated files of the names that they use."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tifffile
import xlsxwriter
from PIL import Image

import napari_sperm as sperm
from napari_sperm.cli.parser import build_parser
from napari_sperm.io.mot import write_mot
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.simulation.samples import sample_donor

ROOT = Path(__file__).parents[1]
PAGES = [
    page
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    if "```sh" in page.read_text("utf-8")
]
# These need a download or a cluster, or have their own test. Only their options are checked.
NOT_RUN = {"compare", "--scheduler", "demo"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def files(tmp_path_factory, video, tracks, smear, pair, write_video):
    folder = tmp_path_factory.mktemp("manual")
    for name in "recordings", "DATA/images", "DATA/labels":
        (folder / name).mkdir(parents=True)
    for name in "video.avi", "field1.avi", "recordings/a.avi":
        write_video(folder / name, video.recording.pixels[:50, :128, :160], "mjpeg")
    write_mot(tracks.points.assign(track_id=-1), folder / "detections.txt")
    sperm.write_tracks(tracks, folder / "spots.csv")
    for name in "smear", "smear.ome", "DATA/images/a", "DATA/images/b":
        write_ome_tiff(smear.recording, folder / f"{name}.tif")
    for name in "masks", "DATA/labels/a", "DATA/labels/b":
        tifffile.imwrite(folder / f"{name}.tif", smear.labels)
    for name in "pair", "pair.ome", "field1", "field2":
        write_ome_tiff(pair.recording, folder / f"{name}.tif")
    control = sperm.simulate_assay(n_cells=24, positive_share=0, shape=(512, 640), seed=2)
    for prefix, field in ("", pair), ("c-", control):
        for name, pixels in zip(("bright", "fitc"), field.recording.pixels, strict=True):
            tifffile.imwrite(folder / f"{prefix}{name}.tif", pixels)
    green, red = sperm.simulate_assay("acridine-orange", shape=(384, 384)).recording.pixels[-2:]
    colours = np.dstack([red, green, 0 * red])
    Image.fromarray((colours / colours.max() * 255).astype(np.uint8)).save(folder / "snapshot.jpg")
    for number in range(5):
        write_ome_tiff(sample_donor(number), folder / f"donor1-{number}.tif")
    write_ome_tiff(sample_donor(9).one_channel(0), folder / "unstained.tif")

    rng = np.random.default_rng(0)
    scores = ["p_normal", "other_score", "normal_forms", "siri", "progressive_pct", "manual_pct"]
    table = pd.DataFrame(rng.random((60, len(scores))), columns=scores)
    table = table.assign(normal=table.index % 2, fertile=table.index % 2, donor=table.index // 6)
    for name in "cells.csv", "samples.csv":
        table.to_csv(folder / name)
    (folder / "sheet.csv").write_text(*blocks(ROOT / "docs/batches.md", "csv"), "utf-8")
    with xlsxwriter.Workbook(folder / "sheet.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["File", "video.avi"])
    return folder


@pytest.fixture
def here(files, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(files, tmp_path / "here"))


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_the_commands_run(run, here, page):
    commands = re.findall(r"napari-sperm (.*)", "".join(blocks(page, "sh")))
    assert commands
    for command in commands:
        words = shlex.split(command, comments=True)
        words = [
            str(path)
            for word in words
            for path in (sorted(Path().glob(word)) if "*" in word else [word])
        ]
        build_parser().parse_args(words)
        if not NOT_RUN & set(words):
            code, _, errors = run(*words, *("--minutes", 0.001) * (words[0] == "train"))
            assert code == 0, f"{command}: {errors}"


def test_the_api_example_runs(here):
    names = {}
    exec(*blocks(ROOT / "docs/api.md", "python"), names)
    assert names["sample"].figures["total_million"].value > 0 and names["batch"].n_analysed == 1


def test_every_public_name_can_show_its_signature():
    """As consoles and magicgui do. It fails on an annotation that only a type checker imports."""
    for name in sperm.__all__:
        member = getattr(sperm, name)
        for part in vars(member).values() if inspect.isclass(member) else [member]:
            if inspect.isfunction(part):
                assert str(inspect.signature(part)).startswith("(")
