from dataclasses import replace

import cv2
import numpy as np
import pytest

import napari_sperm as sperm
from napari_sperm.dna.assays import ASSAYS


def read_cells(field, assay="tunel", image=None, pair=None, **settings):
    stain = sperm.StainedField(
        image or field.recording, pair, sperm.DnaSettings(assay=assay, **settings)
    )
    masks = sperm.Segmentation(field.labels)
    cells = sperm.measure(stain.cell_image, masks, sperm.MorphologySettings(staining="other"))
    return stain.read_cells(cells, masks)


def accuracy(cells, field):
    counted = cells[
        ~cells["excluded"] & cells[ASSAYS[cells.attrs["dna"]["settings"]["assay"]].column].notna()
    ]
    truth = np.where(counted["label"].isin(field.positive_labels), "positive", "negative")
    return (counted["dna_call"] == truth).mean()


@pytest.mark.parametrize("share", [0, 0.05, 0.3, 1])
@pytest.mark.parametrize("assay", ASSAYS)
def test_each_assay_at_each_share_of_positives(assay, share):
    field = sperm.simulate_assay(
        assay,
        n_cells=30,
        positive_share=share,
        shape=(560, 560),
        pixel_size_um=0.28,
        shift_yx_px=(-11, 17),
        seed=7,
    )
    (cells,) = sperm.score_dna([read_cells(field, assay)])
    assert accuracy(cells, field) >= 0.95 and set(cells["dna_source"]) == {"measured"}
    if assay == "scd" and share:
        is_fragmented = cells["halo_class"].isin(["small", "none", "degraded"])
        assert (is_fragmented == (cells["dna_call"] == "positive")).all()


def test_a_binned_and_shifted_file_of_its_own_is_registered():
    field = sperm.simulate_assay(shift_yx_px=(23.4, -31.7), seed=3)
    bright, green = field.recording.pixels
    pair = sperm.Recording(
        cv2.resize(green.astype(np.uint16) * 16, None, None, 0.5, 0.5, cv2.INTER_AREA), "YX"
    )
    (cells,) = sperm.score_dna([read_cells(field, image=sperm.Recording(bright, "YX"), pair=pair)])
    assert cells.attrs["dna"]["registration"]["shift_yx_px"] == pytest.approx(
        (23.4, -31.7), abs=0.4
    )
    assert accuracy(cells, field) == 1


def test_another_fields_fluorescence_gives_no_number(pair):
    other = sperm.simulate_assay(n_cells=24, shape=(512, 640), positive_share=0.6, seed=9).recording
    mixed = replace(pair.recording, pixels=np.stack([pair.recording.pixels[0], other.pixels[1]]))
    totals = sperm.summarise_dna(*sperm.score_dna([read_cells(pair, image=mixed)]))
    assert totals["positive_pct"] is None and "does not line up" in totals["warnings"][0]


def test_a_snapshot_with_a_blue_counterstain_is_segmented_and_scored():
    field = sperm.simulate_assay(
        with_brightfield=False, shape=(512, 640), pixel_size_um=0.25, seed=4
    )
    blue, green = field.recording.pixels
    stain = sperm.StainedField(sperm.Recording(np.dstack([0 * blue, green, blue]), "YXS"))
    masks = sperm.segment(stain.cell_image)
    (cells,) = sperm.score_dna([stain.read_cells(sperm.measure(stain.cell_image, masks), masks)])
    assert sperm.summarise_dna(cells)["positive_pct"] == pytest.approx(30, abs=7)


def test_green_alone_cannot_show_that_all_cells_are_positive():
    field = sperm.simulate_assay(positive_share=1, shape=(512, 640), seed=4)
    cells = read_cells(field, image=sperm.Recording(field.recording.pixels[1], "YX"))
    assert "cannot be seen" in sperm.summarise_dna(*sperm.score_dna([cells]))["warnings"][0]


def with_glow(field, counts):
    green = np.random.default_rng(0).normal(100, 2, field.labels.shape) + counts * (
        field.labels > 0
    )
    return replace(
        field.recording,
        pixels=np.stack([field.recording.pixels[0], green.clip(0, 255).astype(np.uint8)]),
    )


def test_the_grey_band_is_declined_until_a_control_or_the_user_decides(pair):
    grey, dark, clipped = (
        read_cells(pair, image=with_glow(pair, counts)) for counts in (115, 10, 300)
    )
    assert sperm.summarise_dna(*sperm.score_dna([grey]))["positive_pct"] is None
    totals = sperm.summarise_dna(*sperm.score_dna([grey], negative_control=[dark]))
    assert (
        totals["positive_pct"] == 100
        and totals["scoring"]["threshold_source"] == "the negative control"
    )
    (cells,) = sperm.score_dna([grey], threshold=grey["tunel_counts"][0])
    assert cells["p_fragmented"][0] == 0.5
    assert "saturated" in sperm.summarise_dna(*sperm.score_dna([clipped]))["warnings"][-1]
    with pytest.raises(sperm.InputError, match="not clearly above"):
        sperm.score_dna([grey], negative_control=[grey], positive_control=[dark])


def test_unnamed_channels_are_asked_about(pair):
    green = pair.recording.pixels[1]
    image = sperm.Recording(np.stack([green, green, pair.recording.pixels[0]]), "CYX")
    with pytest.raises(sperm.InputError, match="--channel green="):
        sperm.StainedField(image)
    assert accuracy(sperm.score_dna([read_cells(pair, image=image, green_channel=1)])[0], pair) == 1


def test_real_red_and_green_fields(data, run, tmp_path):
    code, out, _ = run(
        "dna", *sorted(data.glob("red-green/*/*.JPG")), "--assay", "acridine-orange", "-o", tmp_path
    )
    sample = sperm.open_results(next(tmp_path.iterdir())).cells.attrs["dna"]["sample"]
    assert code == 0 and "The sample, of 10 fields" in out
    assert sample["positive_pct"] == pytest.approx(28.5, abs=4)
    field = data / "mccallum/field"
    assert (
        run(
            "dna",
            field / "Green0.tif",
            "--pair",
            field / "Red0.tif",
            "--assay",
            "acridine-orange",
            "-o",
            tmp_path,
        )[0]
        == 0
    )
    assert sperm.open_results(tmp_path / "Green0").cells["red_ratio"].median() < 0.4
