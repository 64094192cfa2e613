"""What is particular to CZI. test_microscopes.py has what it shares with the other formats."""

import numpy as np
import pytest
from czifile import CziSubBlockSegmentData

import napari_sperm as sperm

PLANES = np.random.default_rng(0).integers(1, 4000, (6, 24, 32), np.uint16)


def frames(times_s, **place):
    return [(PLANES[t], {"T": t, **place}, time_s) for t, time_s in enumerate(times_s)]


@pytest.mark.parametrize(
    ("times_s", "stated", "fps"),
    [
        (np.arange(6) / 40, {"interval_s": 0.01}, 40),
        (np.arange(6) / 40, {"listed_times_s": np.arange(6) / 25}, 40),
        ([None] * 6, {"listed_times_s": 7 + np.arange(6) / 25, "interval_s": 0.01}, 25),
        ([0] * 6, {"interval_s": 0.01}, 100),
        ([0, 0.1, None, 0.3, 0.4, 0.5], {}, None),
        ([None] * 6, {}, None),
    ],
)
def test_the_planes_times_go_before_what_the_file_states(write_czi, tmp_path, times_s, stated, fps):
    video = sperm.read(write_czi(tmp_path / "a.czi", frames(times_s), **stated))
    assert video.calibration.fps == pytest.approx(fps) and video.frame_times_s is None


def test_each_scene_has_its_own_times_and_a_pause_is_kept(write_czi, tmp_path):
    paused_s = np.array([0, 0.02, 0.04, 0.2, 0.22, 0.24])
    path = write_czi(tmp_path / "a.czi", frames(np.arange(6) / 10, S=3) + frames(9 + paused_s, S=7))
    steady, paused = (sperm.read(path, scene=scene) for scene in (0, 1))
    assert (steady.calibration.fps, paused.calibration.fps) == pytest.approx((10, 50))
    np.testing.assert_allclose(paused.frame_times_s, paused_s)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_colour_is_rgb(write_czi, tmp_path, dtype):
    pixels = PLANES[:3].transpose(1, 2, 0).astype(dtype)
    image = sperm.read(write_czi(tmp_path / "a.czi", [(pixels, {}, None)]))
    np.testing.assert_array_equal(image.plane(), pixels, strict=True)
    assert image.axes == "YXS" and image.calibration.pixel_size_um is None


def test_a_mosaics_tiles_lie_in_place_in_every_channel(write_czi, tmp_path):
    tiles = [
        (PLANES[0], {"X": -50, "Y": 9, "C": 0, "M": 0}, None),
        (PLANES[1], {"X": -20, "Y": 9, "C": 0, "M": 1}, None),
        (PLANES[2], {"X": -20, "Y": 9, "C": 1, "M": 1}, None),
    ]
    image = sperm.read(write_czi(tmp_path / "a.czi", tiles))
    np.testing.assert_array_equal(image.plane(0, 0), np.hstack([PLANES[0, :, :30], PLANES[1]]))
    np.testing.assert_array_equal(image.plane(0, 1), np.pad(PLANES[2], ((0, 0), (30, 0))))


def test_depth_comes_before_channels_as_in_saved_results(write_czi, tmp_path):
    """The second channel was taken in the middle plane alone, and the planes count from 4."""
    tiles = [(PLANES[z], {"Z": 4 + z, "C": 0}, None) for z in range(3)]
    path = write_czi(tmp_path / "a.czi", [*tiles, (PLANES[5], {"Z": 5, "C": 1}, None)])
    assert sperm.read(path).axes == "ZCYX"
    middle, top = (sperm.read(path, axes="ZCYX", z_plane=z) for z in (1, 2))
    np.testing.assert_array_equal(middle.plane(0, 1), PLANES[5])
    np.testing.assert_array_equal(top.plane(0, 0), PLANES[2])
    assert not top.plane(0, 1).any()


def test_planes_are_decoded_only_when_asked_for(write_czi, tmp_path, monkeypatch):
    decoded, decode = set(), CziSubBlockSegmentData.data

    def counting(self, **options):
        decoded.add(self.directory_entry.start[0])
        return decode(self, **options)

    monkeypatch.setattr(CziSubBlockSegmentData, "data", counting)
    video = sperm.read(write_czi(tmp_path / "a.czi", frames(np.arange(6) / 50)))
    np.testing.assert_array_equal(video.plane(2), PLANES[2])
    assert decoded == {2, 5}


def test_a_file_is_refused_wherever_it_is_cut(write_czi, tmp_path):
    whole = write_czi(tmp_path / "a.czi", frames([None] * 6)[::-1]).read_bytes()
    for length in range(0, len(whole) - 32, 211):
        (cut := tmp_path / f"{length}.czi").write_bytes(whole[:length])
        with pytest.raises(sperm.InputError, match="cut short"):
            sperm.read(cut)


def test_a_real_files_rate_is_that_of_its_planes(data):
    """Its first and tenth frames are stamped 20.1420196 s and 29.1988244 s past the minute."""
    video = sperm.read(data / "formats/10T-4C-0Z.czi")
    assert video.calibration.fps == pytest.approx(9 / 9.0568048)
    assert video.emission_nm == (668, 603, 517, 465)
