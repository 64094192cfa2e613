import os
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import PIL.Image
import pytest

import napari_sperm as sperm

DATA = Path(os.environ.get("NAPARI_SPERM_DATA", Path(__file__).parents[2] / "shared" / "data"))
HAS_DISPLAY = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
pytest_plugins = ["pytestqt.plugin"] if HAS_DISPLAY else []

# torch loads triton when it first trains, and triton's LLVM crashes if Mesa's is there before it,
# as it is once a napari window has been open. The product trains in another process.
if HAS_DISPLAY and find_spec("triton"):
    import_module("triton")


def pytest_report_header():
    return [
        f"widget tests: {'on' if HAS_DISPLAY else 'off, as there is no display'}",
        f"real-data tests: {'on' if DATA.is_dir() else 'off; set NAPARI_SPERM_DATA'}",
    ]


def pytest_collection_modifyitems(items):
    for item in items:
        if not HAS_DISPLAY and "qtbot" in item.fixturenames:
            item.add_marker(pytest.mark.skip(reason="widget tests need a display"))


@pytest.fixture(autouse=True)
def unpatched_pillow(monkeypatch):
    """Put back the function that ultralytics replaces when a test first imports it."""
    monkeypatch.setattr(PIL.Image, "open", PIL.Image.open)


@pytest.fixture
def a_step_a_second(monkeypatch):
    """Training goes by the clock. With this one, a minute is 60 steps on any computer."""
    clock = SimpleNamespace(monotonic=count().__next__)
    monkeypatch.setattr("napari_sperm.training.loop.time", clock)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep profiles and recovery copies out of the user's own folder."""
    monkeypatch.setenv("NAPARI_SPERM_HOME", str(folder := tmp_path_factory.mktemp("home")))
    return folder


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("the public data sets are not here")
    return DATA


@pytest.fixture(scope="session")
def video():
    return sperm.simulate_video(cells_by_grade=(5, 4, 4, 5), n_frames=75, shape=(288, 384), seed=4)


@pytest.fixture(scope="session")
def tracks(video):
    return sperm.track(video.recording)


@pytest.fixture(scope="session")
def smear():
    return sperm.simulate_smear(n_cells=9, shape=(512, 640), touching_share=0, seed=5)


@pytest.fixture(scope="session")
def pair():
    return sperm.simulate_assay(n_cells=24, shape=(512, 640), shift_yx_px=(5, -9), seed=2)


@pytest.fixture
def run(capsys):
    """Run the command line. Return its exit code, its output and its errors."""
    from napari_sperm.cli.main import main

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def write_video():
    import av

    def write_video(path, frames, codec="h264", fps=50, title=None, **options):
        with av.open(str(path), "w") as container:
            stream = container.add_stream(codec, fps, options)
            context = stream.codec_context
            context.height, context.width = frames.shape[1:3]
            context.pix_fmt = {"mjpeg": "yuvj420p", "ffv1": "gray"}.get(codec, "yuv420p")
            if codec != "h264":
                context.bit_rate = 8_000_000
            if title:
                container.metadata["title"] = title
            for frame in frames:
                container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "gray")))
            container.mux(stream.encode())
        return path

    return write_video
