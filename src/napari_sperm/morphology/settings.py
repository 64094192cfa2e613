from typing import Any, Literal

from pydantic import model_validator

from napari_sperm.settings import ChannelSettings, NetworkSettings, Settings, setting


def _limit(default: float, title: str, help_text: str) -> Any:
    return setting(default, title, help_text, True, ge=0, le=1000)


class CriteriaSettings(Settings, frozen=True):
    """The limits of a normal form. docs/morphology.md says which are WHO's and which are ours."""

    min_length_um: float = _limit(3.7, "Head length from (µm)", "It depends on the stain.")
    max_length_um: float = _limit(4.7, "Head length up to (µm)", "It depends on the stain.")
    min_width_um: float = _limit(2.5, "Head width from (µm)", "It depends on the stain.")
    max_width_um: float = _limit(3.2, "Head width up to (µm)", "It depends on the stain.")
    min_ellipticity: float = _limit(1.3, "Length/width from (×)", "Rounder heads fail.")
    max_ellipticity: float = _limit(1.8, "Length/width up to (×)", "Narrower heads fail.")
    min_oval_pct: float = _limit(
        88, "Oval from (%)", "The overlap of a head with the ellipse that fits it best."
    )
    min_acrosome_pct: float = _limit(40, "Acrosome from (%)", "Of the head's area.")
    max_acrosome_pct: float = _limit(70, "Acrosome up to (%)", "Of the head's area.")
    max_vacuoles: int = _limit(2, "Vacuoles up to (count)", "One behind the acrosome always fails.")
    max_vacuole_pct: float = _limit(20, "Vacuoles up to (%)", "Of the head's area, together.")
    min_midpiece_heads: float = _limit(0.5, "Midpiece from (head lengths)", "Shorter ones fail.")
    max_midpiece_heads: float = _limit(1.7, "Midpiece up to (head lengths)", "Longer ones fail.")
    max_midpiece_width_pct: float = _limit(45, "Midpiece width up to (%)", "Of the head's width.")
    max_midpiece_angle_deg: float = _limit(30, "Midpiece angle up to (°)", "To the head's axis.")
    max_cytoplasm_pct: float = _limit(33.3, "Cytoplasm up to (%)", "Of the head's area.")
    min_tail_heads: float = _limit(6, "Tail from (head lengths)", "A usual tail is about 10.")
    max_tail_bend_deg: float = _limit(90, "Tail bend up to (°)", "The sharpest kink allowed.")
    max_tail_coil_deg: float = _limit(360, "Tail coil up to (°)", "How far it may turn in all.")

    @model_validator(mode="after")
    def _check_ranges(self) -> CriteriaSettings:
        for name, low in self:
            if name.startswith("min_") and low > getattr(self, f"max_{name[4:]}", low):
                raise ValueError(f"{name} cannot be above max_{name[4:]}.")
        return self


CRITERIA_PRESETS = {
    "who-papanicolaou": CriteriaSettings(),
    "ratio-1.5-to-2": CriteriaSettings(min_ellipticity=1.5, max_ellipticity=2),
}


class MorphologySettings(CriteriaSettings, ChannelSettings, NetworkSettings, frozen=True):
    staining: Literal["auto", "stained", "unstained", "other"] = setting(
        "auto",
        "Staining",
        "auto takes heads that are filled with dye as stained. other measures, and judges nothing.",
    )
    min_p_sperm: float = setting(
        0.5,
        "Reject below p_sperm",
        "Objects that are less likely to be sperm keep their row, but leave the totals.",
        True,
        ge=0,
        lt=1,
    )

    @property
    def criteria(self) -> CriteriaSettings:
        return CriteriaSettings(**self.model_dump(include=set(CriteriaSettings.model_fields)))
