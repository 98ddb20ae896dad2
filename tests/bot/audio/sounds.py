"""Audio files made on the spot, and ways to hear what the bot plays."""

from io import BytesIO

import av
import numpy as np

from bot.audio import opus
from bot.audio.pcm import FRAME, RATE

CODECS = {
    "mp3": ("mp3", "libmp3lame"),
    "ogg": ("ogg", "libopus"),
    "vorbis": ("ogg", "vorbis"),
    "wav": ("wav", "pcm_s16le"),
    "flac": ("flac", "flac"),
    "m4a": ("ipod", "aac"),
}


def tone(hertz=440, seconds=5, level=0.1, rate=RATE):
    return (level * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def audio_file(sound=None, kind="wav", rate=RATE, layout="mono", **metadata):
    muxer, codec = CODECS[kind]
    frame = av.AudioFrame.from_ndarray(
        (tone() if sound is None else sound)[None], format="flt", layout="mono"
    )
    frame.sample_rate = rate
    file = BytesIO()
    with av.open(file, "w", format=muxer) as container:
        container.metadata.update(metadata)
        stream = container.add_stream(codec, rate=rate, layout=layout, options={"strict": "experimental"})
        container.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def rung(track, index):
    blocks = range(-(-track.frames // 150))
    return [packet for block in blocks for packet in track.block(block)[index]]


def main_pitch(sound):
    return round(np.abs(np.fft.rfft(sound[:, 0])).argmax() * RATE / len(sound) / 10) * 10


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-12)


def likeness(packets, reference):
    """How well the packets' last half second matches some stretch of `reference`, from -1 to 1."""
    heard = opus.decode(packets)[-25 * FRAME :, 0]
    stretches = np.lib.stride_tricks.sliding_window_view(reference[:, 0], len(heard))[::FRAME]
    return max(heard @ stretch / np.linalg.norm(heard) / np.linalg.norm(stretch) for stretch in stretches)
