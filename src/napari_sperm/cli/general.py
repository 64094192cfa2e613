"""The commands that are no analysis of the user's files."""

import json
import os
import sys
from argparse import Namespace

from napari_sperm.cli.options import settings_from
from napari_sperm.cli.terminal import print_result, progress_bar
from napari_sperm.errors import InputError
from napari_sperm.io.reading import read
from napari_sperm.training.settings import TrainingSettings


def run_view(arguments: Namespace) -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        raise InputError("There is no display to open napari on. See --help for the commands.")
    from napari_sperm.gui.launch import open_viewer

    open_viewer(arguments.files)
    return 0


def run_info(arguments: Namespace) -> int:
    recording = read(arguments.file, axes=arguments.axes)
    facts = {
        "axes": recording.axes,
        "sizes": recording.sizes,
        "dtype": str(recording.pixels.dtype),
        **vars(recording.calibration),
        "channels": recording.channels,
    }
    if arguments.json:
        print(json.dumps(facts))
    else:
        for name, value in facts.items():
            print(f"{name}: {'unknown' if value is None else value}")
    return 0


def run_demo(arguments: Namespace) -> int:
    from napari_sperm.cli.main import main
    from napari_sperm.simulation.samples import write_samples

    video, smear, pair = map(str, write_samples(arguments.output / "simulated-inputs"))
    print("These results are of simulated data.")
    commands = (["track", video], ["measure", smear], ["dna", pair, "--assay", "tunel"])
    return max(main([*command, "--output", str(arguments.output)]) for command in commands)


def run_train(arguments: Namespace) -> int:
    from napari_sperm.training.user_data import train

    settings = settings_from(arguments, TrainingSettings)
    with progress_bar() as progress:
        model = train(arguments.kind, arguments.data, arguments.output, settings, progress)
    scores = [f"{name}: {value:.3f}" for name, value in model.card.validation.items()]
    print_result(model.folder, [f"Left out: {model.card.left_out}", *scores], [])
    return 0
