import struct
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

_PIXEL_TYPES = {("uint8", 2): 0, ("uint16", 2): 1, ("uint8", 3): 3, ("uint16", 3): 4}
_START = datetime(2026, 5, 4, 23, 59, 59, 990_000, UTC)  # so that recordings pass midnight


def _segment(name, body):
    padded = body + bytes(-len(body) % 32)
    return struct.pack("<16sqq", name.encode(), len(padded), len(body)) + padded


def _entry(pixels, at, position):
    sizes = {"X": pixels.shape[1], "Y": pixels.shape[0]}
    at = {"X": 0, "Y": 0} | at
    kind = _PIXEL_TYPES[pixels.dtype.name, pixels.ndim]
    return struct.pack("<2siqii6xi", b"DV", kind, position, 0, 0, len(at)) + b"".join(
        struct.pack("<4siifi", axis.encode(), start, sizes.get(axis, 1), 0, sizes.get(axis, 1))
        for axis, start in at.items()
    )


def _about(pixel_size_um, channels, interval_s):
    scaling = "".join(
        f'<Distance Id="{axis}"><Value>{pixel_size_um * 1e-6}</Value></Distance>' for axis in "XY"
    )
    names = "".join(f'<Channel Name="{name}"/>' for name in channels)
    return (
        f"<ImageDocument><Metadata><Scaling><Items>{scaling}</Items></Scaling><Information><Image>"
        f"<Dimensions><Channels>{names}</Channels><T><Positions><Interval>"
        f"<Increment>{interval_s}</Increment></Interval></Positions></T></Dimensions>"
        "</Image></Information></Metadata></ImageDocument>"
    ).encode()


@pytest.fixture(scope="session")
def write_czi():
    def write_czi(path, tiles, pixel_size_um=0, channels=(), interval_s=0, listed_times_s=None):
        """Write (pixels, place, seconds or None) tiles. As in ZEN's files, the pixels come last."""
        xml = _about(pixel_size_um, channels, interval_s)
        front = _segment("ZISRAWMETADATA", struct.pack("<ii248x", len(xml), 0) + xml)
        header_bytes, attachments_at = 32 + 512, 0
        if listed_times_s is not None:
            times = np.array(listed_times_s, "<f8")
            data = struct.pack("<ii", 8 + times.nbytes, len(times)) + times.tobytes()
            entry = struct.pack(
                "<2s10xq20x8s80s", b"A1", header_bytes + len(front), b"CZTIMS", b"TimeStamps"
            )
            front += _segment("ZISRAWATTACH", struct.pack("<q8x240s", len(data), entry) + data)
            attachments_at = header_bytes + len(front)
            front += _segment("ZISRAWATTDIR", struct.pack("<i252x", 1) + entry)

        def directory(entries):
            return _segment(
                "ZISRAWDIRECTORY", struct.pack("<i124x", len(tiles)) + b"".join(entries)
            )

        directory_at = header_bytes + len(front)
        pixels_at = directory_at + len(directory(_entry(p, at, 0) for p, at, _ in tiles))
        entries, blocks = [], bytearray()
        for pixels, at, time_s in tiles:
            entries.append(entry := _entry(pixels, at, pixels_at + len(blocks)))
            tags = ""
            if time_s is not None:
                instant = f"{_START + timedelta(seconds=time_s):%Y-%m-%dT%H:%M:%S.%f}Z"
                tags = f"<AcquisitionTime>{instant}</AcquisitionTime>"
            xml = f"<METADATA><Tags>{tags}</Tags></METADATA>".encode()
            data = (pixels[..., ::-1] if pixels.ndim == 3 else pixels).tobytes()  # colour is BGR
            sizes = struct.pack("<iiq240s", len(xml), 0, len(data), entry)
            blocks += _segment("ZISRAWSUBBLOCK", sizes + xml + data)
        header = struct.pack("<ii44xqqiq", 1, 0, directory_at, header_bytes, 0, attachments_at)
        header = _segment("ZISRAWFILE", header.ljust(512, b"\0"))
        path.write_bytes(header + front + directory(entries) + blocks)
        return path

    return write_czi
