"""The two short signals."""

import numpy as np

from bot.audio.pcm import RATE, Samples
from tools.composer.instruments import celesta, harp, marimba
from tools.composer.mixing import mastered, perform, reverberation
from tools.composer.score import Instrument, Note, pitch
from tools.composer.synthesis import shaped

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
