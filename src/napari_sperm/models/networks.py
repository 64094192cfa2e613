"""The three networks in torch. Only training and the torch worker process import this."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn

from napari_sperm.models import layout
from napari_sperm.models.card import MASTER_FILE, ModelKind

ARCHITECTURES = {
    "detector": "YOLOv8n with one input channel and its stride-8 head",
    "segmenter": "U-Net++ on ResNet34, depth 4, decoder 64-32-16-16",
    "morphology": "timm ResNet18 without its last stage",
}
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


def build_network(kind: ModelKind, pretrained: bool = False) -> nn.Module:
    """Build a network. `pretrained` downloads its ImageNet backbone, where it has one."""
    if kind == "detector":
        return Detector()
    if kind == "segmenter":
        import segmentation_models_pytorch as smp

        return smp.UnetPlusPlus(
            f"tu-{BACKBONES[kind]}",
            encoder_depth=4,
            encoder_weights=pretrained or None,
            decoder_channels=(64, 32, 16, 16),
            classes=layout.SEGMENTER_OUTPUTS,
        )
    import timm

    resnet = timm.create_model(BACKBONES[kind], pretrained=pretrained)
    resnet.layer4 = nn.Identity()
    resnet.fc = nn.Linear(256, layout.CLASSIFIER_OUTPUTS)
    return resnet


def load_master(kind: ModelKind, folder: Path) -> nn.Module:
    """Load a model folder's master weights, ready for inference."""
    network = build_network(kind)
    network.load_state_dict(load_file(folder / MASTER_FILE))
    return network.eval()
