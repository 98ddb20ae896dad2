"""The notation of a piece, and how its parts become notes.

Everything is written on C and moved to the piece's key. Time is counted in beats.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
# From a frequency and the seconds for which the note is held, its sound, release included.
Instrument = Callable[[float, float], Wave]

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}


class Note(NamedTuple):
    start: float
    beats: float
    pitch: int
    force: float


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def tones(self, lowest: int, *, from_root: bool) -> list[int]:
        """Chord tones upwards. Any inversion will do unless `from_root`, so voices move by small steps."""
        if from_root:
            lowest += (self.root - lowest) % 12
        return [note for note in range(lowest, lowest + 48) if (note - self.root) % 12 in self.intervals]


def _split(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return _LETTERS[name[0]] + accidental, name[1 + abs(accidental) :]


def pitch(name: str) -> int:
    """The MIDI number of a name such as `Eb4`."""
    semitone, octave = _split(name)
    return semitone + 12 * (int(octave) + 1)


@dataclass(frozen=True)
class Strain:
    """A chord for each bar, and a tune: `G4:2 Eb4 r | ...` is a G of two beats, an E flat and a rest."""

    chords: str
    tune: str

    def harmony(self, key: int) -> list[Chord]:
        named = map(_split, self.chords.split())
        return [Chord((root + key) % 12, _QUALITIES[quality]) for root, quality in named]

    def melody(self, key: int, bar_beats: int) -> Iterator[Note]:
        for index, (bar, _) in enumerate(zip(self.tune.split("|"), self.chords.split(), strict=True)):
            beat = 0.0
            for name, _, length in (token.partition(":") for token in bar.split()):
                beats = float(length or 1)
                if name != "r":
                    yield Note(index * bar_beats + beat, beats, pitch(name) + key, 0.8 if beat else 1.0)
                beat += beats
            if beat != bar_beats:
                raise ValueError(f"The bar '{bar.strip()}' has {beat} beats, not {bar_beats}")


@dataclass(frozen=True)
class Part:
    """`level` is in dB against the other parts. `plays` has an x for each strain of the form it is in."""

    instrument: Instrument
    plays: str
    level: float = field(kw_only=True, default=0)
    pan: float = field(kw_only=True, default=0)
    reverb: float = field(kw_only=True, default=1)

    def notes(self, strain: Strain, key: int, bar_beats: int) -> Iterator[Note]:
        raise NotImplementedError


@dataclass(frozen=True)
class Tune(Part):
    octave: int = 0

    def notes(self, strain: Strain, key: int, bar_beats: int) -> Iterator[Note]:
        return strain.melody(key + 12 * self.octave, bar_beats)


@dataclass(frozen=True)
class Figure(Part):
    """Follows the chords in equal steps; patterns split by `|` take the bars in turn.

    A digit is that chord tone, counted up from `lowest`; `*` is the chord, `>` the semitone below the
    next root, `-` holds and `.` rests.
    """

    pattern: str
    lowest: str
    from_root: bool = False

    def notes(self, strain: Strain, key: int, bar_beats: int) -> Iterator[Note]:
        chords = strain.harmony(key)
        lowest = pitch(self.lowest)
        for bar, start, beats, sign in _steps(self.pattern, len(chords), bar_beats):
            tones = chords[bar].tones(lowest, from_root=self.from_root)
            if sign == "*":
                pitches = tones[: max(3, len(chords[bar].intervals))]
            elif sign == ">":
                pitches = [chords[(bar + 1) % len(chords)].tones(lowest, from_root=True)[0] - 1]
            else:
                pitches = [tones[int(sign)]]
            for tone in pitches:
                yield Note(start, beats, tone, 0.75 if start % bar_beats else 1.0)


@dataclass(frozen=True)
class Bass(Figure):
    lowest: str = "E1"
    from_root: bool = True
    reverb: float = field(kw_only=True, default=0.2)


@dataclass(frozen=True)
class Drum(Part):
    """`X` is an accent and `x` a soft stroke. A drum with a pitch is tuned to the key."""

    pattern: str
    tuning: str = "C3"

    def notes(self, strain: Strain, key: int, bar_beats: int) -> Iterator[Note]:
        for _, start, _, sign in _steps(self.pattern, len(strain.chords.split()), bar_beats):
            yield Note(start, 1, pitch(self.tuning) + key, 1.0 if sign == "X" else 0.5)


def _steps(pattern: str, bars: int, bar_beats: int) -> Iterator[tuple[int, float, float, str]]:
    patterns = pattern.replace(" ", "").split("|")
    for bar in range(bars):
        steps = patterns[bar % len(patterns)]
        step = bar_beats / len(steps)
        for found in re.finditer(r"[^.-]-*", steps):
            yield bar, bar * bar_beats + found.start() * step, len(found[0]) * step, found[0][0]


@dataclass(frozen=True)
class Piece:
    """`metre` is (beats, unit), `tempo` counts those beats, and `swing` delays each half-beat."""

    key: str
    metre: tuple[int, int]
    tempo: int
    form: str
    strains: Mapping[str, Strain]
    parts: Sequence[Part]
    hall_seconds: float = 2.0
    swing: float = 0.0

    @property
    def beats(self) -> int:
        return self.metre[0] * sum(len(self.strains[name].chords.split()) for name in self.form)

    @property
    def seconds(self) -> int:
        """Whole, so that the loop is a whole number of Opus packets."""
        return round(self.beats * 60 / self.tempo)

    def notes(self, part: Part) -> Iterator[Note]:
        key = (_split(self.key)[0] + 5) % 12 - 5
        offset = 0
        for name, mark in zip(self.form, part.plays, strict=True):
            strain = self.strains[name]
            for note in part.notes(strain, key, self.metre[0]) if mark == "x" else ():
                start, end = self._swung(note.start), self._swung(note.start + note.beats)
                yield note._replace(start=offset + start, beats=end - start)
            offset += self.metre[0] * len(strain.chords.split())

    def _swung(self, beat: float) -> float:
        return beat + self.swing if beat % 1 == 0.5 else beat
