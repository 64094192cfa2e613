"""The napari-sperm command."""
