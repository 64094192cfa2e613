"""One recording gives one result, however it was saved."""

from fractions import Fraction

import av
import numpy as np
import pandas as pd
import pytest
import tifffile
from PIL import Image

import napari_sperm as sperm

SHARES = ("progressive_pct", "non_progressive_pct", "immotile_pct")


def grey_as_colour(pixels, alpha=False):
    return np.stack([pixels] * 3 + [np.full_like(pixels, 255)] * alpha, axis=-1)


DEPTHS = {
    "12-bit": lambda pixels: pixels.astype(np.uint16) * 16,
    "16-bit": lambda pixels: pixels.astype(np.uint16) * 257,
    "float": lambda pixels: pixels.astype(np.float32) / 255,
    "rgb": grey_as_colour,
    "rgba": lambda pixels: grey_as_colour(pixels, alpha=True),
}


def motility_of(path, video, **options):
    known = video.recording.calibration
    options = {"fps": known.fps} | options
    return sperm.grade_motility(sperm.track(sperm.read(path, known.pixel_size_um, **options)))


def assert_same_tracks(motility, tracks):
    expected = sperm.grade_motility(tracks)
    assert [motility.totals[name] for name in SHARES] == [expected.totals[name] for name in SHARES]
    columns = ["track_id", "frame", "y_px", "x_px"]
    pd.testing.assert_frame_equal(motility.tracks.points[columns], tracks.points[columns], atol=0.2)


def assert_close(motility, tracks):
    expected = sperm.grade_motility(tracks).totals
    assert [motility.totals[n] for n in SHARES] == pytest.approx(
        [expected[n] for n in SHARES], abs=4
    )


@pytest.mark.parametrize("depth", DEPTHS)
def test_tracks_do_not_depend_on_the_pixel_type(video, tracks, tmp_path, depth):
    pixels = DEPTHS[depth](video.recording.pixels)
    photometric = "rgb" if pixels.ndim == 4 else "minisblack"
    tifffile.imwrite(path := tmp_path / "Échantillon n° 1.TIF", pixels, photometric=photometric)
    assert_same_tracks(motility_of(path, video), tracks)


def test_a_folder_of_frames_gives_the_same_tracks(video, tracks, tmp_path):
    for number, frame in enumerate(video.recording.pixels):
        Image.fromarray(frame).save(tmp_path / f"Frame {number}.PNG")
    assert_same_tracks(motility_of(tmp_path, video), tracks)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.MP4", "h264"), ("a.mov", "mpeg4"), ("a.Avi", "mjpeg"), ("a.wmv", "wmv2")],
)
def test_lossy_coding_moves_no_share_by_four_points(
    video, tracks, write_video, tmp_path, name, codec
):
    path = write_video(tmp_path / f"vidéo {name}", video.recording.pixels, codec)
    assert_close(motility_of(path, video, fps=None), tracks)


def test_dropped_frames_keep_their_times(video, tracks, tmp_path):
    with av.open(str(tmp_path / "a.mkv"), "w") as container:
        stream = container.add_stream("ffv1", 50)
        context = stream.codec_context
        context.height, context.width, context.pix_fmt = *video.recording.frame_shape, "gray"
        for number, pixels in enumerate(video.recording.pixels):
            if number % 5 != 3:
                frame = av.VideoFrame.from_ndarray(pixels, "gray")
                frame.pts, frame.time_base = number, Fraction(1, 50)
                container.mux(stream.encode(frame))
        container.mux(stream.encode())
    motility = motility_of(tmp_path / "a.mkv", video, fps=None)
    assert_close(motility, tracks)
    expected = sperm.grade_motility(tracks).totals["motile_means"]["vsl_um_s"]
    assert motility.totals["motile_means"]["vsl_um_s"] == pytest.approx(expected, rel=0.08)


@pytest.mark.parametrize("depth", DEPTHS)
def test_cells_do_not_depend_on_the_pixel_type(smear, tmp_path, depth):
    def cells_of(pixels):
        tifffile.imwrite(
            tmp_path / "a.tif", pixels, photometric="rgb" if pixels.ndim == 3 else None
        )
        image = sperm.read(tmp_path / "a.tif")
        return sperm.measure(image, sperm.segment(image))

    grey = smear.recording.pixels[..., 1]
    expected, found = cells_of(grey), cells_of(DEPTHS[depth](grey))
    assert len(expected) > 5 and list(found["head_class"]) == list(expected["head_class"])
    np.testing.assert_allclose(found["area_px2"], expected["area_px2"], rtol=0.01)
    np.testing.assert_allclose(found["p_normal"], expected["p_normal"], atol=0.03)
