from typing import Self

from napari_sperm.dna.settings import DnaSettings
from napari_sperm.morphology.settings import MorphologySettings
from napari_sperm.motility.settings import MotilitySettings
from napari_sperm.profiles import Profile
from napari_sperm.segmentation.settings import SegmentationSettings
from napari_sperm.settings import Settings, setting
from napari_sperm.tracking.settings import TrackingSettings


class AnalysisSettings(Settings, frozen=True):
    """How a file is read, and the settings of each step. With `dna`, a batch scores its stills."""

    pixel_size_um: float | None = setting(None, "Pixel size (µm)", "A pixel's side.", gt=0)
    fps: float | None = setting(None, "Frame rate (fps)", "The camera's rate.", gt=0)
    axes: str | None = setting(None, "Axes", "A letter for each dimension.")
    z_plane: int | None = setting(None, "Focal plane", "Leave empty for the sharpest.", ge=0)
    profile: Profile | None = None
    tracking: TrackingSettings = TrackingSettings()
    grading: MotilitySettings = MotilitySettings()
    segmentation: SegmentationSettings = SegmentationSettings()
    morphology: MorphologySettings = MorphologySettings()
    dna: DnaSettings | None = None

    def with_profile(self, profile: Profile | None) -> Self:
        """Take a profile with its thresholds and criteria. A dilution is no part of one."""
        if profile is None:
            return self
        morphology = self.morphology.changed(**dict(profile.criteria))
        depth_um = profile.grading.chamber_depth_um or self.grading.chamber_depth_um
        grading = profile.grading.changed(dilution=self.grading.dilution, chamber_depth_um=depth_um)
        return self.changed(profile=profile, grading=grading, morphology=morphology)
