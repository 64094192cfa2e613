from typing import Literal

from napari_sperm.settings import Settings, setting


class DnaSettings(Settings, frozen=True):
    assay: Literal["tunel"] = setting("tunel", "Assay", "TUNEL marks strand breaks in green.")
    threshold: float | None = setting(
        None,
        "Threshold (counts)",
        "The brightness above the local background from which a head is positive. Leave empty to "
        "take it from the sample.",
        gt=0,
        le=1e12,
    )
    max_shift_px: int = setting(
        60,
        "Largest shift (px)",
        "How far the channels may be out of register. 0 leaves them as they are.",
        True,
        ge=0,
        le=1000,
    )
