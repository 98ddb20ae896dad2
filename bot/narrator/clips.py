"""A phrase as Opus packets, and the phrases that ship in the package.

A language has a manifest, which names the clip of each phrase by its text, and a zip of the clips.
"""

import json
import zipfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import av
import numpy as np

from bot.audio.mixer import Clip
from bot.audio.pcm import FRAME, RATE, Samples, amplified, amplitude, loudness
from locales import Language

SHIPPED = Path(__file__).parent / "speech"
SPEECH_LUFS = -20.0
BIT_RATE = 16_000

_QUIET_BELOW_PEAK = -42.0
_MARGIN = RATE // 25


def encode(mono: Samples, rate: int) -> Clip:
    """Levels a voice's sound and trims the silence around it. Silence gives no packets."""
    frame = av.AudioFrame.from_ndarray(mono.reshape(1, -1), format="flt", layout="mono")
    frame.sample_rate = rate
    resampler = av.AudioResampler("flt", "mono", RATE)
    pieces = [*resampler.resample(frame), *resampler.resample(None)]
    sound = np.concatenate([piece.to_ndarray()[0] for piece in pieces]).astype(np.float32)
    level = loudness([np.stack([sound, sound], axis=1)])
    if level is None:
        return ()
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * amplitude(_QUIET_BELOW_PEAK))
    sound = amplified(sound[max(loud[0] - _MARGIN, 0) : loud[-1] + _MARGIN], SPEECH_LUFS - level)
    codec = av.AudioCodecContext.create("libopus", "w")
    codec.sample_rate, codec.layout, codec.format, codec.bit_rate = RATE, "mono", "flt", BIT_RATE
    codec.options = {"application": "voip"}
    padded = np.pad(sound, (0, -len(sound) % FRAME)).reshape(1, -1)
    frame = av.AudioFrame.from_ndarray(padded, format="flt", layout="mono")
    frame.sample_rate = RATE
    return tuple(bytes(packet) for packet in codec.encode(frame))


def pack(clip: Iterable[bytes]) -> bytes:
    """Each packet follows its length, which at this bit rate fits in a byte."""
    return b"".join(bytes([len(packet)]) + packet for packet in clip)


def unpack(data: bytes) -> Clip:
    packets, start = [], 0
    while start < len(data):
        end = start + 1 + data[start]
        packets.append(data[start + 1 : end])
        start = end
    return tuple(packets)


class Phrasebook:
    def __init__(self, folder: Path, language: Language) -> None:
        self.manifest: dict[str, str] = json.loads((folder / f"{language}.json").read_bytes())
        self._archive = zipfile.ZipFile(folder / f"{language}.zip")

    def clip(self, text: str) -> Clip | None:
        name = self.manifest.get(text)
        return None if name is None else unpack(self._archive.read(name))


@cache
def shipped(language: Language) -> Phrasebook:
    return Phrasebook(SHIPPED, language)
