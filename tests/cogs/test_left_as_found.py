"""Nobody stays renamed or muted, is recorded under a game's nickname, or loses time unheard."""

import pytest
from simcord.backend import serializers

from bot.delivery.access import ChannelLost
from bot.games.clock import Clock, after_hold
from tests.cogs.room import accepted
from tests.cogs.test_series import call_result, deal_again


@pytest.mark.parametrize("touched_up", ["1. Nick1 💀", "Nick1 (dead)", "1. Ghost"])
async def test_a_games_nickname_touched_up_after_the_deal_is_still_given_back(room, touched_up):
    await room.deal()
    player, other, *_ = room.seats
    await player.rename(touched_up)
    await other.rename("Nick2000")
    await call_result(room)
    accepted(await room.moderator.slash("host close"))
    assert (player.nickname, other.nickname) == (None, "Nick2000")


async def test_a_kept_nickname_touched_up_between_games_is_not_the_players_own(room, sim):
    await room.deal()
    player = room.at(0)
    await call_result(room)
    await player.rename("Nick1 the Great")
    accepted(await room.moderator.slash("startgame"))
    accepted(await player.slash("join"))
    await sim.wait(20)
    assert (player.nickname, room.evening.players[0].usual_name) == (None, "Player1")


async def test_an_owner_who_numbers_their_own_nickname_is_not_recorded_under_it(room):
    await room.deal()
    owner = room.at(0)
    room.env.backend.edit_guild(room.guild.id, {"owner_id": owner.id})
    await owner.rename("1.Nick1")
    await call_result(room)
    await deal_again(room)
    assert room.at(0) is owner
    assert (room.evening.players[0].name, room.evening.players[0].usual_name) == ("Nick1", "Player1")


async def test_a_nickname_taken_by_hand_does_not_reach_another_lobby_of_the_server(room, rooms):
    daily = await (await rooms(beside=room)).open(0, "forum", "daily")
    await room.open(6)
    player = room.at(0)
    await player.actor.slash(daily.text, "join")
    accepted(await room.moderator.slash("host start"))
    accepted(await player.slash("theme", suggestion="noir"))
    await room.run_out()
    await player.rename("Kraken")
    assert room.evening.players[0].name == "Kraken"
    assert [it.usual_name for it in daily.evening.players] == ["Player1"]


async def test_a_bot_that_is_thrown_out_and_invited_again_frees_everyone(room, sim):
    await room.deal()
    people, backend = room.seats, room.env.backend
    assert all(it.muted and it.nickname for it in people)
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await sim.wait(60)
    payload = serializers.guild_create_payload(backend, backend.get_guild(room.guild.id))
    members = {it["user"]["id"] for it in payload["members"]}
    assert {str(it.id) for it in people} <= members
    payload.pop("unavailable", None)
    type(backend).__base__.emit(backend, "GUILD_CREATE", payload)  # with no voice event to wake the bot
    await sim.wait(60)
    assert not any(it.nickname for it in people)
    assert {type(it) for it in sim.take_errors()} <= {ChannelLost}


async def test_no_turn_runs_out_while_discord_has_lost_the_server(room, sim):
    await room.deal()
    await room.until("introduction")
    backend, step, left = room.env.backend, room.step, room.hosted.clock.deadline - sim.now
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await sim.wait(200)
    assert room.step == step
    payload = serializers.guild_create_payload(backend, backend.get_guild(room.guild.id))
    backend.emit("GUILD_CREATE", payload | {"unavailable": False})
    await sim.wait(5)
    assert room.step == step
    assert left - 6 < room.hosted.clock.deadline - sim.now <= left
    await sim.wait(left)
    assert room.step != step
    assert {type(it) for it in sim.take_errors()} <= {ChannelLost}


async def test_moves_in_quick_succession_do_not_let_a_held_clock_run(room):
    await room.open(6)
    clock = Clock({"step": 160}, set_at=100)
    for tenth in range(10, 50):
        moment = 100 + tenth / 10
        clock = Clock(after_hold(clock, room.evening, 100, moment).alarms, set_at=moment)
    assert clock.deadline - moment == pytest.approx(60)
