"""The peers, each as a whole process: python benchmarks/peers.py NAME ARGUMENT..."""

import os
import sys
import time
from pathlib import Path

from napari_sperm.offline import keep_libraries_offline

keep_libraries_offline()
# With the instruction set capped, OpenVINO would still ask for bf16 and fail to compile.
OPTIONS = {"INFERENCE_PRECISION_HINT": "f32"} if "ONEDNN_MAX_CPU_ISA" in os.environ else {}


def track(weights: str, clip: str, output: str) -> None:
    """ultralytics' int8 export of YOLOv8n, with its stock ByteTrack."""
    import openvino
    from ultralytics import YOLO

    compile_model = openvino.Core.compile_model
    openvino.Core.compile_model = lambda *given, config=None, **more: compile_model(
        *given, config=(config or {}) | OPTIONS, **more
    )

    options = {"tracker": "bytetrack.yaml", "stream": True, "imgsz": (480, 640), "verbose": False}
    with Path(output).open("w") as file:
        for frame, result in enumerate(YOLO(weights, task="detect").track(clip, **options)):
            for box in result.boxes.data.tolist():
                print(frame, *box, sep=",", file=file)


def export_unet(graph: str) -> None:
    """smp's default U-Net++ on ResNet34. Its speed does not depend on its weights."""
    import openvino
    import segmentation_models_pytorch as smp
    import torch

    network = smp.UnetPlusPlus("resnet34", encoder_weights=None, classes=6).eval()
    example = torch.zeros(1, 3, 512, 640)
    program = torch.export.export(network, (example,))
    openvino.save_model(openvino.convert_model(program, input=example.shape), graph)


def segment(graph: str, output: str, *images: str) -> None:
    """That network, compiled by OpenVINO and run at half resolution."""
    import cv2
    import openvino

    network = openvino.Core().compile_model(graph, "CPU", OPTIONS)
    for index, path in enumerate(images):
        half = cv2.resize(cv2.imread(path), (640, 512), interpolation=cv2.INTER_AREA)
        parts = network(half.transpose(2, 0, 1)[None].astype("f4") / 255)[0][0].argmax(axis=0)
        full = cv2.resize(parts.astype("u1"), (1280, 1024), interpolation=cv2.INTER_NEAREST)
        cv2.imwrite(f"{output}/{index}.png", full)


def classify(n_cells: str) -> None:
    """timm's ResNet18 in torch on 224 px crops. Prints the seconds, without imports."""
    import timm
    import torch

    network = timm.create_model("resnet18", num_classes=4).eval()
    with torch.inference_mode():
        network(torch.rand(25, 3, 224, 224))
        started_s = time.perf_counter()
        for _ in range(int(n_cells) // 25):
            network(torch.rand(25, 3, 224, 224))
    print(time.perf_counter() - started_s)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
