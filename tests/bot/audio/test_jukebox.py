"""Real discord.py against the loopback rig."""

import asyncio
import time
from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from bot.audio import builtin, opus, voice_session
from bot.audio.jukebox import Jukebox, Wish
from tests.bot.audio.sounds import likeness
from tests.bot.audio.table import REJOIN_DELAYS, music_tasks


def opening(theme):
    return opus.decode_loop(opus.read_ogg(builtin.night_files()[theme]), frames=1000)


async def test_the_theme_plays_from_nightfall_to_dawn_and_no_longer(table, library):
    table.want()
    await table.rig.until(lambda: table.status[0] and not music_tasks(), 60)
    assert not table.call.speaking

    table.want(playing=True, ends_at=time.time() + 4)
    await table.rig.until(table.has_fallen_silent, 20)
    night = table.call.audio()
    middle = [packet.opus for packet in night[:110]]
    assert likeness(middle, opening("pirates")) > 0.98
    assert likeness(middle, opening("noir")) < 0.7
    assert set(np.diff([packet.timestamp for packet in night])) == {960}
    assert median(np.diff([packet.at for packet in night])) == pytest.approx(0.02, abs=0.003)
    assert len(night) <= 4 * 50

    table.want()
    table.jukebox.cue(table.server.id, 1, "dawn")
    cue = (await library.cue("dawn"))[1]
    assert await table.hear(len(cue)) == cue
    assert len(table.call.audio()) == len(night) + len(cue)
    assert table.call.joins == 1

    table.jukebox.release(table.server.id, 1)
    await table.rig.until(lambda: table.call.channel_id is None and not music_tasks())


MISHAPS = {
    "wire cut": lambda table: table.call.drop(),
    "session invalid": lambda table: table.call.drop(4006),
    "voice server crashed": lambda table: table.call.drop(4015),
    "voice server changed": lambda table: table.call.change_server(),
    "gateway session lost": lambda table: table.rig.gateway.invalidate(),
    "kicked": lambda table: table.call.kick(),
    "dragged": lambda table: table.call.drag(table.server.voice_channel("Elsewhere")),
}


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
async def test_the_music_comes_back(table, mishap, monkeypatch):
    monkeypatch.setattr(voice_session, "_CONNECT_SECONDS", 3)
    table.want(playing=True)
    await table.hear(5)
    before = table.call.connection
    mishap(table)
    call, home = table.call, table.server.voice.id
    await table.rig.until(lambda: call.connection not in (None, before) and call.channel_id == home, 20)
    assert likeness(await table.hear(45), opening("pirates")) > 0.8
    assert call.packets[-1].channel_id == home


async def test_it_stays_out_after_many_kicks_until_the_next_night(table, caplog):
    table.want()
    for delay in (0, *REJOIN_DELAYS):
        kicked = time.monotonic()
        await table.rig.until(lambda: table.call.connected)
        assert time.monotonic() - kicked >= delay
        await table.rig.until(lambda: not music_tasks())
        table.call.kick()
    await table.rig.until(lambda: "until the next night" in caplog.text and not music_tasks())
    assert (table.call.joins, table.status) == (1 + len(REJOIN_DELAYS), (False, "dropped"))
    table.want(playing=True)
    assert await table.hear(5)


async def test_a_channel_that_is_gone_only_leaves_a_warning(table, caplog):
    table.want(playing=True, channel_id=404)
    await table.rig.until(lambda: not music_tasks())
    assert "cannot find the voice channel" in caplog.text
    assert table.call.joins == 0


async def test_the_connection_passes_to_the_waiting_game(table, library):
    other = table.server.voice_channel("Second table")
    table.server.person("Ann").join_voice(other)
    table.want(1)
    await table.rig.until(lambda: table.status[0] and not music_tasks(), 60)
    table.want(2, channel_id=other.id, theme_id="gothic", playing=True)
    table.jukebox.cue(table.server.id, 1, "ten_seconds")
    table.jukebox.cue(table.server.id, 2, "dawn")
    await table.rig.until(table.has_fallen_silent)
    assert [packet.opus for packet in table.call.audio()] == (await library.cue("ten_seconds"))[1]
    assert not table.jukebox.heard(table.server.id, 2)
    table.call.packets.clear()
    table.jukebox.release(table.server.id, 1)
    assert likeness(await table.hear(60), opening("gothic")) > 0.8
    assert {packet.channel_id for packet in table.call.audio()} == {other.id}


async def test_a_request_to_leave_that_is_lost_is_sent_again(table, monkeypatch):
    table.want()
    await table.rig.until(lambda: table.status[0] and not music_tasks(), 60)
    monkeypatch.setattr(voice_session, "_LEAVE_SECONDS", 0.1)
    granted, requests = table.rig.voice.request, []

    def lose_the_first_two(session, data):
        requests.append(data["channel_id"])
        if len(requests) > 2:
            granted(session, data)

    monkeypatch.setattr(table.rig.voice, "request", lose_the_first_two)
    table.jukebox.release(table.server.id, 1)
    await table.rig.until(lambda: table.call.channel_id is None and not music_tasks())
    assert set(requests) == {None}


async def test_closing_while_discord_does_not_answer_leaves_nothing_running(table):
    table.call.refuse = True
    table.want(playing=True)
    await table.rig.until(lambda: table.call.joins)
    await asyncio.wait_for(table.jukebox.close(), 5)
    assert not table.client.voice_clients
    assert not music_tasks()


async def test_without_voice_it_keeps_the_wishes_in_order(library):
    jukebox = Jukebox(None, library, enabled=False)
    first, second = Wish(10, "noir", "noir"), Wish(11, "space", "space")
    for game, wish in ((7, first), (3, second), (7, replace(first, playing=True))):
        jukebox.want(1, game, wish)
    assert (jukebox.holder(1), jukebox.wish(1).playing, jukebox.holder(2)) == (7, True, None)
    jukebox.release(1, 7)
    assert (jukebox.holder(1), jukebox.wish(1)) == (3, second)
    jukebox.release(1, 3)
    assert jukebox.wish(1) is None
    assert not music_tasks()
