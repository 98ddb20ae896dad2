"""G3: who may write to whom in a forum game."""

import discord
from simcord.backend.models import Overwrite

from engine.state import Setup
from tests.cogs.hands import FORUM_SIX, act, administrator, may_write, remove, undo, written_night
from tests.cogs.room import accepted
from tests.secrecy.script import dealing

LINKED = "rank1 rank2 lawyer commissar sergeant maniac courtesan fan citizen"
TWO_CLANS = Setup(
    "forum",
    ("double_agent", "rank1", "rank2", "rank1", "rank2", "citizen", "citizen"),
    clans=(("red", (1, 0, 2)), ("black", (3, 4, 0))),
)


async def hearers(room, seat):
    words = f"Words number {len(room.env.backend.transcript)} here"
    await room.at(seat).write(words)
    return heard(room, words)


def heard(room, words):
    assert words not in room.said + room.dm_text(room.moderator)
    return [seat for seat in range(len(room.game.roles)) if words in room.dm_text(seat)]


def overwrites(room):
    return {it.target_id: (it.allow, it.deny) for it in room.env.backend.get_channel(room.text.id).overwrites}


async def test_g3_a_clan_and_each_linked_pair_has_a_line_and_nobody_else(room):
    await written_night(room, LINKED, linked=True)
    lines = [await hearers(room, seat) for seat in range(9)]
    assert lines == [[1, 2], [0, 2], [0, 1], [4], [3], [6], [5], [], []]
    assert "went to nobody" in room.at(8).dms[-1].text


async def test_g3_a_courtesan_who_is_not_linked_has_no_line(room):
    await written_night(room, LINKED)
    assert await hearers(room, 5) == await hearers(room, 6) == []
    assert "Player6" not in room.at(6).dms[1].text


async def test_g3_lines_are_closed_to_the_dead_both_ways(room):
    await written_night(room, LINKED, linked=True)
    for seat in (1, 4):
        await remove(room, seat)
    assert [await hearers(room, seat) for seat in (0, 1, 3, 4)] == [[2], [], [], []]
    assert "out of the game" in (await room.at(1).slash_in_dm("say", text="Boo", line="mafia")).text


async def test_g3_the_double_agent_chooses_a_line_for_each_message(room):
    with dealing(TWO_CLANS):
        await written_night(room, TWO_CLANS.roles)
    agent = room.at(0)
    for clan, words, members in [("Red", "First words", [1, 2]), ("Black", "Second words", [3, 4])]:
        asked = await agent.write(words)
        assert heard(room, words) == []
        await agent.press(asked, "line", clan)
        assert heard(room, words) == members
    assert "more than one team chat" in (await agent.slash("say", text="Third words")).text
    red, _ = (await agent.complete("say", "line")).values()
    accepted(await agent.slash("say", text="Third words", line=red))
    assert heard(room, "Third words") == [1, 2]
    assert await hearers(room, 1) == [0, 2]
    assert (await room.at(1).slash("say", text="Fourth words", line="mafia:black")).refused


async def test_g3_the_dead_cannot_write_and_get_back_exactly_what_they_had(room):
    await written_night(room)
    own = discord.Permissions(send_messages=True, attach_files=True), discord.Permissions(add_reactions=True)
    room.env.backend.set_overwrite(room.text.id, Overwrite(room.at(4).id, 1, own[0].value, own[1].value))
    await room.simulation.settle()
    before = overwrites(room)
    accepted(await room.move(0, "kill", 4, 5))
    assert overwrites(room) == before
    await room.run_out()
    assert [may_write(room, person) for person in room.seats] == [True] * 4 + [False] * 2
    denied = discord.Permissions(overwrites(room)[room.at(5).id][1])
    assert denied >= discord.Permissions(send_messages_in_threads=True, add_reactions=True)
    await room.simulation.restart(down_for=30)
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(10)
    assert overwrites(room) == before


async def test_g3_a_removal_that_is_taken_back_gives_back_the_right_to_write(room):
    await written_night(room)
    await remove(room, 4)
    assert not may_write(room, room.at(4))
    await undo(room)
    assert overwrites(room) == {}


async def test_g3_the_commands_of_the_dead_work_in_dms_but_make_no_move(room):
    await written_night(room)
    await remove(room, 2)
    dead = room.at(2)
    assert "out of the game" in accepted(await dead.slash_in_dm("role")).text
    assert "Alive: 5 of 6" in accepted(await dead.slash_in_dm("board")).text
    assert "Doctor" in accepted(await dead.slash_in_dm("rules", topic="doctor")).text
    accepted(await dead.slash_in_dm("tell", text="That was the wrong seat"))
    assert "wrong seat" in room.dm_text(room.moderator)
    assert "Only the living" in (await dead.slash_in_dm("act", action="check", target="#1")).text
    await room.run_out()
    assert "Only the living" in (await dead.slash_in_dm("vote", choice="red #1")).text
    assert (await act(room.at(3), "red", 2)).refused


async def test_g3_the_moderator_is_warned_of_an_administrator_who_joins_or_takes_over_a_seat(room):
    await room.open(5, "forum", voice=False)
    assert not room.moderator.dms
    accepted(await administrator(room, "Root").slash("join"))
    assert "**6. Root** is an administrator" in room.dm_text(room.moderator)
    accepted(await room.moderator.slash("cast edit", roles=FORUM_SIX.replace(" ", ",")))
    accepted(await room.moderator.slash("host start"))
    accepted(await room.moderator.slash("player substitute", player="#1", member=administrator(room, "Boss")))
    assert "**1. Boss** is an administrator" in room.dm_text(room.moderator)
    assert "administrator" not in room.said
