from napari_sperm.settings import ChannelSettings, NetworkSettings, setting


class MorphologySettings(ChannelSettings, NetworkSettings, frozen=True):
    min_p_sperm: float = setting(
        0.5,
        "Reject below p_sperm",
        "Objects that are less likely to be sperm keep their row, but leave the totals.",
        True,
        ge=0,
        lt=1,
    )
