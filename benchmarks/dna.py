"""The accuracy of DNA scoring and of stain-free prediction, with masks from the segmenter."""

import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from common import public, report, run_parts

import napari_sperm as sperm
from napari_sperm.dna.assays import ASSAYS
from napari_sperm.simulation.assays import marker_channel
from napari_sperm.simulation.samples import sample_donor

SHARES = (0, 0.05, 0.3, 1)


def _read(assay: str, image: sperm.Recording, pair: sperm.Recording | None = None):
    stain = sperm.StainedField(image, pair, sperm.DnaSettings(assay=assay))
    masks = sperm.segment(stain.cell_image)
    return (
        stain.read_cells(
            sperm.measure(stain.cell_image, masks, stain.morphology_settings()), masks
        ),
        masks,
        stain,
    )


def _tally(cells, labels: np.ndarray, positives: frozenset[int]) -> np.ndarray:
    """Count right calls, calls on true heads, heads left uncalled, and calls on other objects."""
    cells = cells[~cells["excluded"]]
    true = labels[cells["y_px"].round().astype(int), cells["x_px"].round().astype(int)]
    is_called = (cells["dna_call"] != "").to_numpy()
    is_right = (cells["dna_call"] == "positive") == np.isin(true, list(positives))
    flags = (
        is_right & is_called & (true > 0),
        is_called & (true > 0),
        ~is_called & (true > 0),
        is_called & (true == 0),
    )
    return np.sum(flags, axis=1)


def _report(name: str, tallies: list[np.ndarray]) -> None:
    n_right, n_called, n_uncalled, n_other = np.sum(tallies, axis=0)
    report(
        name,
        accuracy=n_right / max(1, n_called),
        cells=n_called,
        not_scored=n_uncalled,
        other_objects=n_other,
    )


def simulator(data: Path) -> None:
    for assay in ASSAYS:
        tallies = []
        for seed in range(12):
            rng = np.random.default_rng(seed)
            field = sperm.simulate_assay(
                assay,
                positive_share=SHARES[seed % 4],
                shape=(640, 768),
                pixel_size_um=rng.uniform(0.18, 0.3),
                shift_yx_px=rng.uniform(-25, 25, 2),
                with_brightfield=seed % 3 > 0,
                seed=100 + seed,
            )
            (cells,) = sperm.score_dna([_read(assay, field.recording)[0]])
            tallies.append(_tally(cells, field.labels, field.positive_labels))
        _report(f"simulated {assay}", tallies)


def real_heads(data: Path) -> None:
    """Left-out Sperm-Parsing fields, four to a picture, under a simulated TUNEL channel."""
    fields = public.sperm_parsing_fields(data, True)[:24]
    for share in SHARES:
        rng, tables, truths = np.random.default_rng(0), [], []
        for four in zip(*[iter(fields)] * 4, strict=True):
            pixels = [
                cv2.resize(field.pixels, (640, 512), interpolation=cv2.INTER_AREA) for field in four
            ]
            heads = [field.annotations[0].labels[::2, ::2].astype(np.int32) for field in four]
            heads = [np.where(h > 0, h + 50 * index, 0) for index, h in enumerate(heads)]
            picture, labels = (
                np.vstack([np.hstack(p[:2]), np.hstack(p[2:])]) for p in (pixels, heads)
            )
            present = np.unique(labels)[1:]
            positives = frozenset(rng.permutation(present)[: round(share * len(present))].tolist())
            green = marker_channel(labels, positives, 0.1, rng.uniform(-30, 30, 2), rng)
            tables += sperm.score_dna(
                [_read("tunel", sperm.Recording(picture, "YXS"), sperm.Recording(green, "YX"))[0]]
            )
            truths.append((labels, positives))
        _report(
            f"real heads, {100 * share:g}% positive",
            [_tally(t, *truth) for t, truth in zip(tables, truths, strict=True)],
        )


def red_green(data: Path) -> None:
    fields = [
        _read("acridine-orange", sperm.read(path))[0]
        for path in sorted(data.glob("red-green/*/*.JPG"))
    ]
    totals = sperm.summarise_dna(*sperm.score_dna(fields))
    report(
        "red-green (OpenCASA: 376 cells, 28.5%)",
        cells=totals["n_cells"],
        red_pct=totals["positive_pct"],
    )


def prediction(data: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, n_cells, donor = Path(name), 0, 0
        card = sperm.train("dna", data / "mccallum/crops", folder / "mccallum").card
        report(
            "McCallum's crops",
            **card.validation,
            cells=card.predictor["n_cells"],
            verdict=card.predictor["verdict"],
        )
        while n_cells < 1000:
            cells, masks, stain = _read("tunel", sample_donor(donor := donor + 1))
            n_cells += sperm.add_to_training_set(
                folder / "set", stain.cell_image, masks, *sperm.score_dna([cells]), str(donor)
            )
        started_s = time.perf_counter()
        card = sperm.train("dna", folder / "set", folder / "simulated").card
        report(
            f"{n_cells} simulated cells",
            **card.validation,
            training_s=time.perf_counter() - started_s,
        )


if __name__ == "__main__":
    run_parts(__doc__, simulator, real_heads, red_green, prediction)
