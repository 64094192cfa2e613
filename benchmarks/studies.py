"""The rate and memory of batches, and the time to reopen and to read tables."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import tifffile
from common import report, run_parts
from timing import OURS, SCRATCH, process, seconds

import napari_sperm as sperm


def _folder(name: str, paths: list[Path]) -> Path:
    (folder := SCRATCH / name).mkdir()
    for number, path in enumerate(paths):
        shutil.copy(path, folder / f"{number}{path.suffix}")
    return folder


def _compare(kind: str, command: str, paths: list[Path], size_um: float) -> None:
    """A batch also writes a report for each file."""
    options = ("--pixel-size", size_um, "-o")
    single_s = np.mean(
        [process(*OURS, command, p, *options, SCRATCH / "one")[0] for p in paths[:6]]
    )
    few, many = _folder(f"few-{kind}", paths[:12]), _folder(kind, paths)
    few_gb = process(*OURS, "batch", few, *options, few / "out")[1]
    batch_s, batch_gb = process(*OURS, "batch", many, *options, many / "out")
    report(
        f"a batch of {len(paths)} {kind}",
        single_s=single_s,
        batch_s_a_file=batch_s / len(paths),
        rate=single_s * len(paths) / batch_s,
        gb_for_12=few_gb,
        gb=batch_gb,
        second_run_s=process(*OURS, "batch", many, *options, many / "out")[0],
    )


def stills(data: Path) -> None:
    _compare("stills", "measure", sorted((data / "sperm-parsing/images").iterdir())[:100], 0.05)


def videos(data: Path) -> None:
    _compare("videos", "track", [data / "visem/clips/22.mp4"] * 100, 0.495)


def scaling(data: Path) -> None:
    """Time and memory at the usual size, and at ten and a hundred times that."""
    tile = sperm.read(sorted((data / "sperm-parsing/images").iterdir())[0]).pixels
    boxes = pd.read_csv(data / "visem/clips/11.txt", header=None)
    for factor in 1, 10, 100:
        image, table = SCRATCH / "field.tif", SCRATCH / "tracks.txt"
        tifffile.imwrite(image, np.tile(tile, (min(factor, 10), max(1, factor // 10), 1)))
        laps = (
            boxes + np.eye(boxes.shape[1], dtype=int)[:2].T @ (1470 * n, 1000 * n)
            for n in range(min(factor, 70))
        )
        pd.concat(laps).to_csv(table, header=False, index=False)
        for name, *command in (
            (f"{factor} fields as one image", "measure", image),
            (
                f"{min(factor, 70) * len(boxes)} rows",
                "motility",
                table,
                "--pixel-size",
                0.5,
                "--fps",
                49,
            ),
        ):
            time_s, peak_gb = process(*OURS, *command, "-o", SCRATCH)
            report(f"{command[0]}, {name}", seconds=time_s, peak_gb=peak_gb)


def reopening(data: Path) -> None:
    process(*OURS, "track", data / "visem/clips/11.mp4", "--pixel-size", 0.495, "-o", SCRATCH)
    report(
        "open_results, 30 s of video", seconds=seconds(lambda: sperm.open_results(SCRATCH / "11"))
    )


if __name__ == "__main__":
    run_parts(__doc__, stills, videos, scaling, reopening)
