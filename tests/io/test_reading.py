import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

import napari_sperm as sperm
from napari_sperm.models.preprocess import to_grey

CONTAINERS = [
    ("a.mp4", "h264"),
    ("a.MOV", "h264"),
    ("b.avi", "h264"),
    ("a.avi", "mpeg4"),
    ("é é.avi", "mjpeg"),
    ("a.wmv", "wmv2"),
]


@pytest.fixture(scope="module")
def frames():
    """Each frame's brightness gives its number."""
    texture = np.random.default_rng(0).integers(0, 20, (64, 80))
    return np.array([np.roll(texture, i, 1) + 20 + 5 * i for i in range(40)], np.uint8)


@pytest.mark.parametrize(("name", "codec"), CONTAINERS)
def test_a_seek_gives_the_same_frame_as_reading_on(tmp_path, write_video, frames, name, codec):
    video = sperm.read(write_video(tmp_path / name, frames, codec, g="8"))
    assert (video.n_frames, video.frame_shape) == (40, (64, 80))
    assert video.calibration.fps == pytest.approx(50) and "playback" in video.calibration.fps_source
    in_order = [video.plane(frame) for frame in range(40)]
    np.testing.assert_allclose(
        [to_grey(p).mean() for p in in_order], frames.mean(axis=(1, 2)), atol=2.4
    )
    for frame in 33, 2, 17, 39, 0, 16, 16:
        np.testing.assert_array_equal(video.plane(frame), in_order[frame])


@pytest.mark.parametrize(("name", "codec"), [*CONTAINERS, ("a.mkv", "h264")])
def test_a_cut_video_is_refused(tmp_path, write_video, frames, name, codec):
    path = write_video(tmp_path / name, frames, codec)
    path.write_bytes(path.read_bytes()[: int(0.7 * path.stat().st_size)])
    with pytest.raises(sperm.InputError, match="cut short"):
        sperm.read(path)


def test_a_title_in_another_encoding_does_no_harm(tmp_path, write_video, frames):
    path = write_video(tmp_path / "a.avi", frames, "mjpeg", title="ProbeXX")
    path.write_bytes(path.read_bytes().replace(b"ProbeXX", b"Probe\xb5\xe9"))
    assert sperm.read(path).n_frames == 40


@pytest.mark.parametrize("options", [{}, {"imagej": True}, {"ome": True}, {"compression": "zlib"}])
def test_a_cut_tiff_is_refused(tmp_path, frames, options):
    tifffile.imwrite(path := tmp_path / "a.tif", frames, **options)
    path.write_bytes(path.read_bytes()[: int(0.6 * path.stat().st_size)])
    with pytest.raises(sperm.InputError, match="cut short"):
        sperm.read(path)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_pictures_open_whole_or_not_at_all_and_dpi_is_no_calibration(tmp_path, frames, suffix):
    Image.fromarray(frames[0]).save(path := tmp_path / f"a.{suffix}", dpi=(300, 300))
    picture = sperm.read(path)
    assert picture.axes == "YX" and picture.calibration.pixel_size_um is None
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(sperm.InputError, match="cut short"):
        sperm.read(path)


def test_sixteen_bit_colour_keeps_its_depth(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 4096, (8, 9, 3), np.uint16)
    cv2.imwrite(str(tmp_path / "a.png"), pixels[..., ::-1])
    np.testing.assert_array_equal(sperm.read(tmp_path / "a.png").plane(), pixels)


def test_imagej_gives_its_interval_and_not_its_playback_rate(tmp_path, frames):
    metadata = {"axes": "TYX", "finterval": 0.02, "fps": 7, "unit": "um"}
    tifffile.imwrite(tmp_path / "a.tif", frames, imagej=True, resolution=(4, 4), metadata=metadata)
    stack = sperm.read(tmp_path / "a.tif")
    assert (stack.axes, stack.calibration.fps, stack.calibration.pixel_size_um) == ("TYX", 50, 0.25)
    np.testing.assert_array_equal(stack.plane(7), frames[7])
    assert sperm.read(tmp_path / "a.tif", fps=100).calibration.fps == 100


def test_ome_wavelengths_propose_roles(tmp_path, frames):
    channels = {"Name": ["Ch1", "Ch2"], "EmissionWavelength": [525, 460]}
    tifffile.imwrite(
        tmp_path / "a.tif", frames[:2], ome=True, metadata={"axes": "CYX", "Channel": channels}
    )
    assert sperm.read(tmp_path / "a.tif").channel_roles == ("green", "counterstain")


def test_a_plain_stacks_axis_is_asked_about(tmp_path, frames):
    tifffile.imwrite(tmp_path / "a.tif", frames)
    with pytest.raises(sperm.InputError, match="--axes"):
        sperm.read(tmp_path / "a.tif").plane()
    np.testing.assert_array_equal(sperm.read(tmp_path / "a.tif", axes="tyx").plane(3), frames[3])


def test_a_folders_frames_are_in_numeric_order_and_none_may_be_missing(tmp_path, frames):
    for number, frame in enumerate(frames[:12]):
        Image.fromarray(frame).save(tmp_path / f"field3_t{number + 1}.png")
    np.testing.assert_array_equal(sperm.read(tmp_path).pixels, frames[:12])
    (tmp_path / "field3_t5.png").unlink()
    with pytest.raises(sperm.InputError, match=r"missing between field3_t4"):
        sperm.read(tmp_path)


@pytest.mark.parametrize(
    ("name", "sizes", "pixel_size_um", "fps"),
    [
        ("test_imagej_with_time.tiff", {"T": 4, "C": 2, "Y": 72, "X": 70}, 0.0775225, 0.2),
        ("test_ome_with_time.tiff", {"T": 4, "C": 2, "Y": 72, "X": 70}, 0.0775225, 0.2),
        ("cells3d2ch_legacy.tiff", {"C": 2, "Z": 60, "Y": 66, "X": 85}, None, None),
    ],
)
def test_real_microscope_files(data, name, sizes, pixel_size_um, fps):
    image = sperm.read(data / "formats" / name)
    assert image.sizes == sizes
    calibration = image.calibration.pixel_size_um, image.calibration.fps
    assert calibration == (pytest.approx((pixel_size_um, fps), rel=1e-3) if fps else (None, None))
    pixels = tifffile.imread(data / "formats" / name)
    expected = pixels.take(1, image.axes.index("C"))
    expected = expected[image.focal_plane] if "Z" in sizes else expected
    np.testing.assert_array_equal(image.one_channel(1).pixels, expected)
