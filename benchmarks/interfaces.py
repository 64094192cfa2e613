"""Each feature through the API, the command line and the panel. It needs a display.

A stall is the longest time for which the window did not answer, painting aside: without a graphics
card, painting alone can take longer. The API and the panel are timed with their models loaded.
"""

import os
import time
from pathlib import Path

import napari
import numpy as np
import tifffile
from common import report, run_parts
from qtpy.QtCore import QEventLoop, QTimer
from timing import OURS, SCRATCH, looped, process, seconds

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff

os.environ["NAPARI_SPERM_HOME"] = str(SCRATCH / "home")


class Window:
    def __init__(self) -> None:
        self.viewer = napari.Viewer()
        self.viewer.window._qt_viewer.canvas.native.setUpdatesEnabled(False)
        self.open_s = seconds(self._add_panel)
        self.steps = {kind.title: step for kind, step in self.panel.steps.items()}
        self.steps["Save"].output.value = SCRATCH / "saved"

    def _add_panel(self) -> None:
        self.panel = self.viewer.window.add_plugin_dock_widget("napari-sperm", "Sperm analysis")[1]

    def open(self, path: Path, size_um: float | None = None) -> None:
        self.viewer.layers.clear()
        self.viewer.open(path, plugin="napari-sperm")
        self.panel.workspace.set_options(self.panel.workspace.field, pixel_size_um=size_um)
        self.timed(int)

    def timed(self, action) -> tuple[float, float]:
        """Return the seconds until every job is done, and the longest stall."""
        loop, timer, beats_s = QEventLoop(), QTimer(), [time.perf_counter()]

        def beat() -> None:
            beats_s.append(time.perf_counter())
            runners = [step.runner for step in self.steps.values()]
            if not any(r.is_busy for r in (self.panel.workspace.recalibrator, *runners)):
                loop.quit()

        timer.timeout.connect(beat)
        action()
        timer.start(5)
        loop.exec()
        timer.stop()
        return beats_s[-1] - beats_s[0], float(np.diff(beats_s).max())

    def press(self, title: str, button: str) -> tuple[float, float]:
        step = self.steps[title]
        self.panel.sections[type(step)].expand()
        self.timed(int)
        times_s = self.timed(step.buttons[button].click)
        assert not step.runner.note.error, step.runner.note.error
        return times_s


def compare(name: str, api, command: tuple, press, n_runs: int = 3) -> None:
    runs = [(seconds(api), *press()) for _ in range(n_runs + (n_runs > 1))][-n_runs:]
    api_s, panel_s, stall_s = np.median(runs, axis=0)
    command_s = process(*OURS, *command, "-o", SCRATCH / "command")[0] if command else np.nan
    report(name, api_s=api_s, panel_s=panel_s, command_s=command_s, stall_s=stall_s)


def start(data: Path) -> None:
    window = Window()
    report("start", help_s=process(*OURS, "--help")[0], open_panel_s=window.open_s)
    window.viewer.close()


def videos(data: Path) -> None:
    window, clip = Window(), data / "visem/clips/22.mp4"
    for path, n_runs in (clip, 3), (looped(data / "visem/clips/11.mp4", 10), 1):
        video = sperm.read(path, 0.495)
        name = f"{video.n_frames} frames"
        window.open(path, 0.495)
        compare(
            f"track, {name}",
            lambda video=video: sperm.grade_motility(sperm.track(video)),
            ("track", path, "--pixel-size", 0.495),
            lambda: window.press("Track motility", "Track"),
            n_runs,
        )
        results = window.panel.workspace.results[-1].snapshot()
        compare(
            f"save, {name}",
            lambda results=results: sperm.save_results(results, SCRATCH / "api"),
            (),
            lambda: window.press("Save", "Save"),
            1,
        )
        rng, dims = np.random.default_rng(0), window.viewer.dims
        for kind, frames in ("next", range(40)), ("any", rng.integers(video.n_frames, size=40)):
            times_s = [seconds(lambda f=f, dims=dims: dims.set_current_step(0, f)) for f in frames]
            report(f"  going to {kind} frame", median_s=np.median(times_s), slowest_s=max(times_s))
        report(
            "  reopening", seconds=seconds(lambda p=path: window.open(SCRATCH / "saved" / p.stem))
        )
    window.viewer.close()


def smears(data: Path) -> None:
    window, fields = Window(), sorted((data / "sperm-parsing/images").iterdir())
    tiles = [sperm.read(path).pixels for path in fields[200:230]]
    tifffile.imwrite(
        large := SCRATCH / "large.tif", np.vstack([np.hstack(tiles[n::5]) for n in range(5)])
    )
    for name, path in ("one field", fields[200]), ("30 fields as one image", large):
        image = sperm.read(path, 0.05)
        masks = sperm.segment(image)
        window.open(path, 0.05)
        compare(
            f"segment, {name}",
            lambda image=image: sperm.segment(image),
            ("segment", path, "--pixel-size", 0.05),
            lambda: window.press("Segment heads", "Segment"),
        )
        compare(
            f"measure, {name}",
            lambda image=image, masks=masks: sperm.measure(image, masks),
            ("measure", path, "--labels", SCRATCH / "command" / path.stem / "labels.tif"),
            lambda: window.press("Measure morphology", "Measure"),
        )
    window.viewer.close()


def edits(data: Path) -> None:
    window = Window()
    smear = sperm.simulate_smear(n_cells=210, shape=(2048, 2048), pixel_size_um=0.15)
    window.open(write_ome_tiff(smear.recording, SCRATCH / "smear.tif"))
    window.press("Segment heads", "Segment")
    window.press("Measure morphology", "Measure")
    result = window.panel.workspace.results[-1]
    layer, times_s = result.layers["labels"], []
    for cell in result.cells[::20].itertuples():
        for edit in lambda c=cell: layer.paint((c.y_px + 9, c.x_px), c.label), layer.undo:
            times_s.append(window.timed(edit)[0])
    assert len(result.edit_log) > len(times_s) / 2
    report(
        f"an edit among {len(result.cells)} cells",
        median_s=np.median(times_s),
        slowest_s=max(times_s),
    )
    window.viewer.close()


def stains(data: Path) -> None:
    window = Window()
    for n_cells, side_px in (30, 768), (300, 2560):
        pair = sperm.simulate_assay(n_cells=n_cells, shape=(side_px, side_px), seed=11).recording
        path = write_ome_tiff(pair, SCRATCH / f"pair-{side_px}.tif")

        def score(pair=pair) -> None:
            field = sperm.StainedField(pair)
            masks = sperm.segment(field.cell_image)
            sperm.score_dna([field.read_cells(sperm.measure(field.cell_image, masks), masks)])

        compare(
            f"dna, a simulated pair of {side_px} px",
            score,
            ("dna", path),
            lambda path=path: window.open(path) or window.press("Score DNA", "Score"),
        )
    window.viewer.close()


def tables(data: Path) -> None:
    window, rng = Window(), np.random.default_rng(0)
    step, settings = window.steps["Evaluate"], {"truth": "truth", "score": ("score",)}
    step.form.set_values(settings)
    for n_rows in 1000, 100_000:
        truth = rng.integers(2, size=n_rows)
        rows = np.column_stack([truth, rng.beta(2 + truth, 3 - truth)])
        np.savetxt(
            path := SCRATCH / "scores.csv", rows, "%g", ",", header="truth,score", comments=""
        )
        step.table.value, step.output.value = path, SCRATCH / "panel"
        compare(
            f"evaluate, {n_rows} rows",
            lambda path=path: sperm.evaluate(
                path, SCRATCH / "api", sperm.EvaluationSettings(**settings)
            ),
            ("evaluate", path, "--truth", "truth", "--score", "score"),
            lambda: window.press("Evaluate", "Evaluate"),
            2 if n_rows == 1000 else 1,
        )
    window.viewer.close()


def batches(data: Path) -> None:
    window, folder, outputs = (
        Window(),
        data / "unstained-fields",
        (SCRATCH / f"batch-{n}" for n in range(99)),
    )
    step = window.steps["Batch"]
    step.folder.value = folder

    def press() -> tuple[float, float]:
        step.output.value = next(outputs)
        return window.press("Batch", "Run batch")

    compare(
        "batch, 70 fields",
        lambda: sperm.run_batch(folder, next(outputs)),
        ("batch", folder),
        press,
        1,
    )
    window.viewer.close()


if __name__ == "__main__":
    run_parts(__doc__, start, videos, smears, edits, stains, tables, batches)
