"""The accuracy of the classifier. `other_models` trains for about 20 minutes."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from common import public, report, run_parts
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

import napari_sperm as sperm
from napari_sperm.models import layout
from napari_sperm.models.card import ModelKind
from napari_sperm.models.runtime import load_network
from napari_sperm.morphology.classifier import HEAD_CLASSES, crop_logits
from napari_sperm.progress import silent
from napari_sperm.proportions import likeliest_percentage
from napari_sperm.training.examples import Source
from napari_sperm.training.trainer import train_model


def _class_of(values: np.ndarray, normal_from: float) -> np.ndarray:
    shapes = 1 + np.nan_to_num(values[:, layout.ABNORMAL_SHAPE]).argmax(axis=1)
    return np.where(values[:, layout.IS_NORMAL] > normal_from, 0, shapes)


def _middle_cells(pictures: dict[Path, np.ndarray]) -> pd.DataFrame:
    """Segment and measure each picture. One with no head is called no sperm, and not normal."""
    rows = []
    for path in pictures:
        image = sperm.read(path)
        cells, (y, x) = sperm.measure(image, sperm.segment(image)), np.divide(image.frame_shape, 2)
        rows.append(
            {}
            if cells.empty
            else dict(cells.iloc[np.hypot(cells["y_px"] - y, cells["x_px"] - x).argmin()])
        )
    return pd.DataFrame(rows).fillna({"p_sperm": 0, "p_normal": 0})


def shipped(data: Path) -> None:
    rng = np.random.default_rng(0)
    for name in "smids", "hushem", "mhsma":
        pictures = public.classed_pictures(data, name, True)
        cells, answers = _middle_cells(pictures), np.array(list(pictures.values()))
        normal = answers[:, layout.IS_NORMAL]
        figures = {
            "normal_auc": roc_auc_score(normal[normal >= 0], cells["p_normal"][normal >= 0]),
            "sperm_accuracy": ((cells["p_sperm"] >= 0.5) == answers[:, layout.IS_SPERM]).mean(),
        }
        if name == "hushem":
            figures["class_accuracy"] = (
                cells["head_class"] == np.array(HEAD_CLASSES)[_class_of(answers, 0.5)]
            ).mean()
        if name == "mhsma":
            shares = np.mean(list(public.classed_pictures(data, name, False).values()), axis=0)[
                layout.DEFECT
            ]
            for defect, truth, share in zip(
                layout.DEFECTS, answers[:, layout.DEFECT].T, shares, strict=True
            ):
                p = cells[f"p_{defect}_defect"].fillna(0.5)
                figures[f"{defect}_auc"] = roc_auc_score(truth, p)
                figures[f"{defect}_accuracy_at_half"] = ((p >= 0.5) == truth).mean()
                figures[f"{defect}_accuracy_at_training_share"] = ((p >= 1 - share) == truth).mean()
        report(f"{name}, {len(cells)} left-out pictures", **figures)
        for share in (0.02, 0.04, 0.1, 0.3) * (name != "hushem"):
            pools, n_normal = (
                [cells["p_normal"][normal == side].clip(0.001, 0.999) for side in (1, 0)],
                round(400 * share),
            )
            draws = [
                np.append(rng.choice(pools[0], n_normal), rng.choice(pools[1], 400 - n_normal))
                for _ in range(200)
            ]
            totals = [likeliest_percentage("normal", p) for p in draws]
            report(
                f"  mixtures of 400 with {100 * share:g}% normal",
                estimate=np.mean([t["normal_pct"] for t in totals]),
                covered=np.mean(
                    [t["normal_ci_pct"][0] <= 100 * share <= t["normal_ci_pct"][1] for t in totals]
                ),
                raw_calls=100 * np.mean(np.array(draws) >= 0.5),
            )


def other_slides(data: Path) -> None:
    """Sets with no labels of morphology: how far apart are the classifier and the rules?"""
    parsing = sorted(data.glob("sperm-parsing/images/*"))
    for name, paths in (
        ("Sperm-Parsing", [p for p in parsing if p.name.split("__")[1] in public.LEFT_OUT_DATES]),
        ("SCIAN", sorted(data.glob("scian/images/*"))),
    ):
        tables = [sperm.measure(image, sperm.segment(image)) for image in map(sperm.read, paths)]
        totals = sperm.summarise_morphology(*tables)
        strict_pct = totals["strict_criteria"]["normal_heads_pct"]
        report(
            name, cells=totals["n_cells"], normal_pct=totals["normal_pct"], strict_pct=strict_pct
        )


def _logits(model, cells) -> np.ndarray:
    return crop_logits(load_network(model), [cell.middle() for cell in cells])


def _train(sources, left_out, **settings):
    folder = Path(tempfile.mkdtemp())
    return train_model(
        ModelKind.MORPHOLOGY,
        sources,
        left_out,
        "",
        folder,
        sperm.TrainingSettings(**settings),
        silent,
    )


def other_models(data: Path, minutes: float = 5) -> None:
    """Both architectures without HuSHeM, then the default fine-tuned on it in five folds."""
    import train_shipped

    sources, left_out, _ = train_shipped.morphology(data)
    hushem = [c for s in sources if s.credit == public.HUSHEM for c in s.examples]
    hushem += [cell for cell in left_out if cell.group == "hushem"]
    sources = [source for source in sources if source.credit != public.HUSHEM]
    left_out = [cell for cell in left_out if cell.group != "hushem"]
    for architecture in "five-layer-cnn", "default":
        model, figures = (
            _train(
                sources, left_out, minutes=minutes, from_scratch=True, architecture=architecture
            ),
            {},
        )
        for name in "smids", "mhsma", "hushem":
            cells = [
                c for c in left_out + hushem if c.group == name and c.answers[layout.IS_NORMAL] >= 0
            ]
            truth, logits = (
                [c.answers[layout.IS_NORMAL] for c in cells],
                _logits(model, cells)[:, layout.IS_NORMAL],
            )
            figures[f"{name}_normal_auc"] = roc_auc_score(truth, logits)
        estimate = likeliest_percentage("normal", expit(logits).clip(0.001, 0.999))["normal_pct"]
        report(
            f"{architecture}, never trained on HuSHeM",
            **figures,
            hushem_normal_pct=estimate,
            true_pct=100 * np.mean(truth),
        )

    classes = _class_of(np.array([cell.answers for cell in hushem]), 0.5)
    calls = np.empty(len(hushem), int)
    for fitted, scored in StratifiedKFold(5, shuffle=True, random_state=0).split(classes, classes):
        by_class = [
            Source(public.HUSHEM, [hushem[i] for i in fitted if classes[i] == c]) for c in range(4)
        ]
        others = [replace(source, weight=source.weight * 1.5) for source in sources]
        tuned = _train(
            by_class + others,
            [hushem[i] for i in fitted[:8]],
            minutes=minutes / 3,
            model=model.folder,
        )
        calls[scored] = _class_of(_logits(tuned, [hushem[i] for i in scored]), 0)
    report(f"HuSHeM, {len(hushem)} pictures in five folds", accuracy=(calls == classes).mean())


if __name__ == "__main__":
    run_parts(__doc__, shipped, other_slides, other_models)
