"""The two short signals."""

import numpy as np

from bot.music.composer.instruments import celesta, harp, marimba
from bot.music.composer.mixing import mastered, perform, reverberation
from bot.music.composer.score import Instrument, Note, pitch
from bot.music.composer.synthesis import shaped
from bot.music.pcm import RATE, Samples

_ROOM_SECONDS = 8


def dawn() -> Samples:
    return _signal((harp, celesta), "G4 C5 E5 G5 D6 E6", 0.13, 2.6)


def ten_seconds() -> Samples:
    """Brief and soft, as it sounds over a speech."""
    return _signal((marimba,), "A5 E5", 0.17, 0.8)


def _signal(instruments: tuple[Instrument, ...], tune: str, step: float, seconds: float) -> Samples:
    notes = [Note(index, 2, pitch(name), 1) for index, name in enumerate(tune.split())]
    dry = np.sum([perform(instrument, notes, step, _ROOM_SECONDS * RATE) for instrument in instruments], 0)
    mix = (dry[:, None] + reverberation(dry, 1.2))[: round(seconds * RATE)]
    return mastered(mix * shaped(np.ones(len(mix)), 0.01, seconds / 3)[:, None])
