from typing import Any

from napari_sperm.dna.assays import AssayName
from napari_sperm.settings import ChannelSettings, setting


def _channel(title: str, what: str) -> Any:
    help_text = f"The name or index of the channel {what}. Leave empty to go by the names."
    return setting(None, title, help_text, True, coerce_numbers_to_str=True)


class DnaSettings(ChannelSettings, frozen=True):
    assay: AssayName = setting(
        "tunel", "Assay", "CMA3 and the two blue stains show chromatin packaging, not breaks."
    )
    threshold: float | None = setting(
        None,
        "Threshold",
        "In the assay's own reading: counts above the background, red/(red + green), absorbance, "
        "or halo/core. Leave empty to take it from the controls or the sample.",
        gt=0,
        le=1e12,
    )
    green_channel: str | None = _channel("Green channel", "with TUNEL, CMA3 or native DNA")
    red_channel: str | None = _channel("Red channel", "with acridine orange's denatured DNA")
    counterstain_channel: str | None = _channel("Counterstain", "that stains every nucleus")
    max_shift_px: int = setting(
        60,
        "Largest shift (px)",
        "How far the channels may be out of register. 0 leaves them as they are.",
        True,
        ge=0,
        le=1000,
    )
