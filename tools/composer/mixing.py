"""Plays a piece. Time is a circle here: what rings past the end sounds at the start, so it has no seam."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from bot.audio.pcm import NORMAL_LUFS, RATE, Samples, amplified, amplitude, loudness
from tools.composer.score import Instrument, Note, Piece, Wave
from tools.composer.synthesis import noise, shaped, timeline

_WET = 0.42
_LOOSENESS_SECONDS = 0.008
_RUMBLE_HERTZ = 32
_UPBEAT_SAMPLES = RATE // 20


def render(piece: Piece) -> Samples:
    dry = np.zeros((piece.seconds * RATE, 2))
    sent = np.zeros(len(dry))
    for part in piece.parts:
        stem = perform(part.instrument, piece.notes(part), piece.seconds / piece.beats, len(dry))
        stem *= amplitude(part.level - _loudness(stem[:, None]))
        angle = (part.pan + 1) * np.pi / 4
        dry += np.outer(stem, (np.cos(angle), np.sin(angle)))
        sent += stem * part.reverb
    # The loop closes just before the first beat, not in the middle of its attack.
    return np.roll(mastered(dry + reverberation(sent, piece.hall_seconds)), _UPBEAT_SAMPLES, axis=0)


def perform(instrument: Instrument, notes: Iterable[Note], beat_seconds: float, length: int) -> Wave:
    """With a player's small unevenness, the same at every run."""
    sound = cache(instrument)
    chance = np.random.default_rng(length)
    stem = np.zeros(length)
    for note in notes:
        wave = sound(440 * 2 ** ((note.pitch - 69) / 12), round(note.beats * beat_seconds, 3))
        start = round((note.start * beat_seconds + chance.uniform(0, _LOOSENESS_SECONDS)) * RATE)
        stem[(start + np.arange(len(wave))) % length] += wave * note.force * chance.uniform(0.85, 1)
    return stem


def reverberation(sent: Wave, seconds: float) -> Wave:
    """A hall whose echo falls by 60 dB in `seconds`, the treble sooner, and differs for each ear."""
    decay = -6.9 * timeline(seconds) / seconds
    spectrum = np.fft.rfft(sent)
    ears = []
    for ear in (1, 2):
        echo = noise(seconds, 600, 2, ear) * np.exp(decay) + noise(seconds, 4000, 1.5, ear) * np.exp(
            2 * decay
        )
        echo = shaped(echo, 0.04, 0.1)
        response = np.fft.rfft(echo / np.linalg.norm(echo), len(sent))
        ears.append(np.fft.irfft(spectrum * response, len(sent)))
    return np.stack(ears, axis=1) * _WET / 3


def mastered(mix: Wave) -> Samples:
    hertz = np.fft.rfftfreq(len(mix), 1 / RATE)[:, None]
    mix = np.fft.irfft(np.fft.rfft(mix, axis=0) * hertz**4 / (hertz**4 + _RUMBLE_HERTZ**4), len(mix), axis=0)
    return amplified(mix.astype(np.float32), NORMAL_LUFS - _loudness(mix))


def _loudness(wave: Wave) -> float:
    level = loudness([wave.astype(np.float32)])
    if level is None:
        raise ValueError("A part is silent: give it a strain to play in")
    return level
