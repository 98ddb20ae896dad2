"""Music as it arrives over UDP from a hosted game."""

import asyncio
import time
from functools import cache
from itertools import pairwise

from bot.audio import builtin, opus
from bot.audio.voice_session import REJOIN_DELAYS
from bot.themes.theme import DEFAULT_MUSIC
from locales import translator
from tests.bot.audio.sounds import likeness
from tests.faults.stage import LONG, STILL, countdown_of, on_shared_bot
from tests.rig import text_of

ALONE = {"players": 1, "computers": 5}
NIGHT = 15


@cache
def opening(theme):
    return opus.decode_loop(opus.read_ogg(builtin.night_files()[theme]), frames=1000)


def told(table, trouble):
    notice = translator("en")(f"announce-trouble_sound_{trouble}")
    return sum(text_of(message).count(notice) for message in table.moderator.dms.messages)


@on_shared_bot
async def test_the_chosen_theme_plays_from_nightfall_to_dawn(stage):
    timers = {"roles": LONG, "night": NIGHT, "dawn": LONG}
    table = stage.table("nmnl", timers, **ALONE, held={"night"})
    table.theme = "pirates"
    call = table.server.call
    await table.begin()
    await table.reach("roles")
    await stage.until(lambda: call.connected)
    assert not call.audio()

    await stage.skip_to_night(table)
    dawn = countdown_of(table.prompt) - time.time() + time.monotonic()  # to the nearest second
    cue = {packet for rung in await asyncio.to_thread(builtin.cue_block, "dawn") for packet in rung}
    await stage.until(lambda: not call.speaking and call.audio() and call.audio()[-1].opus in cue)
    night = [packet for packet in call.audio() if packet.opus not in cue]

    heard = [packet.opus for packet in night[:200]]
    assert await asyncio.to_thread(lambda: likeness(heard, opening("pirates"))) > 0.95
    assert await asyncio.to_thread(lambda: likeness(heard, opening(DEFAULT_MUSIC))) < 0.7
    assert {later.timestamp - earlier.timestamp for earlier, later in pairwise(night)} == {960}
    assert 0.017 < (night[-1].at - night[0].at) / len(night) < 0.023
    assert NIGHT / 2 < len(night) * 0.02 <= NIGHT
    assert abs(night[-1].at - dawn) < 2.5
    after = [packet.opus for packet in call.audio() if packet.timestamp > night[-1].timestamp]
    assert after
    assert set(after) <= cue


MISHAPS = {
    "the wire is cut": lambda table: table.server.call.drop(),
    "the voice server crashes": lambda table: table.server.call.drop(4015),
    "the voice server changes": lambda table: table.server.call.change_server(),
    "dragged": lambda table: table.server.call.drag(table.server.voice),
    "kicked": lambda table: table.server.call.kick(),
}


@on_shared_bot
async def test_the_music_comes_back(stage):
    async def suffer(mishap):
        table = await stage.at_night(**ALONE)
        call = table.server.call
        await stage.hear(table)
        handshakes = call.handshakes
        MISHAPS[mishap](table)
        await stage.until(lambda: call.handshakes > handshakes and call.channel_id == table.voice.id)
        assert (await stage.hear(table))[-1].channel_id == table.voice.id, mishap
        assert not call.undecryptable, mishap
        await stage.abort(table)
        await stage.until(lambda: call.channel_id is None)

    await asyncio.gather(*map(suffer, MISHAPS))


@on_shared_bot
async def test_rejoining_backs_off_and_ends(stage):
    table = await stage.at_night(**ALONE)
    call = table.server.call
    await stage.hear(table)

    def gave_up():
        return f"No music on server {table.server.id}" in stage.bot.log

    waits = []
    while not gave_up():
        assert len(waits) <= len(REJOIN_DELAYS) + 1
        joins, kicked = call.joins, time.monotonic()
        call.kick()
        await stage.until(lambda joins=joins: (call.joins > joins and call.connected) or gave_up())
        waits.append(time.monotonic() - kicked)
        if not gave_up():
            await stage.hear(table, 1)  # the rig counts it connected before the bot does
    assert call.joins == joins
    await stage.until(lambda: told(table, "dropped"))
    assert all(wait >= delay for wait, delay in zip(waits[-6:-1], REJOIN_DELAYS, strict=True))


@on_shared_bot
async def test_the_game_never_waits_for_music(stage):
    # Nobody moves, since a first night can end a game of six.
    table = stage.table(timers={"roles": 5, "night": 5, "call": 5}, held={"night", "open_vote"})
    table.server.call.refuse = True
    await table.begin()
    await table.reach("open_vote")
    assert table.server.call.joins
    assert not table.server.call.handshakes
    await stage.until(lambda: told(table, "no_answer"))


@on_shared_bot
async def test_the_moderator_is_told_each_time_that_the_sound_is_lost(stage):
    table = stage.table(**ALONE)
    server, call = table.server, table.server.call
    server.set_permissions(server.bot_role, move_members=False)
    await table.open()
    await table.seat()
    table.voice.set_user_limit(2)
    await table.start()
    await table.reach("roles")
    await stage.skip_to_night(table)
    await stage.until(lambda: told(table, "full"))
    table.voice.set_user_limit(0)
    await stage.hear(table)
    for times in (1, 2):
        call.set_muted(True)
        await stage.until(lambda times=times: told(table, "muted") == times)
        call.set_muted(False)
        await stage.hear(table)
    assert (told(table, "full"), call.joins, call.undecryptable) == (1, 1, 0)
    await stage.abort(table)


@on_shared_bot
async def test_a_second_game_on_the_server_says_that_it_has_no_music(stage):
    first = await stage.at_night(**ALONE)
    second = await stage.at_night("forum", STILL, **ALONE, server=first.server)
    notice = translator("en")("music-elsewhere")
    assert not any(notice in text_of(message) for message in first.text.messages)
    assert any(notice in text_of(message) for message in second.text.messages)
    assert {packet.channel_id for packet in await stage.hear(first)} == {first.voice.id}

    await stage.abort(first)
    await stage.until(lambda: first.server.call.channel_id == second.voice.id)
    assert (await stage.hear(second))[-1].channel_id == second.voice.id
    await stage.abort(second)
