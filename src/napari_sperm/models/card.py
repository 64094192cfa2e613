"""Model folders, and the card in each that says what the model is and where it came from."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from napari_sperm.errors import InputError
from napari_sperm.hashing import known_sha256

SHIPPED_FOLDER = Path(__file__).parent / "shipped"
CARD_FILE = "card.json"
MASTER_FILE = "weights.safetensors"
RUNTIME_GRAPH_FILE = "int8.xml"
RUNTIME_WEIGHTS_FILE = "int8.bin"
KNOWN_ANSWER_FILE = "known-answer.safetensors"
DNA_HEAD_FILE = "head.safetensors"
CHECKPOINT_FILE = "checkpoint.safetensors"
MODEL_FILES = (MASTER_FILE, RUNTIME_GRAPH_FILE, RUNTIME_WEIGHTS_FILE)


class ModelKind(StrEnum):
    DETECTOR = "detector"
    SEGMENTER = "segmenter"
    MORPHOLOGY = "morphology"
    DNA = "dna"


class Weights(StrEnum):
    """The two forms in which a folder holds its network."""

    INT8 = "int8"
    FLOAT = "float"


class DataCredit(BaseModel, frozen=True):
    name: str
    credit: str = ""
    terms: str = ""


class ModelCard(BaseModel):
    format_version: Literal[1] = 1
    name: str
    kind: ModelKind
    architecture: str
    started_from: str
    training_data: list[DataCredit]
    left_out: str
    training_steps: int
    validation: dict[str, float]
    sha256: dict[str, str]
    unstained_calibration: tuple[float, float] | None = None  # slope and offset of a logit
    predictor: dict[str, Any] | None = None  # a DNA model's scope and its out-of-fold report

    def save(self, folder: Path) -> None:
        (folder / CARD_FILE).write_text(self.model_dump_json(indent=2) + "\n", "utf-8")


@dataclass(frozen=True)
class Model:
    folder: Path
    card: ModelCard

    def __hash__(self) -> int:
        return hash((self.folder, *sorted(self.card.sha256.items())))

    def record(self, weights: Weights | None = None) -> dict[str, str]:
        """Identify the model in a result's summary, with the weights that ran, if any did."""
        record = {"name": self.card.name, "sha256": self.card.sha256[RUNTIME_WEIGHTS_FILE]}
        if self.card.kind == ModelKind.DNA:
            record["head_sha256"] = self.card.sha256[DNA_HEAD_FILE]
        if weights:
            record["weights"] = weights.value
        return record


def open_model(kind: ModelKind | None, folder: Path | None = None) -> Model:
    """Open a model folder, or the shipped model of that kind, and check its files' hashes."""
    folder = folder or SHIPPED_FOLDER / str(kind)
    if (folder / CHECKPOINT_FILE).exists() and not (folder / CARD_FILE).exists():
        raise InputError(f"{folder} holds an unfinished training. Start it again to finish it.")
    try:
        card = ModelCard.model_validate_json((folder / CARD_FILE).read_bytes())
        names = [*MODEL_FILES]
        if card.kind == ModelKind.DNA:
            names.append(DNA_HEAD_FILE)
        if KNOWN_ANSWER_FILE in card.sha256:
            names.append(KNOWN_ANSWER_FILE)
        changed = [n for n in names if known_sha256(folder / n) != card.sha256.get(n)]
    except OSError as error:
        raise InputError(
            f"{folder} is not a model folder: {Path(error.filename).name} cannot be read. "
            "Choose a folder that `napari-sperm train` wrote, or copy the whole of it again."
        ) from error
    except ValidationError as error:
        raise InputError(
            f"{folder / CARD_FILE} is damaged, or was written by a newer napari-sperm."
        ) from error
    if kind not in (None, card.kind):
        raise InputError(f"{folder} holds a {card.kind} model, but this step needs a {kind} model.")
    if changed:
        raise InputError(f"{folder / changed[0]} does not match its card. Copy the model again.")
    return Model(folder, card)
