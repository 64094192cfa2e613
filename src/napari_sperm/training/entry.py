"""The door to every training. It loads torch only when it is called."""

from os import PathLike
from pathlib import Path

from napari_sperm.errors import InputError
from napari_sperm.models.card import Model, ModelKind
from napari_sperm.progress import Progress, silent
from napari_sperm.training.settings import DnaTrainingSettings, TrainingSettings


def train(
    kind: ModelKind | str,
    data: str | PathLike[str],
    output: str | PathLike[str],
    settings: TrainingSettings | DnaTrainingSettings | None = None,
    progress: Progress = silent,
) -> Model:
    """Fine-tune a shipped model, or train a DNA predictor, and write a model folder.

    Notes
    -----
    This imports torch and ultralytics, which change the whole process, so call it from a script
    and not from napari's console. Whole files are left out for scoring; if several files come from
    one donor, the score flatters the model.
    """
    if kind not in ModelKind:
        raise InputError(f"The kinds of model are {', '.join(ModelKind)}, not '{kind}'.")
    settings = settings or (DnaTrainingSettings() if kind == ModelKind.DNA else TrainingSettings())
    if isinstance(settings, DnaTrainingSettings) != (kind == ModelKind.DNA):
        raise InputError("A DNA model takes DnaTrainingSettings, and the others TrainingSettings.")
    if not Path(data).is_dir():
        raise InputError(f"{data} is not a folder.")
    if isinstance(settings, DnaTrainingSettings):
        from napari_sperm.training.dna import train_dna

        return train_dna(Path(data), Path(output), settings, progress)
    from napari_sperm.training.user_data import train_on_folder

    return train_on_folder(ModelKind(kind), Path(data), Path(output), settings, progress)
