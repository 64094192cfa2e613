"""Sperm motility, morphology and DNA-fragmentation analysis. docs/api.md shows it in use."""

import lazy_loader

from napari_sperm.offline import keep_libraries_offline

keep_libraries_offline()

# The names are listed in __init__.pyi, and are imported when they are first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
