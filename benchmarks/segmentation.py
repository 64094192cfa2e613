"""The accuracy of the shipped segmenter, with no pixel size given."""

import json
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from common import public, report, run_parts
from scipy import ndimage
from skimage.draw import polygon
from skimage.measure import regionprops

import napari_sperm as sperm
from napari_sperm.evaluation.segmentation import SegmentationScore
from napari_sperm.evaluation.tracking import detection_f1
from napari_sperm.segmentation.prediction import touches_border


def _touching(labels: np.ndarray) -> np.ndarray:
    """Return the pixels of heads that lie within 3 px of another."""
    highest = ndimage.maximum_filter(labels, 7)
    lowest = ndimage.minimum_filter(np.where(labels > 0, labels, labels.max() + 1), 7)
    is_contact = (labels > 0) & (highest != lowest)
    return np.isin(labels, labels[is_contact])


def _add_touching(score: SegmentationScore, found: np.ndarray, truth: np.ndarray) -> int:
    """Score the touching heads alone. Return how many there are."""
    is_touching = _touching(truth)
    theirs = [r.label for r in regionprops(found) if is_touching[*r.coords.T].mean() > 0.5]
    score.add(found * np.isin(found, theirs), truth * is_touching)
    return len(np.unique(truth[is_touching]))


def _tails_with_their_cell(path: Path, masks: sperm.Segmentation) -> tuple[int, int]:
    """Count the drawn tail pixels that were found, and those given to the right head."""
    shapes, owners = (
        json.loads(path.read_bytes())["shapes"],
        sperm.part_owners(masks.labels, masks.parts),
    )
    inside = [polygon(*np.array(shape["points"]).T[::-1], owners.shape) for shape in shapes]
    heads = {
        shape["group_id"]: np.bincount(masks.labels[pixels], minlength=1).argmax()
        for shape, pixels in zip(shapes, inside, strict=True)
        if shape["label"].lower() == "nucleus"
    }
    n_right = n_found = 0
    for shape, pixels in zip(shapes, inside, strict=True):
        if shape["label"].lower() in ("tail", "midpiece") and heads.get(shape["group_id"]):
            found = owners[pixels][masks.parts[pixels] > 3]
            n_right, n_found = (
                n_right + (found == heads[shape["group_id"]]).sum(),
                n_found + len(found),
            )
    return n_right, n_found


def _tail_calls(path: Path, image: sperm.Recording, masks: sperm.Segmentation) -> list[tuple]:
    """For each tail that we judge: whether we call it short, and whether the drawn one is."""
    shapes = json.loads(path.read_bytes())["shapes"]
    outlines = {(s["group_id"], s["label"].lower()): np.float32(s["points"]) for s in shapes}
    cells, calls = sperm.measure(image, masks).set_index("label"), []
    for (group, part), outline in outlines.items():
        if part == "tail" and (group, "nucleus") in outlines:
            x, y = outlines[group, "nucleus"].mean(axis=0).astype(int)
            if (label := masks.labels[y, x]) and pd.notna(cells["tail_defect"][label]):
                is_inside = (outline > 5).all() and (
                    outline < np.array(image.frame_shape[::-1]) - 6
                ).all()
                is_short = (
                    is_inside and cv2.arcLength(outline, True) / 2 < 6 * cells["length_px"][label]
                )
                calls.append(("tail length" in cells["rules_failed"][label], is_short))
    return calls


def stained(data: Path) -> None:
    everything, touching, tails, n_touching = SegmentationScore(), SegmentationScore(), [], 0
    calls = []
    paths = [
        p
        for p in sorted(data.glob("sperm-parsing/images/*"))
        if p.name.split("__")[1] in public.LEFT_OUT_DATES
    ]
    for path in paths:
        image, drawn = sperm.read(path), data / f"sperm-parsing/labels/{path.stem}.json"
        masks, truth = sperm.segment(image), sperm.read_masks(drawn, image)
        everything.add(masks.labels, truth.labels, masks.parts, truth.parts)
        n_touching += _add_touching(touching, masks.labels, truth.labels)
        calls += _tail_calls(drawn, image, masks)
        tails.append(_tails_with_their_cell(drawn, masks))
    n_right, n_found = np.sum(tails, axis=0)
    report(
        f"{len(paths)} fields of left-out dates",
        **everything.figures(),
        tail_with_its_cell=n_right / n_found,
    )
    called, drawn_short = np.transpose(calls)
    report(
        f"their {len(calls)} judged tails",
        called_short=called.sum(),
        wrongly=(called & ~drawn_short).sum(),
        missed=(drawn_short & ~called).sum(),
    )
    report(f"their {n_touching} touching heads", **touching.figures())


def pairs(data: Path) -> None:
    """Real heads of the left-out dates with a copy of another pasted on, and simulated ones."""
    score, rng = SegmentationScore(), np.random.default_rng(0)
    for field in public.sperm_parsing_fields(data, True):
        pixels, labels = field.pixels.copy(), field.annotations[0].labels.astype(np.int32)
        heads = [r for r in regionprops(labels) if not touches_border(r.slice, labels.shape)]
        for head in heads:
            other, step = heads[rng.integers(len(heads))], np.exp(2j * np.pi * rng.random())
            for distance_px in range(20, 140):
                shift = np.subtract(head.centroid, other.centroid) + distance_px * np.array(
                    [step.imag, step.real]
                )
                places = (other.coords + shift).astype(int)
                if (places < 0).any() or (places >= labels.shape).any():
                    break
                if (labels[*places.T] > 0).mean() < 0.03:
                    pixels[*places.T], labels[*places.T] = (
                        field.pixels[*other.coords.T],
                        labels.max() + 1,
                    )
                    break
        _add_touching(score, sperm.segment(sperm.Recording(pixels, "YXS")).labels, labels)
    report("real heads, pasted to touch", **score.figures())
    for preparation, size_um in ("papanicolaou", 0.12), ("phase-contrast", 0.4):
        score = SegmentationScore()
        for seed in range(12):
            field = sperm.simulate_smear(
                n_cells=20,
                shape=(512, 512),
                pixel_size_um=size_um,
                preparation=preparation,
                touching_share=0.5,
                seed=seed,
            )
            _add_touching(score, sperm.segment(field.recording).labels, field.labels)
        report(f"simulated touching heads, {preparation} at {size_um} µm", **score.figures())


def scian(data: Path) -> None:
    n_found = n_masked = n_other = 0
    for path in sorted(data.glob("scian/images/*")):
        labels = sperm.segment(sperm.read(path)).labels
        truth = ndimage.label(
            cv2.imread(str(data / "scian/masks" / path.name), cv2.IMREAD_GRAYSCALE) > 127
        )[0]
        heads = [region for region in regionprops(truth) if region.area > 50]
        hits = [np.bincount(labels[*r.coords.T]).argmax() for r in heads]
        n_found, n_masked = n_found + np.count_nonzero(hits), n_masked + len(heads)
        n_other += len(np.setdiff1d(labels, [0, *hits]))
    report("SCIAN", found=n_found / n_masked, masked_heads=n_masked, other_objects=n_other)


def grey(data: Path) -> None:
    score = SegmentationScore()
    for field in public.ctbunet_fields(data, "BFX40-Registration", True):
        truth = field.annotations[0].labels
        pixels = cv2.resize(field.pixels, truth.shape[::-1])
        score.add(sperm.segment(sperm.Recording(pixels, "YXS"[: pixels.ndim])).labels, truth)
    report("CTBUnet's left-out heads at 40×", head_dice=score.figures()["head_dice"])


def live(data: Path) -> None:
    donor = public.VISEM_LEFT_OUT_DONOR
    clip, reference = (
        sperm.read(data / f"visem/clips/{donor}.mp4"),
        sperm.read_mot(data / f"visem/clips/{donor}.txt"),
    )
    frames, rows = range(20, clip.n_frames - 20, 60), []
    for frame in frames:
        for region in regionprops(sperm.segment(sperm.Recording(clip.plane(frame), "YXS")).labels):
            rows.append((frame, *region.centroid, np.exp(1j * region.orientation)))
    found = pd.DataFrame(rows, columns=["frame", "y_px", "x_px", "axis"])
    places = (reference["y_px"] + 1j * reference["x_px"]).groupby(reference["track_id"])
    reference["step"], angles_deg = places.shift(-10) - places.shift(10), []
    for row in reference[
        reference["frame"].isin(frames) & (reference["step"].abs() > 8)
    ].itertuples():
        here = found[found["frame"] == row.frame]
        distances_px = np.hypot(here["y_px"] - row.y_px, here["x_px"] - row.x_px)
        if distances_px.min() < 10:
            angles_deg.append(
                abs(np.angle((here["axis"][distances_px.idxmin()] / row.step) ** 2, deg=True)) / 2
            )
    f1 = detection_f1(found, reference[reference["frame"].isin(frames)])
    report(
        f"VISEM donor {donor}",
        f1=f1,
        swimmers=len(angles_deg),
        median_axis_to_heading_deg=np.median(angles_deg),
    )
    score = SegmentationScore()
    for seed in range(8):
        video = sperm.simulate_video(n_frames=1, seed=seed)
        score.add(
            sperm.segment(sperm.Recording(video.recording.pixels[0], "YX")).labels, video.labels[0]
        )
    report("simulated phase contrast", **score.figures())


if __name__ == "__main__":
    run_parts(__doc__, stained, pairs, scian, grey, live)
