"""Switch off the telemetry and run-time installs of the libraries that we use."""

import os


def keep_libraries_offline() -> None:
    """Set the variables that ultralytics and OpenVINO read when they are first imported."""
    os.environ.update(
        YOLO_OFFLINE="1",
        YOLO_AUTOINSTALL="false",
        ULTRALYTICS_SAFE_LOAD="1",
        OPENVINO_TELEMETRY_OPTOUT="1",
        HF_HUB_DISABLE_TELEMETRY="1",
    )
