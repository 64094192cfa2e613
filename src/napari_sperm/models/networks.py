"""The networks in torch. Only training and the torch worker process import this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from napari_sperm.errors import InputError
from napari_sperm.models import layout
from napari_sperm.models.card import MASTER_FILE, SHIPPED_FOLDER

ARCHITECTURES = {
    "detector": "YOLOv8n with one input channel and its stride-8 head",
    "segmenter": "U-Net++ on ResNet34, depth 4, decoder 64-32-16-16",
    "morphology": "timm ResNet18 without its last stage",
    "five-layer-cnn": "five convolutions and two dense layers",
}
ENCODER_PREFIX = "encoder:"
_PRESETS = {"gcvit": "gcvit_xxtiny.in1k"}
BACKBONES = {"segmenter": "resnet34.a1_in1k", "morphology": "resnet18.a1_in1k"}


class Detector(nn.Module):
    """YOLOv8n. Heads are small, so the branches for medium and large objects are left off."""

    def __init__(self) -> None:
        from ultralytics.nn.tasks import DetectionModel, yaml_model_load

        super().__init__()
        plan = yaml_model_load("yolov8n.yaml")
        plan["head"] = [*plan["head"][:6], [[15], 1, "Detect", ["nc"]]]
        plan |= {"nc": 1, "reg_max": layout.DETECTOR_SIDE_BINS}
        self.yolo = DetectionModel(plan, ch=1, verbose=False)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        """Return raw maps. Boxes are decoded outside, where int8 cannot round them."""
        *body, head = self.yolo.model
        outputs = [images]
        for layer in body:
            if layer.f == -1:
                outputs.append(layer(outputs[-1]))
            else:
                outputs.append(layer([outputs[i if i < 0 else i + 1] for i in layer.f]))
        return torch.cat([head.cv3[0](outputs[-1]), head.cv2[0](outputs[-1])], dim=1)


class ResNetClassifier(nn.Module):
    def __init__(self, pretrained: bool) -> None:
        import timm

        super().__init__()
        self.features = timm.create_model(
            BACKBONES["morphology"], pretrained=pretrained, features_only=True, out_indices=[3]
        )
        self.outputs = nn.Conv2d(256, layout.CLASSIFIER_OUTPUTS, 1)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.outputs(self.features(images)[0])


class FiveLayerCnn(nn.Module):
    """The morphology paper's shallow network, with dense layers on its pooled features."""

    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for inputs, outputs, size in (
            (3, 24, 5),
            (24, 48, 5),
            (48, 96, 3),
            (96, 128, 3),
            (128, 128, 3),
        ):
            layers += [nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)]
            layers += [nn.BatchNorm2d(outputs), nn.ReLU(), nn.MaxPool2d(2)]
        self.features = nn.Sequential(*layers[:-1])
        self.dense, self.outputs = (
            nn.Conv2d(128, 128, 1),
            nn.Conv2d(128, layout.CLASSIFIER_OUTPUTS, 1),
        )

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        # Gating each place by the pooled unit is a ReLU after pooling that still gives a map.
        hidden = self.dense(self.features(images))
        is_on = (hidden.mean(dim=(2, 3), keepdim=True) > 0).to(hidden.dtype)
        return self.outputs(hidden * functional.dropout(is_on, 0.5, self.training))


class Encoder(nn.Module):
    """A backbone that turns an aligned crop into a vector, for DNA prediction."""

    def __init__(self, backbone: str, pretrained: bool) -> None:
        import timm

        super().__init__()
        self.architecture, self.side_px = ENCODER_PREFIX + backbone, layout.CROP_PX
        if backbone == "shipped":
            folder = SHIPPED_FOLDER / "morphology"
            self.backbone = (
                load_master(folder) if pretrained else ResNetClassifier(False)
            ).features
            return
        name = f"local-dir:{backbone}" if Path(backbone).is_dir() else backbone
        with naming_the_backbone(backbone):
            self.backbone = timm.create_model(_PRESETS.get(name, name), pretrained, num_classes=0)
        config = self.backbone.pretrained_cfg
        self.architecture = ENCODER_PREFIX + config["architecture"]
        if config.get("fixed_input_size"):
            self.side_px = config["input_size"][-1]

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        if self.side_px != layout.CROP_PX:
            images = functional.interpolate(images, (self.side_px,) * 2, mode="bilinear")
        features = self.backbone(images)
        return features[0].mean(dim=(2, 3)) if isinstance(features, list) else features


@contextmanager
def naming_the_backbone(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # timm, the hub's client and its HTTP library each have their own
        raise InputError(
            f"The backbone {name} could not be loaded ({type(error).__name__}). Check its name and "
            "the connection, or choose another: resnet18.a1_in1k or, for DNA and offline, shipped "
            "or a folder with a timm model's config.json and model.safetensors."
        ) from error


def build_network(architecture: str, pretrained: bool = False) -> Any:
    """Build one of `ARCHITECTURES`. `pretrained` downloads its ImageNet backbone, if it has one."""
    if architecture.startswith(ENCODER_PREFIX):
        return Encoder(architecture.removeprefix(ENCODER_PREFIX), pretrained)
    if architecture == "segmenter":
        import segmentation_models_pytorch as smp

        return smp.UnetPlusPlus(
            f"tu-{BACKBONES[architecture]}",
            encoder_depth=4,
            encoder_weights=pretrained or None,
            decoder_channels=(64, 32, 16, 16),
            classes=layout.SEGMENTER_OUTPUTS,
        )
    if architecture == "morphology":
        return ResNetClassifier(pretrained)
    return {"detector": Detector, "five-layer-cnn": FiveLayerCnn}[architecture]()


def master_architecture(folder: Path) -> str:
    with safe_open(folder / MASTER_FILE, "pt") as file:
        return file.metadata()["architecture"]


def load_master(folder: Path) -> Any:
    """Load a model folder's master weights, ready for inference."""
    network = build_network(master_architecture(folder))
    network.load_state_dict(load_file(folder / MASTER_FILE))
    return network.eval()


def as_network(module: nn.Module, device: str = "cpu") -> Callable[[np.ndarray], np.ndarray]:
    """Give a module the runtime's interface."""

    @torch.no_grad()
    def run(batch: np.ndarray) -> np.ndarray:
        return module(torch.from_numpy(batch).to(device)).cpu().numpy()

    return run
