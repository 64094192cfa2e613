"""CZI, ND2, LIF and OME-Zarr files, scenes and z-stacks."""

import json
import struct
from dataclasses import replace

import cv2
import numpy as np
import pytest
import tifffile
import zarr

import napari_sperm as sperm
from napari_sperm.io.sources import source_image
from napari_sperm.io.tiff import write_ome_tiff

PIXELS = np.random.default_rng(0).integers(0, 4000, (2, 3, 2, 24, 32), np.uint16)  # scene, TCYX


def czi_tiles():
    return [
        (PIXELS[scene, t, c], {"X": 500 * scene, "C": c, "T": t, "S": scene}, t / 50 + c / 200)
        for scene, t, c in np.ndindex(PIXELS.shape[:3])
    ]


def write_lif(path):
    """The least that the format's readers take: an XML header, and a block for each series."""

    def text(string):
        return struct.pack("<BI", 0x2A, len(string)) + string.encode("utf-16-le")

    channels = "".join(
        '<ChannelDescription DataType="0" ChannelTag="0" Resolution="12" Min="0" Max="4095" '
        f'NameOfMeasuredQuantity="" Unit="" LUTName="{name}" IsLUTInverted="0" '
        f'BytesInc="{1536 * c}" BitInc="0"/>'
        for c, name in enumerate(("Gray", "Green"))
    )
    dimensions = "".join(
        f'<DimensionDescription DimID="{axis}" NumberOfElements="{n}" Origin="0" '
        f'Length="{(n - 1) * step}" Unit="{unit}" BytesInc="{stride}" BitInc="0"/>'
        for axis, n, step, unit, stride in (
            (1, 32, 0.25e-6, "m", 2),
            (2, 24, 0.25e-6, "m", 64),
            (4, 3, 0.02, "s", 3072),
        )
    )
    series = "".join(
        f'<Element Name="S{n}"><Data><Image><ImageDescription><Channels>{channels}</Channels>'
        f"<Dimensions>{dimensions}</Dimensions></ImageDescription></Image></Data>"
        f'<Memory Size="{PIXELS[n].nbytes}" MemoryBlockID="B{n}"/></Element>'
        for n in range(2)
    )
    header = text(
        f'<LMSDataContainerHeader Version="2"><Element Name="p"><Children>{series}</Children>'
        "</Element></LMSDataContainerHeader>"
    )
    data = struct.pack("<II", 0x70, len(header)) + header
    for n, pixels in enumerate(PIXELS):
        block = struct.pack("<BQ", 0x2A, pixels.nbytes) + text(f"B{n}")
        data += struct.pack("<II", 0x70, len(block)) + block + pixels.tobytes()
    path.write_bytes(data)


def write_zarr(path, zarr_format=3):
    root = zarr.open_group(path, mode="w", zarr_format=zarr_format)
    kinds = (
        ("t", "time", "millisecond"),
        ("c", "channel", None),
        *((a, "space", "micrometer") for a in "yx"),
    )
    level = {
        "path": "0",
        "coordinateTransformations": [{"type": "scale", "scale": [20, 1, 0.25, 0.25]}],
    }
    about = {
        "multiscales": [
            {"axes": [{"name": n, "type": t, "unit": u} for n, t, u in kinds], "datasets": [level]}
        ],
        "omero": {"channels": [{"label": "Gray"}, {"label": "Green"}]},
    }
    for number, pixels in enumerate(PIXELS):
        group = root.create_group(
            str(number), attributes={"ome": about} if zarr_format == 3 else about
        )
        group.create_array("0", data=pixels)


def write_ome(path):
    about = {"axes": "TCYX", "PhysicalSizeX": 0.25, "PhysicalSizeY": 0.25, "TimeIncrement": 0.02}
    with tifffile.TiffWriter(path, ome=True) as file:
        for pixels in PIXELS:
            file.write(pixels, metadata=about | {"Channel": {"Name": ["Gray", "Green"]}})


@pytest.fixture
def writers(write_czi):
    return {
        "a.CZI": lambda path: write_czi(path, czi_tiles(), 0.25, ("Gray", "Green")),
        "a.lif": write_lif,
        "a.ome.zarr": write_zarr,
        "old.zarr": lambda path: write_zarr(path, 2),
        "a.ome.tif": write_ome,
    }


@pytest.mark.parametrize("name", ["a.CZI", "a.lif", "a.ome.zarr", "old.zarr", "a.ome.tif"])
def test_scenes_come_with_their_pixels_channels_and_calibration(writers, tmp_path, name):
    writers[name](path := tmp_path / f"é {name}")
    image = sperm.read(path, scene=1)
    assert (image.sizes, image.n_scenes) == ({"T": 3, "C": 2, "Y": 24, "X": 32}, 2)
    np.testing.assert_array_equal(image.plane(2, 1), PIXELS[1, 2, 1])
    assert image.channels == ("Gray", "Green")
    assert image.calibration.pixel_size_um == pytest.approx(0.25)
    assert image.calibration.fps == pytest.approx(50)
    with pytest.raises(sperm.InputError, match="holds 2 scenes"):
        sperm.read(path).plane()
    with pytest.raises(sperm.InputError, match="scenes 0 to 1"):
        sperm.read(path, scene=2)


@pytest.mark.parametrize("name", ["a.CZI", "a.lif"])
def test_a_cut_file_is_refused(writers, tmp_path, name):
    writers[name](path := tmp_path / name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(sperm.InputError, match="cut short"):
        sperm.read(path, scene=1)


@pytest.mark.parametrize(
    ("name", "sizes", "size_um", "channel", "n_scenes"),
    [
        ("10T-4C-0Z.czi", {"T": 10, "C": 4, "Y": 32, "X": 32}, 0.620483, "DAPI", 1),
        ("0T-4C-0Z-7pos.czi", {"C": 4, "Y": 32, "X": 32}, 0.620483, "DAPI", 7),
        ("example-multichannel.nd2", {"C": 4, "Y": 256, "X": 256}, 0.323390, "TRITC BP", 1),
        ("example-timelapse.nd2", {"T": 53, "Y": 64, "X": 64}, 0.325, "GFP 488 nm", 1),
    ],
)
def test_real_files(run, data, tmp_path, name, sizes, size_um, channel, n_scenes):
    path = data / "formats" / name
    facts = json.loads(run("info", path, "--json")[1])
    assert (facts["sizes"], facts["channels"][-1], facts["scenes"]) == (sizes, channel, n_scenes)
    assert facts["pixel_size_um"] == pytest.approx(size_um, abs=1e-6)
    assert run("segment", path, "--last-frame", 0, "-o", tmp_path)[0] == 0
    assert len(list(tmp_path.iterdir())) == n_scenes
    (cut := tmp_path / name).write_bytes(path.read_bytes()[: path.stat().st_size // 3])
    assert "cut short" in run("info", cut)[2]


def test_the_sharpest_plane_is_analysed_unless_one_is_chosen(run, smear, tmp_path):
    noise = np.random.default_rng(0).normal(0, 4, (5, *smear.recording.pixels.shape))
    blurred = [
        cv2.GaussianBlur(smear.recording.pixels, (0, 0), 0.1 + 1.5 * abs(z - 3)) for z in range(5)
    ]
    pixels = np.clip(blurred + noise, 0, 255).astype(np.uint8)
    path = write_ome_tiff(replace(smear.recording, pixels=pixels, axes="ZYXS"), tmp_path / "z.tif")
    assert "Focal plane: 3" in run("measure", path, "-o", tmp_path / "a")[1]
    run("measure", path, "--z-plane", 1, "-o", tmp_path / "b")
    reopened = source_image(sperm.open_results(tmp_path / "b/z"), tmp_path)
    np.testing.assert_array_equal(reopened.plane(), pixels[1])
    assert "0 to 4" in run("measure", path, "--z-plane", 5, "-o", tmp_path)[2]
    assert "z-stack" in run("track", path, "-o", tmp_path)[2]
