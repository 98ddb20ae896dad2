"""Opus packets of 20 ms, cut so that packet `n` of any encoding holds the same stretch of sound."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain, pairwise
from pathlib import Path

import av
import numpy as np

from bot.audio.pcm import FRAME, RATE, Samples, regroup

SILENCE = b"\xf8\xff\xfe"
WARM_UP_FRAMES = 10
LOOKAHEAD = 120


class Encoder:
    """Takes the output of `aligned`, frame by frame."""

    def __init__(self, bit_rate: int, effort: int = 5) -> None:
        self._codec = av.AudioCodecContext.create("libopus", "w")
        self._codec.sample_rate = RATE
        self._codec.layout = "stereo"
        self._codec.format = "flt"
        self._codec.bit_rate = bit_rate
        # "lowdelay" keeps to Opus's music codec, whose streams can be spliced without a click.
        self._codec.options = {"application": "lowdelay", "compression_level": str(effort)}

    def encode(self, samples: Samples) -> list[bytes]:
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="flt", layout="stereo")
        frame.sample_rate = RATE
        return [bytes(packet) for packet in self._codec.encode(frame)]


class Decoder:
    """Decodes a stream one packet at a time."""

    def __init__(self) -> None:
        self._codec = av.AudioCodecContext.create("libopus", "r")
        self._codec.sample_rate = RATE
        self._codec.layout = "stereo"

    def __call__(self, packet: bytes) -> Samples:
        (frame,) = self._codec.decode(av.Packet(packet))
        return frame.to_ndarray().reshape(-1, 2).astype(np.float32) / np.float32(2**15)


def aligned(chunks: Iterable[Samples], size: int) -> Iterator[Samples]:
    """A warm-up of silence, then the sound in pieces of `size`, moved to cancel the encoder's delay."""
    padded = chain([np.zeros((size - LOOKAHEAD, 2), np.float32)], chunks)
    for piece in regroup(padded, size):
        yield np.pad(piece, ((0, -len(piece) % FRAME), (0, 0)))


def aligned_loop(loop: Samples, size: int) -> Iterator[Samples]:
    """As `aligned`, but the warm-up is the loop's own end, so that the seam is like any other packet."""
    moved = np.roll(loop, -LOOKAHEAD, axis=0)
    yield moved[-WARM_UP_FRAMES * FRAME :]
    yield from regroup([moved], size)


def decode(packets: Iterable[bytes]) -> Samples:
    """What a listener's Discord client makes of these packets."""
    return np.concatenate(list(map(Decoder(), packets)))


def decode_loop(packets: list[bytes], start: int = 0, frames: int | None = None) -> Samples:
    """A loop, or a stretch of it, as it sounds when it goes round and round."""
    indexes = range(start - WARM_UP_FRAMES, start + (frames or len(packets)))
    return decode(packets[index % len(packets)] for index in indexes)[WARM_UP_FRAMES * FRAME :]


def realigned_loop(packets: list[bytes], frames: int) -> Iterator[Samples]:
    """As `aligned_loop`, for a loop that is already encoded; decodes only a piece at a time."""
    for start, end in pairwise((-WARM_UP_FRAMES, *range(0, len(packets), frames), len(packets))):
        yield decode_loop(packets, start, end - start + 1)[LOOKAHEAD : LOOKAHEAD - FRAME]


def read_ogg(path: Path) -> list[bytes]:
    with path.open("rb") as file, av.open(file, "r", format="ogg") as container:
        return [bytes(packet) for packet in container.demux() if packet.size]


def write_ogg(path: Path, packets: Iterable[bytes]) -> None:
    with av.open(str(path), "w", format="ogg", options={"fflags": "+bitexact"}) as container:
        stream = container.add_stream("libopus", rate=RATE, options={"application": "lowdelay"})
        for index, data in enumerate(packets):
            packet = av.Packet(data)
            packet.stream = stream
            packet.time_base = Fraction(1, RATE)
            packet.pts = packet.dts = index * FRAME
            packet.duration = FRAME
            container.mux(packet)
