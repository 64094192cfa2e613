"""The largest inputs that are taken. Each is far above what laboratories bring."""

from napari_sperm.errors import InputError

MAX_MEGAPIXELS = 500
MAX_PLANES = 1_000_000
MAX_CELLS = 200_000
MAX_TABLE_ROWS = 5_000_000
MAX_TABLE_BYTES = 10**9


def require_image_size(height_px: int, width_px: int, n_planes: int = 1) -> None:
    if height_px * width_px > MAX_MEGAPIXELS * 10**6:
        raise InputError(
            f"The image of {width_px} × {height_px} px is over the limit of {MAX_MEGAPIXELS} "
            "megapixels. Crop it into fields."
        )
    if n_planes > MAX_PLANES:
        raise InputError(
            f"The stack of {n_planes:,} pictures is over the limit of {MAX_PLANES:,}. Split it."
        )
