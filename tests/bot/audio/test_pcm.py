import numpy as np
import pytest

from bot.audio.pcm import amplified, loudness, regroup
from tests.bot.audio.sounds import tone


def stereo(*stretches):
    """1 kHz tones, as (dBFS, seconds)."""
    sound = np.concatenate([tone(1000, seconds, 10 ** (level / 20)) for level, seconds in stretches])
    return np.stack([sound, sound], axis=1)


@pytest.mark.parametrize(
    ("stretches", "expected"),
    [
        ([(-23, 5)], -23),
        ([(-33, 5)], -33),
        ([(-80, 5), (-36, 3), (-23, 30), (-36, 3)], -23),
        ([(-26, 10), (-20, 10), (-26, 10)], -23),
    ],
)
def test_a_1_khz_tone_reads_its_own_level_and_quiet_stretches_do_not_count(stretches, expected):
    assert loudness([stereo(*stretches)]) == pytest.approx(expected, abs=0.1)


def test_treble_weighs_4_db_more_than_the_middle_and_rumble_less():
    middle, treble, rumble = (loudness([tone(hertz)[:, None]]) for hertz in (500, 8000, 20))
    assert treble - middle == pytest.approx(4, abs=0.2)
    assert rumble < middle - 10


def test_silence_has_no_loudness():
    assert loudness([stereo((-90, 1))]) is None
    assert loudness([]) is None


def test_gain_never_clips():
    assert np.abs(amplified(stereo((-3, 1)), 12)).max() <= 1


def test_regrouping_keeps_every_sample():
    sound = stereo((-3, 0.1))
    pieces = list(regroup(np.array_split(sound, 7), 1000))
    assert [len(piece) for piece in pieces] == [1000, 1000, 1000, 1000, 800]
    assert np.array_equal(np.concatenate(pieces), sound)
