"""Convert the unit names that microscope files use. An unknown unit gives None, never a guess."""

_MICROMETRES = {
    **dict.fromkeys(("µm", "μm", "um", "micron", "microns", "micrometer", "micrometre"), 1.0),
    **dict.fromkeys(("nm", "nanometer", "nanometre"), 1e-3),
    **dict.fromkeys(("mm", "millimeter", "millimetre"), 1e3),
}
_SECONDS = {
    **dict.fromkeys(("s", "sec", "second", "seconds"), 1.0),
    **dict.fromkeys(("ms", "msec", "millisecond"), 1e-3),
    **dict.fromkeys(("µs", "μs", "us", "microsecond"), 1e-6),
    **dict.fromkeys(("min", "minute"), 60.0),
}


def to_micrometres(value: float, unit: str) -> float | None:
    factor = _MICROMETRES.get(unit.strip().lower())
    return None if factor is None else value * factor


def to_seconds(value: float, unit: str) -> float | None:
    factor = _SECONDS.get(unit.strip().lower())
    return None if factor is None else value * factor
