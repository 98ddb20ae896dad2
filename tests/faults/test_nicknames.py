"""Nicknames under Discord's limit on member edits, with requests under way, rematches and restarts."""

import asyncio
import time

from engine.events import Dealt
from tests.faults.stage import LONG, STILL, on_own_bot, on_shared_bot
from tests.rig.table import accepted, offered

SLOW_CHECK = STILL | {"nicknames": LONG}


def edits_of(stage, table, *kinds):
    """A list that goes on filling with the guild's member edits."""
    seen = []
    stage.rig.requests.watchers.append(
        lambda it: it.guild_id == table.server.id and it.kind in kinds and seen.append(it)
    )
    return seen


async def at_the_check(stage, players=6, **options):
    table = stage.table("nmnl", SLOW_CHECK, players=players, held={"nicknames"}, **options)
    table.players[0].rename("Old Salt")
    await table.begin()
    await table.reach("nicknames")
    return table


async def all_take_one(table):
    answers = await asyncio.gather(*(table.command(it, "nickname") for it in table.players))
    assert all(map(accepted, answers))
    return answers


async def deal(table):
    await table.command(table.moderator, "host skip")
    await table.reach("roles")


async def play_again(stage, table):
    """In a new evening, so that nothing is kept."""
    await stage.abort(table)
    ending = table.prompt
    await table.close_evening()
    assert accepted(await table.moderator.press(ending, offered(ending, "rematch")[0]))
    await table.start()
    await table.reach("nicknames")


async def own_names_are_back(stage, table):
    await stage.abort(table)
    await stage.until(lambda: stage.audit.is_settled(table))
    assert [it.nick for it in table.players] == ["Old Salt"] + [None] * (len(table.players) - 1)


def usual_names(stage, table):
    return {player.user: player.usual_name for player in stage.evening(table).players}


@on_shared_bot
async def test_nobody_passes_the_check_by_the_bots_own_renaming(stage):
    table = await at_the_check(stage, 8)
    usual = usual_names(stage, table)
    await all_take_one(table)
    await deal(table)
    await play_again(stage, table)
    assert any(it.nick for it in table.players[1:])  # they are still being given back
    await stage.until(lambda: not any(it.nick for it in table.players[1:]))
    evening = stage.evening(table)
    assert evening.step.kind == "nicknames"
    assert {player.user: player.name for player in evening.players} == usual == usual_names(stage, table)


@on_shared_bot
async def test_a_name_that_is_slow_to_come_back_is_not_lost(stage):
    table = await at_the_check(stage)
    await all_take_one(table)
    await deal(table)
    held = stage.rig.faults.inject("hold", kind="nick", when=lambda it: it.guild_id == table.server.id)
    await play_again(stage, table)
    await stage.until(lambda: held.hits)
    await all_take_one(table)
    held.release()
    await deal(table)
    players = stage.evening(table).players
    nicknames = {person.id: person.nick for person in table.players}
    assert nicknames == {it.user: f"{seat}. {it.name}" for seat, it in enumerate(players, 1)}
    await own_names_are_back(stage, table)


@on_shared_bot
async def test_a_large_table_is_answered_at_once_and_renamed_before_the_deal(stage):
    table = await at_the_check(stage, 30)
    renames = edits_of(stage, table, "nick")
    await all_take_one(table)
    assert len(renames) < 30  # the answers did not wait for them
    await all_take_one(table)
    await table.command(table.moderator, "host skip")
    await stage.until(lambda: any(isinstance(it, Dealt) for it in stage.audit.events(table)))
    dealt_at = time.monotonic()
    await stage.until(lambda: len(table.server.muted) >= 10)
    assert [it.status for it in renames] == [200] * 30
    assert renames[-1].at < dealt_at


@on_shared_bot
async def test_a_new_display_name_passes_the_check(stage):
    table = await at_the_check(stage)
    by_hand, by_account, *others = table.players
    by_hand.rename("Lookout")
    by_account.set_display_name("Bosun")
    await asyncio.gather(*(table.command(it, "nickname") for it in others))
    await table.reach("roles")
    assert {by_hand.nick.partition(". ")[2], by_account.nick.partition(". ")[2]} == {"Lookout", "Bosun"}
    await own_names_are_back(stage, table)


@on_shared_bot
async def test_a_nickname_that_the_server_forbids_is_turned_down_and_not_tried_again(stage):
    table = await at_the_check(stage)
    table.server.block_in_nicknames("rum")
    renames = edits_of(stage, table, "nick")
    await table.command(table.players[1], "nickname", name="Old rum")
    await stage.until(lambda: any(it.rejected_name for it in stage.evening(table).players))
    await table.command(table.players[1], "nickname", name="Old tea")
    await stage.until(lambda: table.players[1].nick)
    assert [it.status for it in renames] == [400, 200]


@on_own_bot
async def test_own_names_outlive_kills_in_the_check_and_between_two_games(stage):
    table = await at_the_check(stage)
    usual = usual_names(stage, table)
    lost = stage.rig.faults.inject("hold_after", kind="nick")
    await asyncio.gather(*(table.command(it, "nickname") for it in table.players[1:]))
    await stage.until(lambda: lost.hits)
    await stage.bot.kill()
    lost.release()
    table.players[0].rename("Lookout")
    await stage.bot.start()
    await table.reach("roles")
    await play_again(stage, table)
    await stage.bot.restart()
    assert usual_names(stage, table) == usual
    await all_take_one(table)
    await deal(table)
    await own_names_are_back(stage, table)


async def end_with_a_result(table):
    asked = await table.command(table.moderator, "host result", winner="town")
    await table.moderator.press(asked.message, offered(asked.message, "called")[0])
    await table.reach("over")


@on_own_bot
async def test_kept_nicknames_outlive_a_kill_and_cost_no_edit(stage):
    table = await at_the_check(stage)
    usual = usual_names(stage, table)
    await all_take_one(table)
    await deal(table)
    nicknames, renames = [it.nick for it in table.players], edits_of(stage, table, "nick")
    await end_with_a_result(table)
    await stage.bot.kill()
    await stage.bot.start()
    await table.rematch()
    await deal(table)
    assert ([it.nick for it in table.players], renames) == (nicknames, [])
    assert usual_names(stage, table) == usual
    await end_with_a_result(table)
    await stage.bot.kill()
    table.players[0].leave_voice()
    await stage.bot.start()
    await stage.until(lambda: table.players[0].nick == "Old Salt")
    assert [it.nick for it in table.players[1:]] == nicknames[1:]
    await table.close_evening()
    await stage.until(lambda: not any(it.nick for it in table.players[1:]))
