"""The simulated samples behind File > Open Sample and `demo`."""

from pathlib import Path

from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.recording import Recording
from napari_sperm.simulation.assays import simulate_assay
from napari_sperm.simulation.smears import simulate_smear
from napari_sperm.simulation.swimming import simulate_video


def sample_video() -> Recording:
    return simulate_video(cells_by_grade=(9, 6, 4, 8), n_frames=125, seed=2).recording


def sample_smear() -> Recording:
    return simulate_smear(n_cells=16, seed=3).recording


def sample_pair() -> Recording:
    return simulate_assay("tunel", shift_yx_px=(4, -7), seed=1).recording


def sample_donor(number: int) -> Recording:
    """A TUNEL pair from the same microscope each time, in which large heads tend to be positive."""
    field = simulate_assay(
        n_cells=45, pixel_size_um=0.18, shape_signal=3, seed=number, microscope_seed=0
    )
    return field.recording


def write_samples(folder: Path) -> list[Path]:
    """Write the video, the smear and the pair as OME-TIFF files."""
    folder.mkdir(parents=True, exist_ok=True)
    samples = {"video": sample_video, "smear": sample_smear, "tunel-pair": sample_pair}
    return [
        write_ome_tiff(make(), folder / f"simulated-{name}.tif") for name, make in samples.items()
    ]
