from pathlib import Path

from napari_sperm.settings import Device, Settings, setting


class TrainingSettings(Settings, frozen=True):
    minutes: float = setting(
        8.0, "Duration (min)", "How long to train, not counting reading and export.", gt=0, le=1e5
    )
    model: Path | None = setting(
        None, "Start from", "The model folder to fine-tune. Leave empty for the shipped one."
    )
    from_scratch: bool = setting(
        False,
        "From scratch",
        "Start from no sperm model. The segmenter and classifier then download an ImageNet "
        "backbone.",
        True,
    )
    left_out_share: float = setting(
        0.2, "Left-out share", "The share of the data kept for scoring.", True, gt=0, le=0.5
    )
    device: Device = setting("cpu", "Device", "Where torch trains.", True)
    seed: int = setting(0, "Seed", "Seeds the split and the augmentation.", True, ge=0, le=2**31 - 1)
