import gc

import pytest

from bot.delivery.reconciler import GuildReconciler
from bot.games.hosted import HostedGame


def games_and_reconcilers():
    gc.collect()
    return sum(isinstance(thing, HostedGame | GuildReconciler) for thing in gc.get_objects())


async def test_nothing_holds_on_to_a_closed_game(room):
    before = games_and_reconcilers()
    await room.deal()
    await room.until("night")
    assert games_and_reconcilers() == before + 2
    await room.moderator.press(await room.moderator.slash("host abort"), "aborted")
    await room.simulation.wait(1000)
    room._hosted = None
    assert games_and_reconcilers() == before


async def end_with_a_result(room):
    """Gives the game's id."""
    await room.moderator.press(await room.moderator.slash("host result", winner="town"), "called")
    assert room.evening.over
    return room.hosted.id


async def status(room, game_id):
    return (await room.simulation.database.games.get(game_id)).status


@pytest.mark.parametrize(
    ("method", "path", "code", "closes_within"),
    [
        ("DELETE", "/channels/*", 500, 60),  # the board
        ("POST", "/channels/*/messages", 500, 3700),
        ("*", "/channels/*", 401, 3700),
    ],
)
async def test_no_failure_keeps_a_result_unrecorded_or_a_game_open(
    room, sim, method, path, code, closes_within
):
    await room.deal(ruleset="forum", roles=6, voice=False)
    await room.until("night")
    room.env.inject_error(method, path, status=code, times=None)
    game_id = await end_with_a_result(room)
    assert await sim.database.records.last_ruleset(room.guild.id) == "forum"
    await sim.wait(closes_within)
    assert await status(room, game_id) == "closed"
    await sim.wait(100)
    asked = len(room.env.backend.http_requests)
    await sim.wait(3600)
    assert len(room.env.backend.http_requests) == asked
    sim.take_errors()


async def test_the_ending_outlasts_an_outage_of_ten_minutes(room, sim):
    await room.deal()
    room.env.inject_error("POST", "/channels/*/messages", times=None)
    game_id, said = await end_with_a_result(room), len(room.record)
    await sim.wait(600)
    assert await status(room, game_id) == "ended"
    room.env.backend.faults.clear()
    await sim.wait(61)
    assert await status(room, game_id) == "closed"
    assert len(room.record) > said
    sim.take_errors()
