"""A moderator learns of a voice channel in which the game cannot work, in time to mend it."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from locales import translator
from tests.cogs.room import accepted

say = translator("en")
LIMIT, PLAYERS, AFK = (say(f"announce-trouble_voice_{kind}") for kind in ("limit", "players", "afk"))


async def edit(room, channel, overwrites=None, **changes):
    room.env.backend.edit_channel(channel.id, changes, overwrites=overwrites)
    await room.simulation.settle()


def denial(target_id, kind=OverwriteType.MEMBER, **permissions):
    """Overwrites that deny the permissions that are True."""
    return [Overwrite(target_id, kind, 0, discord.Permissions(**permissions).value)]


async def start(room):
    await room.moderator.join_voice(room.voice)
    return await room.moderator.slash("startgame")


@pytest.mark.parametrize(("limit", "too_low"), [(0, False), (8, False), (7, True)])
async def test_the_smallest_table_its_moderator_and_the_bot_need_eight_places(room, limit, too_low):
    await edit(room, room.voice, user_limit=limit)
    assert (LIMIT in accepted(await start(room)).text) == too_low


@pytest.mark.parametrize("may_move_members", [False, True])
async def test_a_full_channel_is_named_at_the_start(room, may_move_members):
    bot_id = room.env.backend.bot_user.id
    await edit(room, room.voice, denial(bot_id, move_members=not may_move_members), user_limit=9)
    for number in range(8):
        await room.person(f"Guest{number}").join_voice(room.voice)
    answer = accepted(await start(room)).text
    assert LIMIT in answer
    assert (say("sound-full") in answer) != may_move_members


async def test_the_afk_channel_and_a_stage_are_refused(room, sim):
    room.env.backend.edit_guild(room.guild.id, {"afk_channel_id": room.voice.id})
    assert say("sound-afk") in (await start(room)).text
    await room.moderator.join_voice(room.guild.create_stage_channel("stage"))
    assert say("sound-stage") in (await room.moderator.slash("startgame", ruleset="forum")).text
    assert not sim.bot.games.in_guild(room.guild.id)


async def test_a_channel_where_people_may_only_listen_is_named_at_the_start(room):
    speak = Overwrite(
        room.env.backend.bot_user.id, OverwriteType.MEMBER, discord.Permissions(speak=True).value, 0
    )
    await edit(room, room.voice, [*denial(room.guild.id, OverwriteType.ROLE, speak=True), speak])
    assert PLAYERS in accepted(await start(room)).text


async def test_a_move_and_a_rematch_check_the_channel_too(room):
    await room.deal()
    small = room.guild.create_voice_channel("small", user_limit=7)
    await room.simulation.settle()
    assert LIMIT in accepted(await room.moderator.slash("host move", voice=small)).text
    assert LIMIT not in accepted(await room.moderator.slash("host move", voice=room.voice)).text
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(10)
    await edit(room, room.voice, user_limit=7)
    ending = next(message for message in reversed(room.messages) if message.offers("rematch"))
    assert LIMIT in accepted(await room.moderator.press(ending, "rematch")).text
    assert LIMIT not in room.dm_text(room.moderator)


async def test_the_moderator_is_told_once_when_the_table_outgrows_the_limit(room, sim):
    await edit(room, room.voice, user_limit=9)
    await room.open(7)
    assert LIMIT not in room.dm_text(room.moderator)
    for name in ("Eighth", "Ninth"):
        await room.seat(name)
        await sim.wait(3)
        assert room.dm_text(room.moderator).count(LIMIT) == 1


async def test_the_moderator_is_told_of_what_changes_in_mid_game(room, sim):
    await room.deal()
    assert "⚠️" not in room.dm_text(room.moderator)
    await edit(room, room.voice, denial(room.at(2).actor.id, speak=True))
    room.env.backend.edit_guild(room.guild.id, {"afk_channel_id": room.voice.id})
    await sim.wait(3)
    assert [room.dm_text(room.moderator).count(notice) for notice in (PLAYERS, AFK, LIMIT)] == [1, 1, 0]
