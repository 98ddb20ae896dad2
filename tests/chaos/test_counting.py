"""The storm counts what the bot did wrong, and nothing else."""

import asyncio

from engine.flow import play
from tests.chaos.audit import unstored
from tests.chaos.interactions import Interactions
from tests.engine.flow.test_commands import at, ok, seat, until
from tests.rig import Rig
from tests.rig.exchange import Exchange
from tests.rig.table import Receipt


def test_an_order_from_the_days_menu_is_borne_out_once_by_that_nights_event():
    table = at("night", "forum", "daily")
    last_night = table.evening.stage_serial
    day = until(table, "open_vote").evening.stage_serial
    boss, words = table.evening.players[seat(table, "rank1")].user, ("kill", seat(table, "doctor"))
    ok(until(table, "night"), play.make_move, boss, day, words)

    told, stale = Receipt(boss, "move", day, words), Receipt(boss, "move", last_night, words)
    assert unstored([told], [table.history]) == []
    assert unstored([told, told], [table.history]) == [told]
    assert unstored([stale], [table.history]) == [stale]


async def test_a_press_that_met_the_end_of_a_session_is_excused_however_soon_the_next_began():
    async with Rig() as rig:
        interactions, sessions = Interactions(rig), ["first"]
        watching = asyncio.create_task(interactions.watch(lambda: sessions[-1]))
        await asyncio.sleep(0)
        interactions.note(Exchange(rig, 1, None))
        sessions.append("second")
        await asyncio.sleep(0.2)
        interactions.note(later := Exchange(rig, 1, None))
        await later
        watching.cancel()
    had_a_chance, unanswered = interactions.count()
    assert (had_a_chance, len(unanswered)) == (1, 1)
