"""Clocks for functions and whole processes, and inputs of any size."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av

OURS = (sys.executable, "-m", "napari_sperm")
# A child's peak starts at its parent's, so a small process goes between.
_METER = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
_SCRATCH = tempfile.TemporaryDirectory()
SCRATCH = Path(_SCRATCH.name)


def process(*command: object) -> tuple[float, float]:
    """Return a whole process's seconds, and its peak memory in GB (on Linux)."""
    started_s = time.perf_counter()
    peak_kb = subprocess.check_output([sys.executable, "-c", _METER, *map(str, command)])
    return time.perf_counter() - started_s, int(peak_kb) / 1e6


def seconds(work) -> float:
    started_s = time.perf_counter()
    work()
    return time.perf_counter() - started_s


def looped(clip: Path, n_laps: int) -> Path:
    """Repeat a video without coding it again."""
    path = SCRATCH / f"{clip.stem}-{n_laps}.mp4"
    with av.open(clip) as source, av.open(path, "w") as copy:
        stream = copy.add_stream_from_template(source.streams.video[0])
        packets = [packet for packet in source.demux(video=0) if packet.size]
        length = len(packets) * packets[0].duration
        for lap in range(n_laps):
            for packet in packets:
                again = av.Packet(bytes(packet))
                again.pts, again.dts = packet.pts + lap * length, packet.dts + lap * length
                again.stream, again.time_base, again.is_keyframe = (
                    stream,
                    packet.time_base,
                    packet.is_keyframe,
                )
                copy.mux(again)
    return path
