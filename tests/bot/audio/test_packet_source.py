import asyncio
from itertools import groupby, pairwise

import numpy as np
import pytest

from bot.audio import opus
from bot.audio.library import MusicLibrary
from bot.audio.packet_source import PacketSource
from bot.audio.pcm import RATE
from tests.bot.audio.sounds import audio_file, decibels, main_pitch, tone

PITCHES = (300, 500, 700)


class Listener:
    """Reads a source as the sender does, on a clock of its own."""

    def __init__(self, playlist, **wish):
        self.packets = []
        self.source = PacketSource(lambda: len(self.packets) / 50)
        self.source.load(playlist)
        self.set(**wish)

    def set(self, playing=True, volume=1, ends_at=None):
        self.source.set(playing=playing, volume=volume, ends_at=ends_at)

    def hear(self, seconds):
        start = len(self.packets)
        while len(self.packets) < start + seconds * 50 and (packet := self.source.read()):
            self.packets.append(packet)
        return opus.decode(self.packets)[start * 960 :]


@pytest.fixture(scope="module")
def tracks(tmp_path_factory):
    async def upload():
        library = MusicLibrary(tmp_path_factory.mktemp("data"))
        return [await library.add_track(1, "noir", str(hertz), audio_file(tone(hertz))) for hertz in PITCHES]

    return asyncio.run(upload())


def levels(sound):
    return [decibels(sound[start : start + RATE // 5]) for start in range(0, len(sound), RATE // 5)]


def test_music_fades_in_and_has_faded_out_by_dawn(tracks):
    listener = Listener(tracks, ends_at=4)
    sound = listener.hear(10)
    heard = levels(sound)
    assert 3.8 <= len(sound) / RATE < 4
    assert heard[:7] == sorted(heard[:7])
    assert heard[-7:] == sorted(heard[-7:], reverse=True)
    assert max(heard[0], heard[-1]) < heard[10] - 25
    assert not listener.source.busy


def test_no_step_of_a_fade_clicks(tracks):
    sound = Listener(tracks[:1], ends_at=4, volume=2).hear(10)[:, 0]
    own_steepest = np.abs(np.diff(sound[int(1.7 * RATE) : 2 * RATE])).max()
    assert np.abs(np.diff(sound)).max() < 1.3 * own_steepest


def test_a_pause_during_the_fade_brings_the_music_back(tracks):
    listener = Listener(tracks, ends_at=1.7)
    listener.hear(1.2)
    listener.set(ends_at=None)
    assert levels(listener.hear(2))[-1] == pytest.approx(levels(Listener(tracks).hear(2))[-1], abs=1)


def test_an_early_dawn_is_followed_by_none_of_the_track(tracks):
    listener = Listener(tracks, ends_at=60)
    listener.hear(2)
    listener.set(playing=False)
    assert listener.source.read() == b""


@pytest.mark.parametrize(("volume", "change"), [(0, -8), (2, 6)])
def test_the_volume_changes_in_mid_track(tracks, volume, change):
    listener = Listener(tracks)
    before = levels(listener.hear(2))[-1]
    listener.set(volume=volume)
    assert levels(listener.hear(1))[-1] - before == pytest.approx(change, abs=0.5)


@pytest.mark.parametrize("move_on", ["track ends", "skip", "next night"])
def test_no_track_repeats_until_all_have_played(tracks, move_on):
    listener = Listener(tracks)
    heard = []
    for _ in range(9):
        heard.append(main_pitch(listener.hear(5.06 if move_on == "track ends" else 2)[RATE:]))
        if move_on == "skip":
            listener.source.skip()
        elif move_on == "next night":
            listener.set(playing=False)
            listener.set()
        listener.packets.clear()
    assert [sorted(heard[start : start + 3]) for start in (0, 3, 6)] == [list(PITCHES)] * 3
    assert all(one != other for one, other in pairwise(heard))


async def test_removing_the_playing_track_moves_on(library, tracks):
    doomed = await library.add_track(1, "noir", "doomed", audio_file(tone(900)))
    listener = Listener([doomed])
    listener.hear(1)
    listener.source.load([doomed, tracks[0]])
    library.remove_track(1, "noir", "doomed")
    pitches = [main_pitch(listener.hear(1)) for _ in range(9)]
    assert [hertz for hertz, _ in groupby(pitches)] == [900, 300]


@pytest.mark.parametrize(("cue", "longest"), [("dawn", 3), ("ten_seconds", 1)])
async def test_a_cue_sounds_by_day_and_ends(library, cue, longest):
    listener = Listener([], playing=False)
    listener.source.cue(await library.cue(cue))
    sound = listener.hear(10)
    assert 0.5 < len(sound) / RATE < longest
    assert max(levels(sound)) > -30
    assert decibels(sound[-960:]) < -60
