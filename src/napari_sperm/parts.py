"""The parts of a sperm cell, as numbered in `parts.tif`."""

from enum import IntEnum


class Part(IntEnum):
    ACROSOME = 1
    NUCLEUS = 2
    VACUOLE = 3
    MIDPIECE = 4
    TAIL = 5


HEAD_PARTS = (Part.ACROSOME, Part.NUCLEUS, Part.VACUOLE)
TYPICAL_HEAD_LENGTH_UM = 4.6
"""Relates a head's length in pixels to a working scale. It never yields a reported µm value."""
