from napari_sperm.settings import NetworkSettings, RangeSettings, setting


class SegmentationSettings(RangeSettings, NetworkSettings, frozen=True):
    head_threshold: float = setting(
        0.5,
        "Head threshold",
        "The probability from which a pixel belongs to a head. Lower it to find faint heads.",
        gt=0,
        lt=1,
    )
    probability_map: bool = setting(
        False, "Probability map", "Also give each pixel's probability of belonging to a head."
    )
    head_length_px: float | None = setting(
        None,
        "Head length (px)",
        "Sizes the network's input. Leave empty to take it from the pixel size or the image.",
        True,
        ge=4,
        le=2000,
    )
