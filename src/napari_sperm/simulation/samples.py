"""The simulated samples behind File > Open Sample and `demo`."""

from pathlib import Path

import tifffile

from napari_sperm.recording import Recording
from napari_sperm.simulation.smears import simulate_smear, simulate_tunel_pair
from napari_sperm.simulation.swimming import simulate_video


def sample_video() -> Recording:
    return simulate_video(cells_by_grade=(9, 6, 4, 8), n_frames=125, seed=2).recording


def sample_smear() -> Recording:
    return simulate_smear(n_cells=16, seed=3).recording


def sample_pair() -> Recording:
    return simulate_tunel_pair(shift_yx_px=(4, -7), seed=1).recording


def write_samples(folder: Path) -> list[Path]:
    """Write the video, the smear and the pair as OME-TIFF files."""
    folder.mkdir(parents=True, exist_ok=True)
    samples = {"video": sample_video, "smear": sample_smear, "tunel-pair": sample_pair}
    return [write_ome_tiff(make(), folder / f"simulated-{name}.tif") for name, make in samples.items()]


def write_ome_tiff(recording: Recording, path: Path) -> Path:
    size_um, fps = recording.calibration.pixel_size_um, recording.calibration.fps
    metadata = {
        "axes": recording.axes,
        # A fixed id makes a second demo's files the same as the first's.
        "UUID": "urn:uuid:00000000-0000-0000-0000-000000000000",
        "PhysicalSizeX": size_um,
        "PhysicalSizeY": size_um,
        "TimeIncrement": fps and 1 / fps,
        "Channel": recording.channels and {"Name": recording.channels},
    }
    tifffile.imwrite(
        path,
        recording.pixels,
        ome=True,
        photometric="rgb" if "S" in recording.axes else "minisblack",
        metadata={key: value for key, value in metadata.items() if value},
    )
    return path
