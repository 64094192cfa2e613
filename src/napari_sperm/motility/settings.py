from typing import Literal

from pydantic import model_validator

from napari_sperm.settings import Settings, setting


class MotilitySettings(Settings, frozen=True):
    rule: Literal["who-2021", "who-2010", "shape-geometry"] = setting(
        "who-2021",
        "Grading rule",
        "WHO 2021 gives grades a to d. WHO 2010 joins a and b. Shape geometry reads the path "
        "alone: at rest, circling or forward.",
    )
    chamber_depth_um: float | None = setting(
        None, "Chamber depth (µm)", "Needed for the concentration; often 10 or 20.", gt=0, le=1000
    )
    dilution: float = setting(
        1.0, "Dilution (×)", "2 for a sample mixed 1:1 with medium.", True, gt=0, le=1e4
    )
    chamber_correction: float = setting(
        1.0,
        "Chamber factor (×)",
        "Corrects the concentration in capillary-filled slides; see the slide's manual.",
        True,
        gt=0,
        le=10,
    )
    rapid_um_s: float = setting(
        25.0, "Rapid from (µm/s)", "The least straight-line speed of grade a.", True, gt=0, le=1000
    )
    progressive_um_s: float = setting(
        5.0,
        "Progressive from (µm/s)",
        "The least straight-line speed of grade b.",
        True,
        gt=0,
        le=1000,
    )
    tail_activity: float = setting(
        0.2,
        "Active tail from",
        "The share of a tail that must move between frames for grade c.",
        True,
        gt=0,
        lt=1,
    )
    circling_str_pct: float = setting(
        60.0,
        "Circling below STR (%)",
        "For shape geometry: a path that is less straight counts as circling.",
        True,
        gt=0,
        lt=100,
    )
    hyperactive_vcl_um_s: float = setting(
        150.0, "Hyperactive VCL from (µm/s)", "For human sperm at 60 Hz.", True, gt=0, le=5000
    )
    hyperactive_lin_pct: float = setting(
        50.0, "Hyperactive LIN up to (%)", "For human sperm at 60 Hz.", True, gt=0, le=100
    )
    hyperactive_alh_um: float = setting(
        7.0, "Hyperactive ALH from (µm)", "The largest ALH of the window.", True, gt=0, le=100
    )
    window_s: float = setting(
        1.0, "Window (s)", "Other systems' values compare only at about 1 s.", True, ge=0.3, le=30
    )
    smoothing_s: float = setting(
        0.4,
        "Smoothing (s)",
        "The Hann window of the average path. It should span two beats or more.",
        True,
        ge=0.05,
        le=2,
    )
    remove_drift: bool = setting(
        True, "Remove drift", "Subtract the motion of the liquid or the stage.", True
    )

    @model_validator(mode="after")
    def _check_order(self) -> MotilitySettings:
        if self.rapid_um_s < self.progressive_um_s:
            raise ValueError("The rapid threshold cannot be below the progressive one.")
        return self

    @property
    def semen_depth_um(self) -> float | None:
        """The depth of undiluted semen that would show as many cells as the chamber does."""
        depth_um = self.chamber_depth_um
        return depth_um and depth_um / (self.dilution * self.chamber_correction)
