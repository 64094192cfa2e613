"""Read PNG, JPEG and BMP pictures. Their DPI tags are no calibration, so they carry none."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from napari_sperm.errors import InputError
from napari_sperm.limits import require_image_size
from napari_sperm.recording import Recording

Image.MAX_IMAGE_PIXELS = None  # Pillow's limit is below a stitched slide, so ours stands for it


def read_picture(path: Path, palette_as_numbers: bool = False) -> Recording:
    try:
        with Image.open(path) as image:
            require_image_size(image.height, image.width)
            image.load()
            is_numbers = palette_as_numbers and image.mode == "P"
            pixels = np.asarray(image) if is_numbers else _pixels(image, path)
    except (OSError, SyntaxError) as error:
        raise InputError(
            f"{path.name} is cut short, damaged or not a picture ({error}). "
            "Copy or export it again."
        ) from error
    return Recording(pixels, "YXS" if pixels.ndim == 3 else "YX", source=path)


def _pixels(image: Image.Image, path: Path) -> np.ndarray:
    if image.mode in ("1", "L", "LA"):
        return np.asarray(image.convert("L"))
    if image.mode.startswith(("I", "F")):
        return np.asarray(image)
    if image.format == "PNG":
        # Pillow cuts 16-bit colour to its top 8 bits, which ruins 12-bit data.
        flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
        return cv2.cvtColor(cv2.imdecode(np.fromfile(path, np.uint8), flags), cv2.COLOR_BGR2RGB)
    return np.asarray(image.convert("RGB"))
