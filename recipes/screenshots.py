"""Take the manual's pictures, all of simulated data: python recipes/screenshots.py docs/images

It needs a display of 1366 × 768 px or more.
"""

import os
import sys
import tempfile
from pathlib import Path

import napari
from PIL import Image
from qtpy.QtTest import QTest

import napari_sperm as sperm
from napari_sperm.io.tiff import write_ome_tiff
from napari_sperm.simulation import samples

OUTPUT = Path(sys.argv[1]).resolve()
SCRATCH = tempfile.TemporaryDirectory()
os.environ["NAPARI_SPERM_HOME"] = SCRATCH.name
os.chdir(SCRATCH.name)
viewer = napari.Viewer()
viewer.window.resize(1366, 768)
panel = viewer.window.add_plugin_dock_widget("napari-sperm", "Sperm analysis")[1]
steps = {kind.title: step for kind, step in panel.steps.items()}


def show(recording: sperm.Recording, name: str) -> None:
    Path("fields").mkdir(exist_ok=True)
    viewer.open(write_ome_tiff(recording, Path(f"fields/{name}.tif")), plugin="napari-sperm")


def press(title: str, button: str) -> None:
    steps[title].buttons[button].click()
    while any(step.runner.is_busy for step in steps.values()):
        QTest.qWait(50)
    assert not steps[title].runner.note.error, steps[title].runner.note.error


def describe(**details: object) -> None:
    panel.unfold(type(steps["Sample"]))
    steps["Sample"].form.set_values(details)
    steps["Sample"].form.edited.emit()


def shoot(name: str, *titles: str) -> None:
    panel.unfold(*(type(steps[title]) for title in titles))
    viewer.reset_view()
    QTest.qWait(500)
    panel.verticalScrollBar().setValue(panel.sections[type(steps[titles[0]])].y())
    QTest.qWait(500)
    picture = Image.fromarray(viewer.window.screenshot(flash=False)).convert("RGB")
    picture.save(OUTPUT / f"{name}.jpg", quality=88, subsampling=0)


show(samples.sample_video(), "simulated-video")
press("Track motility", "Track")
viewer.dims.set_current_step(0, 70)
shoot("motility", "Image", "Track motility", "Save")
describe(code="S-014", replicate=1, volume_ml=2.8, chamber_depth_um=10)
show(sperm.simulate_video(cells_by_grade=(14, 9, 4, 15), n_frames=125, seed=8).recording, "second")
press("Track motility", "Track")
describe(code="S-014", replicate=2)
viewer.theme = "light"
for layer in viewer.layers[:3]:
    layer.visible = False
shoot("sample", "Sample", "Save")

viewer.theme = "dark"
viewer.layers.clear()
show(samples.sample_smear(), "simulated-smear")
press("Segment heads", "Segment")
press("Measure morphology", "Measure")
shoot("smear", "Segment heads", "Measure morphology")
shoot("correcting", "Correct masks", "Classify by hand")
steps["Train"].output.line_edit.value = "my-segmenter"
shoot("training", "Train")

viewer.layers.clear()
show(samples.sample_pair(), "simulated-pair")
press("Score DNA", "Score")
shoot("dna", "Score DNA")

viewer.layers.clear()
Path("fields/broken.avi").write_bytes(b"")
steps["Batch"].folder.line_edit.value, steps["Batch"].output.line_edit.value = "fields", "results"
press("Batch", "Run batch")
viewer.open("results/simulated-smear", plugin="napari-sperm")
shoot("batch", "Batch")
viewer.close()
os.chdir(OUTPUT)
