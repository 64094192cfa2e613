import numpy as np
import pytest
import tifffile
import zarr

import napari_sperm as sperm
from napari_sperm.limits import MAX_TABLE_BYTES, MAX_TABLE_ROWS


def test_a_huge_picture_is_refused_unread(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.zeros((16, 16), np.uint8), metadata=None)
    with tifffile.TiffFile(tmp_path / "a.tif", mode="r+b") as file:
        for tag in "ImageWidth", "ImageLength":
            file.pages.first.tags[tag].overwrite(60_000)
    with pytest.raises(sperm.InputError, match="500 megapixels"):
        sperm.read(tmp_path / "a.tif")


def test_an_endless_stack_is_refused_unread(tmp_path):
    about = {"multiscales": [{"axes": list("tyx"), "datasets": [{"path": "0"}]}]}
    group = zarr.open_group(tmp_path / "a.zarr", mode="w", attributes=about)
    group.create_array("0", shape=(10**12, 8, 8), chunks=(1, 8, 8), dtype="u1")
    with pytest.raises(sperm.InputError, match="1,000,000"):
        sperm.read(tmp_path / "a.zarr")


def test_a_huge_table_is_refused_unparsed(tmp_path):
    (path := tmp_path / "a.csv").write_text("1,1,1,1,1,1\n" * (MAX_TABLE_ROWS + 1))
    with pytest.raises(sperm.InputError, match="5,000,000 rows"):
        sperm.read_tracks(path)
    with path.open("wb") as file:
        file.truncate(MAX_TABLE_BYTES + 1)
    with pytest.raises(sperm.InputError, match="1 GB"):
        sperm.read_tracks(path)
    path.unlink()


def test_masks_with_too_many_objects_are_refused():
    labels = np.arange(500 * 500).reshape(500, 500)
    with pytest.raises(sperm.InputError, match="200,000"):
        sperm.measure(sperm.Recording(labels.astype(np.uint8), "YX"), labels)
