import pytest

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff


@pytest.fixture(scope="session")
def smears():
    return [sperm.simulate_smear(n_cells=4, shape=(320, 320), seed=n).recording for n in range(3)]


@pytest.fixture
def inputs(tmp_path, smears, video):
    (folder := tmp_path / "in").mkdir()
    for number, image in enumerate(smears):
        write_ome_tiff(image, folder / f"smear{number}.tif")
    write_ome_tiff(video.recording, folder / "video.tif")
    return folder
