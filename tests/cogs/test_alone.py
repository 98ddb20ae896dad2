"""Trying the bot alone, and computer players who finish by themselves."""

import pytest

from engine.flow.events import Remarked
from tests.cogs.hands import remove
from tests.cogs.room import accepted


async def alone(room, ruleset="nmnl", roles=()):
    """The server's owner, on a server that has no moderator role."""
    owner = room.person("Owner")
    room.env.backend.edit_guild(room.guild.id, {"owner_id": owner.id})
    room.env.backend.delete_role(room.guild.id, room.moderator_role.id)
    await owner.join_voice(room.voice)
    opened = accepted(await owner.slash("startgame", ruleset=ruleset))
    if roles:
        accepted(await owner.slash("cast edit", roles=", ".join(roles)))
        room.simulation.runtime.random.roles = roles
    accepted(await owner.press(opened, "alone"))
    return owner


async def test_the_owner_is_dealt_in_with_one_tap_and_waits_out_no_night(room):
    owner = await alone(room, roles=("doctor", "don", "commissar", "casanova", "citizen", "citizen"))
    assert (room.step.kind, owner.nickname) == ("roles", None)
    assert room.evening.theme
    await room.until("night")
    assert room.time_left > 50  # the doctor is still to move
    accepted(await room.move(0, "heal", 0))
    assert room.time_left <= 5
    said = [it.kind for it in await room.simulation.bot.games.history(1) if isinstance(it, Remarked)]
    assert len(said) == len(set(said)) == 5


async def test_someone_alone_with_no_night_move_has_short_nights_and_keeps_their_name(room):
    await room.moderator.join_voice(room.voice)
    opened = await room.moderator.slash("startgame")
    roles = ("citizen", "don", "commissar", "doctor", "casanova", "citizen")
    accepted(await room.moderator.slash("cast edit", roles=", ".join(roles)))
    room.simulation.runtime.random.roles = roles
    accepted(await room.moderator.press(opened, "alone"))
    await room.until("night")
    assert room.time_left <= 5
    assert room.moderator.nickname is None


async def test_nobody_is_alone_once_another_has_sat_down(room):
    await room.moderator.join_voice(room.voice)
    opened = await room.moderator.slash("startgame")
    await room.seat("Friend")
    assert "not alone" in (await room.moderator.press(opened, "alone")).text


@pytest.mark.parametrize("ruleset", ["nmnl", "forum"])
async def test_with_no_person_alive_the_game_ends_at_once_and_in_few_messages(room, ruleset):
    await room.open(1, ruleset, moderator_plays=True)
    accepted(await room.moderator.slash("player computers", number=13))
    accepted(await room.moderator.slash("host start"))
    await room.until("night")
    before = len(room.record)
    await remove(room, 0)
    await room.simulation.wait(4)
    assert room.evening.over
    assert room.game.winner
    story = next(index for index, it in enumerate(room.record) if "the turning points" in it.text)
    report, ending = room.record[before:story]
    assert report.text.endswith("so they play on at once.")
    assert ending.offers("rematch")


async def test_the_last_persons_parting_move_is_waited_for(room):
    await room.deal("kamikaze don mafia commissar doctor casanova citizen citizen")
    await room.until("speech")
    await room.convict(0)
    for seat in set(room.game.living) - {0}:
        await room.simulation.wait(1)
        offer = await room.moderator.slash("player substitute", player=f"#{seat + 1}")
        accepted(await room.moderator.press(offer, "computer"))
    await room.until("parting", seat=0)
    assert 0 not in room.game.living
    assert room.time_left > 10
    await room.run_out()
    await room.simulation.wait(4)
    assert room.evening.over
