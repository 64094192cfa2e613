from typing import Any, Literal

from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.settings import Settings, setting

OF_WHOLE_SAMPLE = ("donor", "group", "volume_ml", "neutrophils", "monocytes", "lymphocytes")
OF_PREPARATION = ("dilution", "chamber_depth_um")


def _name(title: str, help_text: str, advanced: bool = False) -> Any:
    return setting("", title, help_text, advanced, max_length=200, coerce_numbers_to_str=True)


def _blood(title: str) -> Any:
    return setting(None, f"{title} (10⁹/L)", "A blood count, for SIRI.", True, gt=0, le=200)


class SampleDetails(Settings, frozen=True, str_strip_whitespace=True):
    """What is known of the sample that a field belongs to."""

    code: str = _name("Sample code", "Fields with the same code are pooled.")
    replicate: str = _name("Replicate", "The preparation that this field is of, such as 1 or 2.")
    volume_ml: float | None = setting(None, "Volume (mL)", "Of the ejaculate.", gt=0, le=1000)
    dilution: float | None = setting(
        None, "Dilution (×)", "2 for a sample mixed 1:1 with medium.", gt=0, le=1e4
    )
    chamber_depth_um: float | None = setting(
        None, "Chamber depth (µm)", "Needed for the concentration; often 10 or 20.", gt=0, le=1000
    )
    donor: str = _name("Donor", "Groups are compared by donor. Leave empty for the code.", True)
    group: str = _name("Group", "The study's group that the sample is in.", True)
    control: Literal["negative", "positive"] | None = setting(
        None, "DNA control", "A control sets the threshold, and is reported by itself.", True
    )
    neutrophils: float | None = _blood("Neutrophils")
    monocytes: float | None = _blood("Monocytes")
    lymphocytes: float | None = _blood("Lymphocytes")

    @property
    def siri(self) -> float | None:
        if self.neutrophils and self.monocytes and self.lymphocytes:
            return self.neutrophils * self.monocytes / self.lymphocytes
        return None

    def grading(self, settings: MotilitySettings) -> MotilitySettings:
        """Return grading settings with this preparation's chamber and dilution, where given."""
        return settings.changed(dilution=self.dilution, chamber_depth_um=self.chamber_depth_um)


def sample_name(details: SampleDetails | None) -> str:
    """Return the name under which a field is pooled, or "" if it stands by itself."""
    if details is None or not details.code:
        return ""
    return details.code + f" ({details.control} control)" * bool(details.control)


def _limit(default: float, title: str) -> Any:
    return setting(default, title, "The lower reference limit.", ge=0)


class ReferenceLimits(Settings, frozen=True):
    """Lower limits, named like the figures that they are set beside."""

    name: str = setting("WHO 2021", "Name", "What the reports call these limits.")
    volume_ml: float = _limit(1.4, "Volume (mL)")
    concentration_million_ml: float = _limit(16, "Concentration (million/mL)")
    total_million: float = _limit(39, "Total number (million)")
    motile_pct: float = _limit(42, "Motile (%)")
    progressive_pct: float = _limit(30, "Progressive (%)")
    normal_forms_pct: float = _limit(4, "Normal forms (%)")


LIMIT_PRESETS = {
    "who-2021": ReferenceLimits(),
    "who-2010": ReferenceLimits(
        name="WHO 2010",
        volume_ml=1.5,
        concentration_million_ml=15,
        motile_pct=40,
        progressive_pct=32,
    ),
}
