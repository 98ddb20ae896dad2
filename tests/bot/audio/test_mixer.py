"""Speech over music, as a listener's decoder gives it."""

from collections import deque
from functools import cache

import numpy as np
import pytest

from bot.audio import builtin, opus
from bot.audio.mixer import Mixer
from bot.audio.pcm import FRAME, RATE
from bot.narrator import clips

BEFORE, SPOKEN = 60, 75


class Playing:
    def __init__(self, packets=()):
        self.packets = deque(packets)

    @property
    def busy(self):
        return bool(self.packets)

    def read(self):
        return self.packets.popleft() if self.packets else b""


@cache
def music():
    return opus.read_ogg(builtin.night_files()["noir"])[200:450]


@cache
def tone():
    return clips.encode(np.sin(np.arange(SPOKEN * FRAME) * 2 * np.pi * 3000 / RATE).astype(np.float32), RATE)


def read(mixer, count):
    return [mixer.read() for _ in range(count)]


def decibels(sound, reference):
    return 10 * np.log10(np.mean(sound**2) / np.mean(reference**2))


def frames(sound, start, end):
    return sound[start * FRAME : end * FRAME]


def over_music(clip):
    mixer = Mixer(Playing(music()))
    sent = read(mixer, BEFORE)
    mixer.say(clip)
    return sent + list(iter(mixer.read, b""))


def test_speech_alone_goes_out_as_it_was_shipped():
    mixer = Mixer(Playing())
    mixer.say(tone())
    mixer.say(tone()[:5])
    assert list(iter(mixer.read, b"")) == [*tone(), *tone()[:5]]
    assert not mixer.busy


def test_music_is_encoded_again_only_around_the_speech_and_keeps_its_place():
    sent = over_music(tone())
    assert sent[:BEFORE] == music()[:BEFORE]
    assert sent[BEFORE + SPOKEN + 40 :] == music()[BEFORE + SPOKEN + 40 :]


def test_music_is_ducked_by_12_db_and_speech_is_at_full_strength():
    alone, middle = opus.decode(music()), (BEFORE + 15, BEFORE + SPOKEN - 5)
    ducked = opus.decode(over_music((opus.SILENCE,) * SPOKEN))
    assert decibels(frames(ducked, *middle), frames(alone, *middle)) == pytest.approx(-12, abs=0.5)
    speech = frames(opus.decode(over_music(tone())) - ducked, *middle)
    assert decibels(speech, frames(opus.decode(tone()), 15, SPOKEN - 5)) == pytest.approx(0, abs=1)


def test_there_is_no_seam_where_mixing_begins_or_ends():
    """With its gain taken out, every frame is the music's own: none is shifted, lost or garbled."""
    alone, heard = opus.decode(music()), opus.decode(over_music((opus.SILENCE,) * SPOKEN))
    for start in range(BEFORE - 2, BEFORE + SPOKEN + 50):
        own, got = (frames(it, start, start + 1).ravel() for it in (alone, heard))
        assert np.corrcoef(own, got)[0, 1] > 0.95, start


def test_a_hush_stops_speech_at_once_and_the_music_comes_back():
    mixer = Mixer(Playing(music()))
    mixer.say(tone())
    mixer.say(tone())
    sent = read(mixer, 20)
    mixer.hush()
    sent += iter(mixer.read, b"")
    assert sent[60:] == music()[60:]


def test_music_that_begins_during_a_clip_waits_for_its_end():
    background = Playing()
    mixer = Mixer(background)
    mixer.say(tone())
    sent = read(mixer, 10)
    background.packets += music()
    assert sent + list(iter(mixer.read, b"")) == [*tone(), *music()]


def test_speech_goes_on_when_the_music_under_it_ends():
    mixer = Mixer(Playing(music()[:10]))
    mixer.say(tone())
    mixer.say(tone())
    sent = list(iter(mixer.read, b""))
    assert tuple(sent[len(tone()) :]) == tone()
    heard = opus.decode(sent)
    assert decibels(frames(heard, 30, 70), frames(opus.decode(tone()), 30, 70)) == pytest.approx(0, abs=1)
    assert not mixer.busy
