"""Sperm motility, morphology and DNA-fragmentation analysis."""

from napari_sperm.offline import keep_libraries_offline

keep_libraries_offline()
