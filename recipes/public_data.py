"""The public data sets behind the shipped models: their credits, splits and layouts."""

import zlib
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image

from napari_sperm.io.labelme import read_labelme
from napari_sperm.io.pictures import read_picture
from napari_sperm.io.video import read_video
from napari_sperm.models import layout
from napari_sperm.models.card import DataCredit
from napari_sperm.models.preprocess import normalise, to_grey
from napari_sperm.training.examples import BoxedFrame, MaskedField, Masks, answers_for

VISEM = DataCredit(
    name="VISEM-Tracking",
    credit="Thambawita et al. 2023, zenodo.org/records/7293726",
    terms="CC BY 4.0",
)
SPERM_PARSING = DataCredit(
    name="Sperm-Parsing",
    credit="Wenyuan Chen et al., github.com/Chenwy10/Sperm-Parsing",
    terms="Academic Public License: non-commercial use, same licence",
)
CTBUNET = DataCredit(
    name="CTBUnet",
    credit="W. Chen et al., github.com/Chenwy10/CTBUnet",
    terms="Academic Public License: non-commercial use, same licence",
)
SMIDS = DataCredit(name="SMIDS", credit="Ilhan et al.", terms="believed CC BY 4.0, not confirmed")
HUSHEM = DataCredit(
    name="HuSHeM",
    credit="Shaker et al. 2017, doi 10.17632/tt3yj2pf38.3",
    terms="believed CC BY 4.0, not confirmed",
)
MHSMA = DataCredit(name="MHSMA", credit="Javadi and Mirroshandel 2019", terms="CC BY-NC-SA 4.0")

VISEM_PIXEL_SIZE_UM = 0.495  # assumed: the data set states none
VISEM_TRAINING_DONORS = ("11", "12", "19", "22", "36")
VISEM_LEFT_OUT_DONOR = "30"
_AROUND = np.exp(2j * np.pi * np.arange(72) / 72)
LEFT_OUT_DATES = ("2022-12-07", "2023-03-22", "2023-04-14")


def is_left_out(path: Path) -> bool:
    """Leave out a fixed fifth of a set that names no donors."""
    return zlib.crc32(path.stem.encode()) % 5 == 0


def visem_frames(data: Path, donor: str, count: int) -> list[BoxedFrame]:
    video = read_video(data / f"visem/clips/{donor}.mp4")
    rows = np.loadtxt(data / f"visem/clips/{donor}.txt", delimiter=",")
    frames = []
    for frame in np.linspace(0, video.n_frames - 1, count).astype(int):
        boxes = rows[rows[:, 0] == frame + 1, 2:6]
        boxes[:, :2] += boxes[:, 2:] / 2 - 1.5
        frames.append(BoxedFrame(to_grey(video.plane(frame)).astype(np.uint8), boxes, donor))
    return frames


def visem_field(frame: BoxedFrame) -> MaskedField:
    """Model-label each boxed head as an ellipse on its bright core, in line with its midpiece."""
    fine, reach = 2, 16
    picture = normalise(cv2.resize(to_grey(frame.pixels), None, fx=fine, fy=fine))
    smooth = np.pad(cv2.GaussianBlur(picture, (0, 0), 2), 3 * reach)
    labels = np.zeros(picture.shape, np.int32)
    offsets = np.stack(np.mgrid[-reach : reach + 1, -reach : reach + 1][::-1]).reshape(2, -1)
    for label, box in enumerate(frame.boxes, start=1):
        start = centre = (box[:2] + 0.5) * fine - 0.5
        for _ in range(5):
            points = offsets + np.round(centre).astype(int)[:, None]
            near = np.exp(-((points - centre[:, None]) ** 2).sum(axis=0) / (2 * 8**2))
            values = smooth[points[1] + 3 * reach, points[0] + 3 * reach]
            weights = np.maximum(values * near - 0.3 * (values * near).max(), 0) + 1e-9
            centre = start + np.clip(np.average(points, 1, weights) - start, -8, 8)
        variances, directions = np.linalg.eigh(np.cov(points, aweights=weights))
        ratio = np.clip((variances[1] / variances[0]) ** 0.8, 1.35, 1.9)
        radius = np.clip(2.2 * variances.prod() ** 0.25, 6.3, 7.8)
        size = (2 * radius * ratio**0.5 + 1.5, 2 * radius / ratio**0.5 - 1)
        # The core's own axis is unsure, as glare rounds it. The dark midpiece decides.
        core_axis = complex(*directions[:, 1]) ** 2 * (1 - variances[0] / variances[1])
        rays = complex(*centre) + 3 * reach * (1 + 1j) + _AROUND[:, None] * np.arange(11, 27)
        darkness = -smooth[rays.imag.round().astype(int), rays.real.round().astype(int)].mean(
            axis=1
        )
        to_tail = _AROUND[darkness.argmax()]
        angle_deg = np.angle(0.6 * core_axis + to_tail**2, deg=True) / 2
        centre = centre - 2.2 * np.array([to_tail.real, to_tail.imag])  # the acrosome is dim
        cv2.ellipse(labels, (tuple(centre), size, angle_deg), label, cv2.FILLED)
    return MaskedField(frame.pixels, (Masks(labels),), frame.group, head_length_px=9.3)


def sperm_parsing_fields(data: Path, left_out: bool) -> list[MaskedField]:
    folder = data / "sperm-parsing"
    fields = []
    for path in sorted((folder / "images").iterdir()):
        date = path.name.split("__")[1]
        if (date in LEFT_OUT_DATES) == left_out:
            pixels = read_picture(path).pixels
            annotations = []
            for name in ("labels",) if left_out else ("labels", "labels-2", "labels-3"):
                labels, parts = read_labelme(folder / name / f"{path.stem}.json", pixels.shape[:2])
                annotations.append(Masks(labels.astype(np.uint8), parts, has_flagella=True))
            fields.append(MaskedField(pixels, tuple(annotations), date, head_length_px=90))
    return fields


def ctbunet_fields(data: Path, view: str, left_out: bool) -> list[MaskedField]:
    fields = []
    for path in sorted((data / "ctbunet" / view).iterdir()):
        if is_left_out(path) == left_out:
            parts = np.asarray(Image.open(data / "ctbunet/BFX100-mask" / f"{path.stem}.png"))
            masks = Masks((parts > 0).astype(np.uint8), parts)
            fields.append(MaskedField(read_picture(path).pixels, (masks,), path.stem, 58))
    return fields


def classed_pictures(data: Path, name: str, left_out: bool) -> dict[Path, np.ndarray]:
    """Return the answers for each picture of `smids`, `hushem` or `mhsma`."""
    if name != "mhsma":
        paths = [path for path in sorted(data.glob(f"{name}/*/*")) if is_left_out(path) == left_out]
        return {path: answers_for(path.parent.name) for path in paths}
    pictures = {}
    for row in pd.read_csv(data / "mhsma/labels.csv").itertuples():
        if (row.split != "train") == left_out:
            defects = (row.head_abnormal, row.acrosome_abnormal, row.vacuole_abnormal)
            answers = answers_for("abnormal" if any(defects) else "normal")
            answers[layout.DEFECT] = defects
            pictures[data / "mhsma/images" / row.file] = answers
    return pictures
