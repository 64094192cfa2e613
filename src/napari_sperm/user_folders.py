"""Where this computer keeps profiles and unsaved edits."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_folder(name: str) -> Path:
    home = os.environ.get("NAPARI_SPERM_HOME") or user_data_path("napari-sperm", appauthor=False)
    return Path(home) / name
