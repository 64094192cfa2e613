import networkx
import numpy as np
import pandas as pd
import pytest

import napari_sperm as sperm

PLACES = ["track_id", "frame", "y_px", "x_px"]
CLEAN = "track_id,frame,y_px,x_px\n1,0,1.5,2.25\n1,1,2.5,3.25\n2,0,9.5,8.75\n"


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.geff"])
def test_tracks_come_back_as_they_were_written(tmp_path, tracks, name):
    sperm.write_tracks(tracks, tmp_path / name)
    back = sperm.read_tracks(tmp_path / name, 0.5, 50)
    pd.testing.assert_frame_equal(back.points[PLACES], tracks.points[PLACES], atol=2e-3)
    assert back.calibration.pixel_size_um == 0.5


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        "My tracks\n\n" + CLEAN.replace(",", "\t").upper() + "\t\t\t\n",
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8", newline="")
    assert sperm.read_tracks(tmp_path / "a.csv").points["x_px"].tolist() == [2.25, 3.25, 8.75]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("3.25", "n/a"), "line 3: x_px must be a number"),
        (CLEAN.replace("y_px", "row"), "no column y_px"),
        (CLEAN + "2,0,1,1\n", "two places"),
        ("1,-1,5,5,10,10\n", "Run `link`"),
    ],
)
def test_bad_tables_name_the_cause(tmp_path, text, cause):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(sperm.InputError, match=cause):
        sperm.read_tracks(tmp_path / "a.csv")


def test_mot_counts_from_one(tmp_path):
    (tmp_path / "a.txt").write_text("1,7,1,11,3,5\n")  # columns 0 to 2 and rows 10 to 14
    assert sperm.read_mot(tmp_path / "a.txt")[PLACES].iloc[0].tolist() == [7, 0, 12, 1]


def test_trackmates_spots_bring_their_own_units(tmp_path):
    lines = [
        "LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_T,FRAME",
        "Label,Spot ID,Track ID,X,Y,T,Frame",
        "Label,Spot ID,Track ID,X,Y,T,Frame",
        ",,,(micron),(micron),(sec),",
        "ID99,99,,5,5,0,0",
        *(f"ID{f},{f},0,{0.6 * f:.2f},10,{f / 50},{f}" for f in range(60, -1, -1)),
    ]
    (tmp_path / "spots.csv").write_text("\n".join(lines))
    for pixel_size_um in None, 0.25:
        table = sperm.grade_motility(sperm.read_tracks(tmp_path / "spots.csv", pixel_size_um)).table
        assert table["vsl_um_s"].tolist() == pytest.approx([30])


def test_frame_graphs_give_the_sperm_alone(tmp_path):
    for frame in range(3):
        graph, box = networkx.Graph(), {"width": 0.03, "height": 0.04, "frame_number": frame}
        graph.add_node("ck1", class_name="0", x_center=0.5 + 0.01 * frame, y_center=0.25, **box)
        graph.add_node("ck2", class_name="2", x_center=0.1, y_center=0.1, **box)
        networkx.write_graphml(graph, tmp_path / f"frame_graph_{frame}.graphml")
    points = sperm.read_tracks(tmp_path).points
    np.testing.assert_allclose(points[PLACES], [(1, f, 119.5, 319.5 + 6.4 * f) for f in range(3)])
