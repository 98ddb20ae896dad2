"""Faults with mutes whose tests need Discord's limits, requests under way, or two people at once."""

import asyncio
import time

from bot.runtime.flood import BURST, PER_SECOND
from engine.flow.events import MomentMarked, StepBegan
from tests.faults.stage import LONG, STILL, countdown_of, on_own_bot, on_shared_bot
from tests.rig.payloads import text_of
from tests.rig.table import EPHEMERAL, accepted, offered

SLOW_SPEECHES = STILL | {"introduction": LONG}


async def dealt_in_voice(stage, players=6):
    """Players take their nicknames by themselves, which leaves the bot its member edits."""
    table = stage.table("nmnl", SLOW_SPEECHES, players=players, held={"nicknames", "speech"})
    await table.begin()
    await table.reach("nicknames")
    for number, person in enumerate(table.players):
        person.rename(f"Captain {number}")
    await table.reach("roles")
    return table


async def give_floor(table, person, seconds=600):
    assert accepted(await table.command(table.moderator, "host floor", member=person, seconds=seconds))


@on_shared_bot
async def test_a_muted_player_moves_away_or_comes_back_later(stage):
    table = stage.table()
    mover, leaver, punished, *_ = table.players
    punished.join_voice(table.voice)
    punished.set_muted(True)
    await table.begin()
    await stage.muted(table, table.players)

    mover.join_voice(table.server.voice)
    await stage.muted(table, set(table.players) - {mover})
    leaver.leave_voice()
    await stage.abort(table)
    await stage.muted(table, [leaver, punished])

    leaver.join_voice(table.server.voice)
    await stage.until(lambda: stage.audit.is_settled(table))
    assert table.server.muted == {punished.id}


@on_shared_bot
async def test_the_next_speaker_is_unmuted_first_and_loses_no_time(stage):
    edits = []
    table = await dealt_in_voice(stage, players=20)
    stage.rig.requests.watchers.append(
        lambda it: it.guild_id == table.server.id and it.kind in ("mute", "unmute") and edits.append(it)
    )
    speaker = await stage.until(
        lambda: len(table.server.muted) >= 5 and next(it for it in table.players if it.muted)
    )
    await give_floor(table, speaker, 60)
    given = time.monotonic()
    prompt = await table.reach("speech")
    assert not speaker.muted
    unmute = next(it for it in edits if it.kind == "unmute")
    assert unmute.user_id == speaker.id
    assert len([it for it in edits if given < it.at < unmute.at]) <= 1  # one may have been under way
    unmuted_at = time.time() - (time.monotonic() - unmute.at)
    assert countdown_of(prompt) > unmuted_at + 60 - 1.5
    assert stage.deadline(table) > unmuted_at + 60 - 1
    await stage.muted(table, set(table.players) - {speaker})
    assert {it.status for it in edits} == {200}


@on_shared_bot
async def test_the_floor_changes_twice_under_a_mute_request(stage):
    table = await dealt_in_voice(stage)
    first, second, third, *_ = table.players
    await stage.muted(table, table.players)
    await give_floor(table, first)
    await stage.muted(table, set(table.players) - {first})

    held = stage.rig.faults.inject("hold", kind="mute", when=lambda it: it.user_id == first.id)
    await give_floor(table, second)
    await stage.until(lambda: held.hits)
    await give_floor(table, third)
    await give_floor(table, first)
    held.release()
    await stage.until(lambda: second.muted and table.called(table.prompt) is first)
    assert table.server.muted == {it.id for it in table.players} - {first.id}


async def skip_button(table, moderator):
    panel = (await table.command(moderator, "host panel")).message
    return lambda: moderator.press(panel, offered(panel, "skip")[0])


def steps_since(stage, table, count):
    events = stage.audit.events(table)[count:]
    ended = [it.what for it in events if isinstance(it, MomentMarked)]
    return ended, [(it.step.kind, it.step.seat) for it in events if isinstance(it, StepBegan)]


@on_shared_bot
async def test_two_presses_on_next_make_one_step(stage):
    table = await dealt_in_voice(stage)
    colleague = table.server.person("Colleague", roles=[table.role])
    presses = [await skip_button(table, table.moderator), await skip_button(table, colleague)]
    count = len(stage.audit.events(table))
    await asyncio.gather(*map(table.insist, presses))
    assert steps_since(stage, table, count) == (["skip"], [("introduction", 0)])

    # A double click as the timer fires. The pause holds the five seconds until the button is ready.
    await table.command(table.moderator, "host pause")
    await give_floor(table, table.moderator, 5)
    press = await skip_button(table, table.moderator)
    count = len(stage.audit.events(table))
    await table.command(table.moderator, "host resume")
    await asyncio.sleep(stage.deadline(table) - time.time() - 0.005)
    await asyncio.gather(table.insist(press), table.insist(press))
    ended, begun = steps_since(stage, table, count)
    assert len(ended) == 1
    assert begun == [("introduction", 0)]


@on_shared_bot
async def test_a_flood_takes_nothing_from_other_people(stage):
    table = await stage.at_night(voice=False, held={"night"})
    player, menu = await stage.night_menu(table)
    flooder = next(it for it in table.players if it is not player)
    began = time.monotonic()
    flood = [flooder.press(table.board, offered(table.board, "menu")[0]) for _ in range(400)]
    assert accepted(await table.make_move(player, menu))
    await asyncio.gather(*flood)
    served = {
        it.path for it in stage.rig.requests.of("callback") if it.user_id == flooder.id and it.at > began
    }
    assert len(served) <= min(BURST + PER_SECOND * (time.monotonic() - began) + 5, len(flood) / 2)


@on_shared_bot
async def test_the_dead_cannot_write_once_it_is_announced(stage):
    table = await stage.at_night(players=16, held={"night", "open_vote"})
    victim, barred_when_told = table.players[0], []

    def note(message):
        if not message.get("flags", 0) & EPHEMERAL and {"🚪", "💀"} & set(text_of(message)):
            barred_when_told.append(table.text.overwrite(victim) is not None)

    table.text.watch(note)
    question = (await table.command(table.moderator, "player remove", player=f"<@{victim.id}>")).message
    await table.moderator.press(question, offered(question, "removed")[0])
    await stage.until(lambda: barred_when_told)
    assert all(barred_when_told)
    assert len(table.server.muted) < 16  # the night's mutes are still under way


@on_shared_bot
async def test_a_discussion_starts_when_everyone_can_be_heard(stage):
    table = await dealt_in_voice(stage, players=12)
    await stage.muted(table, table.players)
    assert accepted(await table.command(table.moderator, "host discussion", seconds=10))
    await stage.until(lambda: "microphones" in text_of(table.board))
    await stage.muted(table, [])
    heard_at = time.time()
    await stage.until(lambda: stage.evening(table).step.kind != "free_talk")
    assert time.time() - heard_at > 9


@on_own_bot
async def test_an_admins_mute_outlives_a_restart_and_the_game(stage):
    table = await dealt_in_voice(stage)
    first, second, leaver, *_ = table.players
    await stage.muted(table, table.players)
    await table.command(table.moderator, "host pause")
    await stage.until(lambda: not stage.audit.query("SELECT 1 FROM change WHERE kind = 'mute'"))
    first.set_muted(True)
    await stage.bot.terminate()
    second.set_muted(True)
    leaver.leave_server()
    await stage.bot.start()
    await stage.until(lambda: "gone" in [it.presence for it in stage.evening(table).players])
    await table.command(table.moderator, "host resume")
    await stage.muted(table, set(table.players) - {leaver})
    await stage.abort(table)
    await stage.until(lambda: stage.audit.is_settled(table))
    assert table.server.muted == {first.id, second.id}
