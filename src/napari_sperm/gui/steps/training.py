"""Train a model, in a process of its own."""

import shutil
from functools import partial

from napari_sperm.describing import describe_model
from napari_sperm.errors import InputError
from napari_sperm.gui.controls import Choice
from napari_sperm.gui.forms import Rows, SettingsForm, chosen_path, path_box
from napari_sperm.gui.saving import saving
from napari_sperm.gui.step import Step
from napari_sperm.models.card import CARD_FILE, Model, ModelKind
from napari_sperm.progress import Progress
from napari_sperm.separate_process import run_in_process
from napari_sperm.training.entry import train
from napari_sperm.training.settings import DnaTrainingSettings, TrainingSettings


class TrainingStep(Step):
    title = "Train"

    def build(self) -> None:
        rows = Rows()
        self.kind = rows.add("Model", Choice("What to train.", list(ModelKind)))
        self.kind.value = ModelKind.SEGMENTER
        self.data = rows.add(
            "Labelled data", path_box("Leave it empty to learn from the open layers.")
        )
        self.output = rows.add(
            "Model folder", path_box("A new folder, or a stopped training's to resume.")
        )
        self.form, self.dna_form = SettingsForm(TrainingSettings), SettingsForm(DnaTrainingSettings)
        self.kind.currentIndexChanged.connect(self.refresh)
        run = self.button("Train", "Start, or resume. The loss shows as it goes.", self.run)
        self.add(rows, self.form, self.dna_form, run, self.runner, self.note)

    def run(self) -> None:
        self.require_idle()
        kind, data, output = self.kind.value, chosen_path(self.data), chosen_path(self.output)
        if output is None or (
            data is None and (kind == ModelKind.DNA or not self.workspace.results)
        ):
            raise InputError("Choose a folder for the model, and one of labelled data.")
        settings = (self.dna_form if kind == ModelKind.DNA else self.form).settings()
        copies = output / "open-layers"
        save = saving([] if data else self.workspace.results, copies)[0]

        def work(progress: Progress) -> Model:
            if data is None and not (output / CARD_FILE).exists():
                shutil.rmtree(copies, ignore_errors=True)  # those of a stopped training
                save(progress)
            return run_in_process(partial(train, kind, data or copies, output, settings), progress)

        def finish(model: Model) -> None:
            lines, warnings = describe_model(model.card)
            self.note.say([f"Wrote {model.folder}", *lines], warnings)

        self.note.say()
        self.runner.start(work, finish)

    def refresh(self) -> None:
        self.form.setVisible(self.kind.value != ModelKind.DNA)
        self.dna_form.setVisible(self.kind.value == ModelKind.DNA)
