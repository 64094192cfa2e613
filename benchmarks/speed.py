"""Time and peak memory, beside the peers. The tracking peer is read from DATA/../peer.

Set ONEDNN_MAX_CPU_ISA=AVX2 to measure as on a processor without bf16 or VNNI.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
import tifffile
from common import report, run_parts
from timing import OURS, SCRATCH, looped, process, seconds

import napari_sperm as sperm
from napari_sperm.models.card import KNOWN_ANSWER_FILE, ModelKind, open_model
from napari_sperm.models.known_answer import KnownAnswer
from napari_sperm.models.runtime import load_network

PEERS = (sys.executable, Path(__file__).with_name("peers.py"))


def race(name: str, ours: tuple, peer: tuple) -> None:
    runs = np.array([(*process(*ours), *process(*peer)) for _ in range(3)])
    ours_s, ours_gb, peer_s, peer_gb = np.median(runs, axis=0)
    ratio = np.median(runs[:, 2] / runs[:, 0])
    report(
        name,
        ratio=ratio,
        ours_s=ours_s,
        first_run_s=runs[0, 0],
        peer_s=peer_s,
        ours_gb=ours_gb,
        peer_gb=peer_gb,
    )


def track(data: Path) -> None:
    clip, weights = data / "visem/clips/30.mp4", data.parent / "peer/yolov8n_int8_openvino_model"
    ours = (*OURS, "track", clip, "--pixel-size", 0.495, "-o", SCRATCH)
    race("track, 30 s of video", ours, (*PEERS, "track", weights, clip, SCRATCH / "peer.csv"))


def segment(data: Path) -> None:
    images, graph = sorted((data / "sperm-parsing/images").iterdir())[::8], SCRATCH / "peer.xml"
    process(*PEERS, "export_unet", graph)
    ours = (*OURS, "segment", *images, "-o", SCRATCH)
    race(f"segment, {len(images)} fields", ours, (*PEERS, "segment", graph, SCRATCH, *images))


def measure(data: Path) -> None:
    """A mosaic of real heads, 90 px long."""
    from napari_sperm.segmentation.masks import label_regions

    tiles = []
    for path in sorted((data / "sperm-parsing/images").iterdir())[:40]:
        image = sperm.read(path)
        labels = sperm.read_masks(data / f"sperm-parsing/labels/{path.stem}.json", image).labels
        for region in label_regions(labels)[1]:
            box = tuple(slice(round(c) - 80, round(c) + 80) for c in region.centroid)
            if labels[box].shape == (160, 160):
                tiles.append(np.dstack([image.pixels[box], labels[box] == region.label]))
    mosaic = np.vstack(
        [np.hstack([tiles[(40 * y + x) % len(tiles)] for x in range(40)]) for y in range(25)]
    )
    labels = mosaic[..., 3] * np.kron(
        np.arange(1, 1001, dtype=np.int32).reshape(25, 40), np.ones((160, 160), np.int32)
    )
    image = sperm.Recording(np.ascontiguousarray(mosaic[..., :3]), "YXS")
    runs = np.array(
        [
            (
                seconds(lambda: sperm.measure(image, labels)),
                float(subprocess.check_output([*PEERS, "classify", "1000"])),
            )
            for _ in range(3)
        ]
    )
    ours_s, peer_s = np.median(runs, axis=0)
    report(
        "measure, 1,000 cells",
        ratio=np.median(runs[:, 1] / runs[:, 0]),
        ours_s=ours_s,
        peer_s=peer_s,
    )


def dna(data: Path) -> None:
    from napari_sperm.io.tiff import write_ome_tiff

    field = sperm.simulate_assay(n_cells=200, shape=(2048, 2048), shift_yx_px=(9, -14))
    path = write_ome_tiff(field.recording, SCRATCH / "pair.tif")
    runs = [
        [process(*OURS, command, path, "-o", SCRATCH)[0] for command in ("measure", "dna")]
        for _ in range(3)
    ]
    measure_s, dna_s = np.median(runs, axis=0)
    report(
        "2048 × 2048 simulated pair", measure_s=measure_s, dna_s=dna_s, added=dna_s / measure_s - 1
    )


def long_video(data: Path) -> None:
    time_s, peak_gb = process(
        *OURS,
        "track",
        looped(data / "visem/clips/11.mp4", 10),
        "--pixel-size",
        0.495,
        "-o",
        SCRATCH,
    )
    report("track, 5 minutes of video", seconds=time_s, peak_gb=peak_gb)


def large_image(data: Path) -> None:
    tile = sperm.read(sorted((data / "sperm-parsing/images").iterdir())[0]).pixels
    pixels = np.pad(tile, ((0, 20_000 - 1024), (0, 20_000 - 1280), (0, 0)), "symmetric")
    tifffile.imwrite(SCRATCH / "large.tif", pixels)
    del pixels
    time_s, peak_gb = process(*OURS, "measure", SCRATCH / "large.tif", "-o", SCRATCH)
    report("measure, 20,000 × 20,000 px", seconds=time_s, peak_gb=peak_gb)


def known_answers(data: Path) -> None:
    """How near int8 comes to each answer, and what falling back to the float weights costs."""
    for kind in ModelKind.DETECTOR, ModelKind.SEGMENTER, ModelKind.MORPHOLOGY:
        model = open_model(kind)
        answer, network = KnownAnswer.load(model.folder / KNOWN_ANSWER_FILE), load_network(model)
        report(kind, weights=network.weights, error=answer.error_of(network(answer.batch)))
    images = sorted((data / "sperm-parsing/images").iterdir())[::8]
    jobs = {
        "track, 30 s of video": ("track", data / "visem/clips/30.mp4", "--pixel-size", 0.495),
        f"measure, {len(images)} fields": ("measure", *images),
    }
    for name, job in jobs.items():
        commands = [(*OURS, *job, "-o", SCRATCH, "--device", d) for d in ("cpu", "torch-cpu")]
        runs = [[process(*command)[0] for command in commands] for _ in range(3)]
        int8_s, float_s = np.median(runs, axis=0)
        report(name, int8_s=int8_s, float_s=float_s)


if __name__ == "__main__":
    run_parts(__doc__, track, segment, measure, dna, long_video, large_image, known_answers)
