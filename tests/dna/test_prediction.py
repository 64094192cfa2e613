import shutil
from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import pytest
from skimage.measure import regionprops
from sklearn.metrics import roc_auc_score

import napari_sperm as sperm
from napari_sperm.dna.features import see_cell
from napari_sperm.models import runtime
from napari_sperm.models.card import KNOWN_ANSWER_FILE, open_model


def donor(seed):
    return sperm.simulate_assay(
        n_cells=36,
        shape=(576, 576),
        pixel_size_um=0.18,
        positive_share=0.4,
        shape_signal=2,
        seed=seed,
        microscope_seed=0,
    )


def collect(field, folder, name, image=None):
    stain, masks = sperm.StainedField(image or field.recording), sperm.Segmentation(field.labels)
    cells = sperm.measure(stain.cell_image, masks, sperm.MorphologySettings(staining="other"))
    (cells,) = sperm.score_dna([stain.read_cells(cells, masks)], threshold=30)
    sperm.add_to_training_set(folder, stain.cell_image, masks, cells, name)


def predict(image, labels, model):
    masks = sperm.Segmentation(labels)
    return sperm.predict_dna(sperm.measure(image, masks), image, masks, model)


@pytest.fixture(scope="module")
def training_set(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    for seed in range(1, 7):
        collect(donor(seed), folder, f"={seed}")
    return folder


@pytest.fixture(scope="module")
def model(training_set, tmp_path_factory):
    return sperm.train("dna", training_set, tmp_path_factory.mktemp("model"))


def test_a_planted_signal_is_found_in_an_unseen_donor(model):
    assert model.card.predictor["beats_chance"] and not model.card.predictor["within_donor_only"]
    assert {"shape_only_roc_auc", "image_only_roc_auc"} <= model.card.validation.keys()
    field = donor(20)
    cells = predict(field.recording, field.labels, model.folder).dropna(subset="p_fragmented")
    assert roc_auc_score(cells["label"].isin(field.positive_labels), cells["p_fragmented"]) > 0.75
    assert set(cells["dna_source"]) == {"predicted"}
    assert cells.attrs["dna"]["model"]["weights"] == "int8"


def test_shuffled_labels_give_no_probabilities_even_when_fine_tuned(training_set, tmp_path):
    shuffled = shutil.copytree(training_set, tmp_path / "set")
    for seed, path in enumerate(sorted(shuffled.glob("*/cells.csv"))):
        table = pd.read_csv(path)
        calls = np.random.default_rng(seed).permutation(table["positive"])
        table.assign(positive=calls, donor="one").to_csv(path, index=False)
    model = sperm.train(
        "dna", shuffled, tmp_path / "model", sperm.DnaTrainingSettings(fine_tune=True, minutes=0.05)
    )
    field = donor(20)
    totals = sperm.summarise_dna(predict(field.recording, field.labels, model.folder))
    assert totals["positive_pct"] is None
    assert (
        "gives no probabilities" in totals["warnings"][0]
        and "Within-donor only" in totals["warnings"][0]
    )


def test_whoever_may_read_the_card_may_read_the_weights(model):
    assert len({path.stat().st_mode for path in model.folder.iterdir()}) == 1


@pytest.mark.filterwarnings("ignore:The int8 form")
@pytest.mark.parametrize(
    ("has_answer", "is_processor_sound", "weights"),
    [(False, True, "int8"), (False, False, "float"), (True, True, "float")],
)
def test_a_released_head_keeps_the_int8_features_that_it_was_fitted_to(
    model, tmp_path, monkeypatch, request, has_answer, is_processor_sound, weights
):
    """As with EfficientNet, whose int8 features are far from its float ones on any processor."""
    copy = open_model("dna", shutil.copytree(model.folder, tmp_path / "copy"))
    if not has_answer:
        del copy.card.sha256[KNOWN_ANSWER_FILE]
    compile_graph = runtime._compile

    def compile_badly(graph, spare_cores):
        int8, is_off = compile_graph(graph, spare_cores), graph.parent == copy.folder
        return (lambda batch: -int8(batch)) if is_off or not is_processor_sound else int8

    monkeypatch.setattr(runtime, "_compile", compile_badly)
    runtime._checked_network.cache_clear()
    request.addfinalizer(runtime._checked_network.cache_clear)
    assert runtime.load_network(copy).weights == weights


def test_a_backbone_that_could_not_be_exported_is_not_fine_tuned(
    training_set, tmp_path, monkeypatch
):
    monkeypatch.delattr("torch.export.export")
    settings = sperm.DnaTrainingSettings(fine_tune=True, minutes=0.01)
    with pytest.raises(sperm.InputError, match="was not started"):
        sperm.train("dna", training_set, tmp_path, settings)
    assert not any(tmp_path.iterdir())


def test_no_fluorescence_pixel_reaches_the_training_set_or_the_predictor(model, tmp_path):
    field = donor(20)
    bright, green = field.recording.pixels
    other = replace(field.recording, pixels=np.stack([bright, green // 2 + 9]))
    for name, image in ("a", field.recording), ("b", other):
        collect(field, tmp_path / name, "x", image)
    stored = [
        [path.read_bytes() for path in sorted(tmp_path.glob(f"{name}/*/*.tif"))] for name in "ab"
    ]
    assert stored[0] and stored[0] == stored[1]
    first, second = (
        predict(image, field.labels, model.folder)["p_fragmented"]
        for image in (field.recording, other)
    )
    pd.testing.assert_series_equal(first, second)


def test_a_blue_stains_depth_is_hidden_from_the_predictor():
    field = sperm.simulate_assay("aniline-blue", n_cells=6, shape=(300, 300), seed=1)
    pale = 255 - (255 - field.recording.pixels.astype(np.float32)) / 3
    for region in regionprops(field.labels):
        crops = [
            see_cell(p, region, "aniline-blue", None).crop for p in (field.recording.pixels, pale)
        ]
        assert len(np.unique(crops[0])) == 3 and (crops[0] == crops[1]).mean() > 0.999


def test_another_scale_or_kind_of_image_is_refused(model):
    field = donor(20)
    image = field.recording.one_channel(0)
    large = [
        cv2.resize(p, None, None, 2, 2, cv2.INTER_NEAREST) for p in (image.pixels, field.labels)
    ]
    with pytest.raises(sperm.InputError, match="magnification"):
        predict(replace(image, pixels=large[0]), large[1], model.folder)
    with pytest.raises(sperm.InputError, match="do not look like"):
        predict(replace(image, pixels=255 - image.pixels), field.labels, model.folder)


def test_a_tracked_cell_is_judged_in_its_sharpest_frame(model):
    field = donor(20)
    still = field.recording.one_channel(0)
    frames = np.stack([cv2.GaussianBlur(still.pixels, (0, 0), 2), still.pixels])
    video = replace(still, pixels=frames, axes="TYX")
    masks = sperm.Segmentation(np.stack([field.labels] * 2), record={"track_ids_below": 1000})
    cells = sperm.predict_dna(sperm.measure(video, masks), video, masks, model.folder)
    expected = predict(still, field.labels, model.folder)["p_fragmented"]
    np.testing.assert_allclose(cells.query("frame == 0")["p_fragmented"], expected, atol=1e-4)


def test_gcvit_runs_without_its_weights_and_a_failed_download_names_others(monkeypatch):
    import timm
    import torch

    from napari_sperm.models.networks import Encoder

    with torch.no_grad():
        assert Encoder("gcvit", pretrained=False).eval()(torch.zeros(2, 3, 96, 96)).shape == (
            2,
            512,
        )

    def offline(*arguments, **options):
        raise ConnectionError

    monkeypatch.setattr(timm, "create_model", offline)
    with pytest.raises(sperm.InputError, match="shipped or a folder"):
        Encoder("gcvit", pretrained=True)
