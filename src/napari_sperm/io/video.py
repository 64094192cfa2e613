"""Read videos frame by frame, with seeks that equal sequential reading."""

import uuid
from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np

from napari_sperm.errors import InputError
from napari_sperm.io.metadata import timing
from napari_sperm.io.planes import LazyPlanes
from napari_sperm.limits import require_image_size
from napari_sperm.recording import Calibration, Recording

_ASF_FILE_PROPERTIES = uuid.UUID("8cabdca1-a947-11cf-8ee4-00c00c205365").bytes_le


def read_video(path: Path) -> Recording:
    try:
        decoder = _Decoder(path)
        first = decoder.read(0)
    except av.FFmpegError as error:
        raise InputError(
            f"{path.name} is cut short, damaged or not a video ({error.strerror}). "
            "Copy or export it again."
        ) from error
    fps, times_s = timing(decoder.times_s, decoder.nominal_fps)
    return Recording(
        LazyPlanes(decoder.read, (len(decoder.times_s),), first.shape, first.dtype),
        "TYXS" if first.ndim == 3 else "TYX",
        Calibration().with_values(None, fps, "the video's playback rate"),
        source=path,
        frame_times_s=times_s,
    )


class _Decoder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._open()
        stream = self._stream
        self._width, self._height = stream.codec_context.width, stream.codec_context.height
        self.nominal_fps = float(stream.average_rate or stream.guessed_rate or 0)
        stamps, keys, n_packets, ends_mid_packet = [], [], 0, False
        for packet in self._container.demux(stream):
            if packet.size:
                n_packets += 1
                require_image_size(self._height, self._width, n_packets)
                ends_mid_packet = packet.is_corrupt
                stamp = packet.pts if packet.pts is not None else packet.dts
                # Trimmed videos keep the frames before the cut, marked to be discarded.
                if stamp is not None and not packet.is_discard:
                    stamps.append(stamp)
                    keys.append(packet.is_keyframe)
        if not stamps:
            raise InputError(f"{path.name} holds no frames. Copy or export it again.")
        order = np.argsort(stamps, kind="stable")
        self._stamps = np.array(stamps)[order]
        self._key_frames = np.flatnonzero(np.array(keys)[order])
        self.times_s = (self._stamps - self._stamps[0]) * float(stream.time_base or 0)
        if ends_mid_packet or self._is_shorter_than_declared(n_packets):
            raise InputError(
                f"{path.name} is cut short: it ends after {n_packets} frames, before the length "
                "that its header states. Copy or export it again."
            )
        # These containers store decoding order, so reordered frames have no true timestamps.
        self._is_reordered = self._container.format.name in ("avi", "asf") and bool(
            stream.codec_context.has_b_frames
        )
        if self._is_reordered:
            self.times_s = np.arange(len(stamps)) / (self.nominal_fps or np.inf)
        self._frames: Iterator[av.VideoFrame] = iter(())
        self._next_index: int | None = None
        self._converter = av.video.reformatter.VideoReformatter()

    def _open(self) -> None:
        # A playlist renamed as a video must not make FFmpeg open a URL.
        self._container = av.open(
            str(self._path.resolve()),
            options={"protocol_whitelist": "file"},
        )
        if not self._container.streams.video:
            raise InputError(f"{self._path.name} holds no video.")
        self._stream = self._container.streams.video[0]

    def _is_shorter_than_declared(self, n_packets: int) -> bool:
        if self._container.format.name == "asf":
            # FFmpeg reports no frame count for WMV, but its header states the file's size.
            with self._path.open("rb") as file:
                after = file.read(1 << 16).partition(_ASF_FILE_PROPERTIES)[2]
            return int.from_bytes(after[24:32], "little") > self._path.stat().st_size
        if self._container.format.name.startswith("matroska"):
            stated_s = (self._container.duration or 0) / av.time_base
            return bool(self.times_s[-1] + max(0.1, 3 / (self.nominal_fps or 1)) < 0.97 * stated_s)
        if self._container.format.name == "avi":
            # AVI counts ticks, which include dropped frames.
            step = np.median(np.diff(self._stamps)) if len(self._stamps) > 1 else 1
            return bool(self._stamps[-1] + 2 * step < self._stream.frames)
        return n_packets < self._stream.frames

    def read(self, index: int) -> np.ndarray:
        try:
            frame = self._decode(index)
        except (av.FFmpegError, StopIteration) as error:
            self._next_index = None
            raise InputError(
                f"{self._path.name} is damaged at frame {index}. Copy or export it again."
            ) from error
        is_grey = len(frame.format.components) <= 2 and not frame.format.has_palette
        is_deep = frame.format.components[0].bits > 8
        target = (("rgb24", "rgb48le"), ("gray", "gray16le"))[is_grey][is_deep]
        return self._converter.reformat(
            frame, format=target, width=self._width, height=self._height, threads=1
        ).to_ndarray()

    def _decode(self, index: int) -> av.VideoFrame:
        earlier_keys = self._key_frames[(self._key_frames <= index) & (not self._is_reordered)]
        start = int(earlier_keys[-1]) if len(earlier_keys) else 0
        if self._next_index is None or not start <= self._next_index <= index:
            if start and (frame := self._seek(start, index)):
                return frame
            self._container.close()
            self._open()
            self._frames, self._next_index = self._container.decode(self._stream), 0
        for _ in range(index - self._next_index):
            next(self._frames)
        self._next_index = index + 1
        frame = next(self._frames)
        if frame.is_corrupt:
            raise av.InvalidDataError(0, "corrupt frame")
        return frame

    def _seek(self, key_frame: int, index: int) -> av.VideoFrame | None:
        """Jump to a frame by its timestamp. Return None where the container cannot."""
        self._container.seek(int(self._stamps[key_frame]), stream=self._stream)
        self._frames, self._next_index = self._container.decode(self._stream), index + 1
        for frame in self._frames:
            if frame.pts is None or frame.pts >= self._stamps[index]:
                return frame if frame.pts == self._stamps[index] else None
        return None
