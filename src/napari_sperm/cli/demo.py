"""The `demo` command: every analysis, on simulated data."""

from argparse import Namespace
from pathlib import Path

from napari_sperm.cli.main import main
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.simulation.samples import sample_donor, write_samples

_N_DONORS = 5


def run_demo(arguments: Namespace) -> int:
    output: Path = arguments.output
    inputs = output / "simulated-inputs"
    video, smear, pair = write_samples(inputs)
    training_set, model = output / "simulated-training-set", output / "simulated-dna-model"
    rows = [
        f"simulated,{video.name},,20,3",
        f"simulated,{smear.name}",
        f"simulated,{pair.name},tunel",
    ]
    sheet = inputs / "sheet.csv"
    sheet.write_text(
        "\n".join(["sample,file,assay,chamber_depth_um,volume_ml", *rows, ""]), "utf-8"
    )
    commands = [["batch", sheet]]
    *donors, unseen = (
        write_ome_tiff(sample_donor(number), inputs / f"simulated-donor-{number}.tif")
        for number in range(1, _N_DONORS + 2)
    )
    commands += [
        ["dna", path, "--training-set", training_set, "--donor", path.stem] for path in donors
    ]
    commands = [[*command, "-o", output] for command in commands]
    if not (model / "card.json").exists():
        commands.append(["train", "dna", training_set, "-o", model])
    commands.append(["dna", unseen, "--model", model, "-o", output])
    print("These results are of simulated data. The predictor learns a link that was planted.")
    for command in commands:
        if exit_code := main(list(map(str, command))):
            return exit_code
    return 0
