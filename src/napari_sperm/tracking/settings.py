from napari_sperm.settings import NetworkSettings, RangeSettings, Settings, setting


class LinkingSettings(Settings, frozen=True):
    max_speed_um_s: float = setting(
        250.0, "Top speed (µm/s)", "No head is linked across a faster step.", True, gt=0, le=5000
    )
    max_gap_s: float = setting(
        0.5, "Longest gap (s)", "A cell that is lost for longer gets a new track.", True, ge=0, le=5
    )
    min_score: float = setting(
        0.35,
        "Detection threshold",
        "The score from which a detection starts a track. Weaker ones only continue tracks. On a "
        "video, it follows how sure the detector is of most cells.",
        True,
        gt=0,
        lt=1,
    )


class TrackingSettings(LinkingSettings, RangeSettings, NetworkSettings, frozen=True):
    detect_every_s: float = setting(
        0.1,
        "Detect every (s)",
        "The time between runs of the detector; 0 runs it on every frame. Head positions are "
        "measured in every frame either way.",
        True,
        ge=0,
        le=0.5,
    )
    region_px: tuple[int, int, int, int] | None = setting(
        None, "Region (px)", "Top, left, bottom and right of the rectangle to analyse.", True
    )
