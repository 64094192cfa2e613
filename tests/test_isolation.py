"""What a fresh process loads and whom it calls. The libraries behave better under pytest and CI."""

import os
import subprocess
import sys

GUARD = """
import os, sys

def refuse(event, arguments):
    is_local = event == "socket.connect" and isinstance(arguments[1], (str, bytes))
    calls = ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto")
    if event in calls and not is_local:
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, arguments, file=log)
        raise OSError("no network in this test")

sys.addaudithook(refuse)
"""


def python(tmp_path, code):
    """Run code with every network call of it, and of its children, logged and blocked."""
    (tmp_path / "sitecustomize.py").write_text(GUARD)
    (log := tmp_path / "network.log").write_text("")
    quieting = ("CI", "PYTEST", "YOLO", "OPENVINO", "ULTRALYTICS", "HF_")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(quieting)}
    environment |= {"PYTHONPATH": str(tmp_path), "NETWORK_LOG": str(log), "HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, cwd=tmp_path, capture_output=True, text=True
    )
    return done, log.read_text()


def test_the_guard_sees_a_call(tmp_path):
    done, calls = python(tmp_path, "import socket; socket.getaddrinfo('localhost', 80)")
    assert done.returncode and "getaddrinfo" in calls


def test_the_demo_and_torch_make_no_network_call(tmp_path):
    code = """
import napari_sperm as sperm
from napari_sperm.cli.main import main
assert main(["demo", "-o", "out"]) == 0
sperm.track(sperm.simulate_video(n_frames=3).recording, sperm.TrackingSettings(device="torch-cpu"))
"""
    done, calls = python(tmp_path, code)
    assert (done.returncode, calls) == (0, ""), done.stderr
    assert "simulated" in done.stdout and "predicted" in done.stdout
    written = {path.name for path in tmp_path.glob("out/*/*")}
    assert {
        "tracks.csv",
        "motility.csv",
        "labels.tif",
        "parts.tif",
        "cells.csv",
        "card.json",
    } <= written


def test_analysis_loads_neither_napari_nor_qt_nor_torch(tmp_path):
    code = """
import importlib, pkgutil, sys
import napari_sperm as sperm

def loaded(*names):
    return [name for name in names if name in sys.modules]

importlib.import_module("napari_sperm.cli.main")
assert not loaded("pandas", "openvino", "torch")
sperm.grade_motility(sperm.track(sperm.simulate_video(n_frames=3).recording))
smear = sperm.simulate_smear(shape=(256, 256)).recording
sperm.measure(smear, sperm.segment(smear))
assert not loaded("torch", "ultralytics")
for module in pkgutil.walk_packages(sperm.__path__, "napari_sperm."):
    if not module.name.startswith(("napari_sperm.gui", "napari_sperm.__main__")):
        importlib.import_module(module.name)
assert not loaded("napari", "magicgui", "qtpy", "PyQt6", "PySide6")
"""
    done, _ = python(tmp_path, code)
    assert done.returncode == 0, done.stderr
