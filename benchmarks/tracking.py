"""The accuracy of tracking and grading."""

from pathlib import Path

import numpy as np
import pandas as pd
from common import public, report, run_parts
from sklearn.metrics import average_precision_score

import napari_sperm as sperm
from napari_sperm.evaluation.tracking import detection_f1, identity_f1
from napari_sperm.matching import choose_pairs, match_points
from napari_sperm.simulation.optics import OPTICS

SIZE_UM = public.VISEM_PIXEL_SIZE_UM


def _overlaps(first: pd.DataFrame, second: pd.DataFrame) -> np.ndarray:
    (a, size_a), (b, size_b) = (
        (t[["y_px", "x_px"]].to_numpy(), t[["height_px", "width_px"]].to_numpy())
        for t in (first, second)
    )
    a, size_a = a[:, None], size_a[:, None]
    shared = (
        (np.minimum(a + size_a / 2, b + size_b / 2) - np.maximum(a - size_a / 2, b - size_b / 2))
        .clip(0)
        .prod(axis=2)
    )
    return shared / (size_a.prod(axis=2) + size_b.prod(axis=1) - shared)


def _box_scores(found: pd.DataFrame, reference: pd.DataFrame) -> dict[str, float]:
    """mAP50 and HOTA, which go by box overlap. A box's score is its track's mean."""
    from trackeval.metrics import HOTA

    found = found.assign(score=found.groupby("track_id")["score"].transform("mean"))
    tables = [t.assign(id=pd.factorize(t["track_id"])[0]) for t in (reference, found)]
    frames = [
        [t[t["frame"] == frame] for t in tables] for frame in range(reference["frame"].max() + 1)
    ]
    overlaps = [_overlaps(*pair) for pair in frames]
    sequence = {"similarity_scores": overlaps}
    for side, name in enumerate(("gt", "tracker")):
        sequence[f"{name}_ids"] = [pair[side]["id"].to_numpy() for pair in frames]
        sequence |= {
            f"num_{name}_dets": len(tables[side]),
            f"num_{name}_ids": tables[side]["id"].nunique(),
        }
    is_hit = []
    for overlap in overlaps:
        rows, columns = np.nonzero(overlap > 0.5)
        is_hit += list(
            np.isin(
                range(overlap.shape[1]),
                columns[choose_pairs(rows, columns, overlap[rows, columns])],
            )
        )
    scores = np.concatenate([pair[1]["score"] for pair in frames])
    map50 = average_precision_score(is_hit, scores) * sum(is_hit) / len(reference)
    return {"map50": map50, "hota": HOTA().eval_sequence(sequence)["HOTA"].mean()}


def visem(data: Path) -> None:
    """Needs `pip install trackeval`."""
    laboratory = pd.read_csv(data / "visem/laboratory.csv", index_col=0)
    for donor in public.VISEM_LEFT_OUT_DONOR, *public.VISEM_TRAINING_DONORS:
        clip = sperm.read(data / f"visem/clips/{donor}.mp4", SIZE_UM)
        tracks, reference = sperm.track(clip), sperm.read_mot(data / f"visem/clips/{donor}.txt")
        ours, by_reference = map(
            sperm.grade_motility, (tracks, sperm.Tracks(reference, clip.calibration))
        )
        every_frame = sperm.track(clip, sperm.TrackingSettings(detect_every_s=0))
        is_left_out = donor == public.VISEM_LEFT_OUT_DONOR
        report(
            f"donor {donor} ({'left out' if is_left_out else 'trained on'})",
            f1=detection_f1(tracks.points, reference),
            idf1=identity_f1(tracks.points, reference),
            idf1_every_frame=identity_f1(every_frame.points, reference),
            **_box_scores(tracks.points, reference) if is_left_out else {},
            progressive=ours.progressive_pct,
            reference_progressive=by_reference.progressive_pct,
            grade_c=ours.non_progressive_pct,
            laboratory=laboratory.loc[int(donor)].filter(like="progressive").to_dict(),
        )


def svia(data: Path) -> None:
    for path in sorted(data.glob("svia/*.mp4")):
        boxes = pd.read_csv(path.with_suffix(".csv")).query("`class` == 'S'")
        reference = boxes.assign(
            y_px=(boxes["ymin"] + boxes["ymax"]) / 2, x_px=(boxes["xmin"] + boxes["xmax"]) / 2
        )
        report(
            f"SVIA {path.stem}", f1=detection_f1(sperm.track(sperm.read(path)).points, reference)
        )


def linking(data: Path) -> None:
    references = [sperm.read_mot(path) for path in sorted(data.glob("visem/tracks/*.txt"))]
    for step in 1, 5:
        kept = [
            r[r["frame"] % step == 0].assign(frame=lambda r, s=step: r["frame"] // s)
            for r in references
        ]
        scores = [identity_f1(sperm.link(r, SIZE_UM, 49 / step).points, r) for r in kept]
        report(
            f"linking {len(kept)} donors' boxes at {49 / step:g} fps",
            idf1=np.mean(scores),
            worst=min(scores),
        )


def simulator(data: Path) -> None:
    for optics in OPTICS:
        rows = []
        for seed in range(3):
            video = sperm.simulate_video(
                cells_by_grade=(6, 6, 8, 8), n_frames=75, optics=optics, seed=seed
            )
            tracks = sperm.track(video.recording)
            points, truth = tracks.points, video.tracks
            places = (
                np.column_stack([t["y_px"], t["x_px"] + 1e4 * t["frame"]]) for t in (points, truth)
            )
            ours, true = match_points(*places, 5)
            table = (
                sperm.grade_motility(tracks)
                .table.set_index("track_id")
                .loc[points["track_id"].iloc[ours]]
            )
            rows.append(
                table.reset_index().join(
                    truth.iloc[true].reset_index().add_prefix("true_"), how="inner"
                )
            )
        cells = pd.concat(rows).query("grade != ''")
        swimmers = cells[cells["true_grade"] < "c"]
        ratios = {
            "vsl": ("vsl_um_s", "true_speed_um_s", 1),
            "alh": ("alh_um", "true_alh_um", 1),
            "bcf": ("bcf_hz", "true_beat_hz", 2),
        }
        report(
            f"simulated {optics}",
            **{
                f"{g}_right": (rows["grade"] == g).mean() for g, rows in cells.groupby("true_grade")
            },
            **{
                f"{k}_error": (swimmers[a] / swimmers[b] / n - 1).abs().median()
                for k, (a, b, n) in ratios.items()
            },
        )


if __name__ == "__main__":
    run_parts(__doc__, visem, svia, linking, simulator)
