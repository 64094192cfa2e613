from pathlib import Path
from typing import Literal

from napari_sperm.dna.assays import AssayName
from napari_sperm.settings import Device, Settings, setting


class RunSettings(Settings, frozen=True):
    minutes: float = setting(
        6.0, "Duration (min)", "How long to train, not counting reading and export.", gt=0, le=1e5
    )
    device: Device = setting(Device.CPU, "Device", "Where torch trains.", True)
    seed: int = setting(
        0, "Seed", "Seeds the split and the augmentation.", True, ge=0, le=2**31 - 1
    )


class SplitSettings(RunSettings, frozen=True):
    left_out_share: float = setting(
        0.2, "Left-out share", "The share of the data kept for scoring.", True, gt=0, le=0.5
    )


class TrainingSettings(SplitSettings, frozen=True):
    model: Path | None = setting(
        None, "Start from", "The model folder to fine-tune. Leave empty for the shipped one.", True
    )
    from_scratch: bool = setting(
        False,
        "From scratch",
        "Start from no sperm model. The segmenter and classifier then download an ImageNet "
        "backbone.",
        True,
    )
    architecture: Literal["default", "five-layer-cnn"] = setting(
        "default",
        "Architecture",
        "For morphology, five-layer-cnn is a shallow network that trains from random weights.",
        True,
    )

    @property
    def is_fine_tuning(self) -> bool:
        return not self.from_scratch and self.architecture == "default"


class ComparisonSettings(SplitSettings, frozen=True):
    encoders: tuple[str, ...] = setting(
        ("resnet34.a1_in1k",), "Encoders", "timm backbones, which are downloaded.", min_length=1
    )


class DnaTrainingSettings(RunSettings, frozen=True):
    assay: AssayName | None = setting(
        None, "Assay", "Leave empty if the training set's table says which, or holds a ratio.", True
    )
    target: Literal["call", "red-ratio"] | None = setting(
        None, "Target", "The call, or acridine orange's ratio. Leave empty for the call, if given."
    )
    backbone: str = setting(
        "shipped",
        "Backbone",
        "shipped is the morphology encoder, and works offline. gcvit, or the name of any timm "
        "model, is downloaded. A folder that holds a timm model is read from disk.",
    )
    fine_tune: bool = setting(
        False, "Fine-tune the backbone", "Spends the duration on it. Otherwise it stays frozen."
    )
