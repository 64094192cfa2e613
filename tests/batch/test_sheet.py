import pytest
import xlsxwriter

import napari_sperm as sperm
from napari_sperm.batch.sheet import read_sheet

CLEAN = """sample,file,replicate,pixel_size_um,volume_ml,dilution
007,a/x.avi,1,0.495,2.5,2
007,y.avi,2,0.495,2.5,2
"""


def read(path, text=None):
    if text is not None:
        path.write_text(text, "utf-8", newline="")
    return read_sheet(path, sperm.AnalysisSettings())[0]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMy study;;\r\n\r\nSample;File;Replicate;Pixel size (µm);Volume (mL);Dilution\r\n"
        "007;a\\x.avi;1;0,495;2,5;2\r\n;;;;;\r\n007;y.avi;2;0,495;;\r\n",
        "File name\tSample ID\treplicate\tpixel size\tvolume\tdilution\tnotes\n"
        " a/x.avi \t007\t1\t0.495\t2.5\t2\tfine, really\ny.avi\t007\t2\t0.495\tNA\t2\n",
    ],
)
def test_sheets_as_people_save_them(tmp_path, text):
    entries = read(tmp_path / "a.csv", text)
    assert entries == read(tmp_path / "clean.csv", CLEAN)
    assert (entries[1].sample.code, entries[1].settings.grading.dilution) == ("007", 2)


def test_a_workbook_reads_like_its_csv(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("About").write(0, 0, "A study")
        sheet = book.add_worksheet()
        sheet.write(0, 1, "A title")
        sheet.write_row(2, 1, CLEAN.split()[0].split(","))
        sheet.write_row(3, 1, ["007", "a/x.avi", 1, 0.495, 2.5, 2])
        sheet.write_row(4, 1, ["007", "y.avi", 2, 0.495])
    assert read(tmp_path / "a.xlsx") == read(tmp_path / "clean.csv", CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sample,volume\nA,2\n", "no column named file"),
        ("sample,file\nA,a.avi\n,b.avi\n", "line 3, names no sample"),
        ("sample,file\nA,a.avi\nB,./a.avi\n", "lines 2 and 3"),
        ("sample,file,volume\nA,a.avi,2\nA,b.avi,3\n", "only one volume_ml"),
        ("file,pixel size\na.avi,half\n", "line 2: pixel_size_um must be a number"),
        ("file,pixel size\na.avi,-1\n", "line 2: pixel_size_um cannot be"),
        ("file,group\na.avi,Control\nb.avi,control\n", "Spell them alike"),
        ("file,analysis\na.tif,dna\n", "needs its assay"),
        ("file,profile\na.tif,lost\n", "no profile lost"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(sperm.InputError, match=cause):
        read(tmp_path / "a.csv", text)


def test_a_sheet_is_never_replaced_by_the_batchs_table(tmp_path):
    (tmp_path / "samples.csv").write_text(CLEAN)
    with pytest.raises(sperm.InputError, match="another folder"):
        sperm.run_batch(tmp_path / "samples.csv", tmp_path)
