"""Member edits that fail, hang or are refused."""

import asyncio
import time

from bot.delivery.reconciler import PATIENCE
from tests.faults.stage import on_shared_bot
from tests.faults.test_mutes import dealt_in_voice, give_floor
from tests.faults.test_nicknames import all_take_one, at_the_check, deal, own_names_are_back, usual_names
from tests.faults.test_nicknames import end_with_a_result as end
from tests.rig.payloads import text_of
from tests.rig.table import EPHEMERAL, offered


def aim(stage, effect, person, kind, **options):
    return stage.rig.faults.inject(effect, kind=kind, when=lambda it: it.user_id == person.id, **options)


@on_shared_bot
async def test_a_speaker_whose_unmute_fails_twice_loses_no_time(stage):
    table = await dealt_in_voice(stage)
    speaker = table.players[0]
    await stage.muted(table, table.players)
    aim(stage, "error", speaker, "unmute", status=503, times=2)
    await give_floor(table, speaker, 60)
    await table.reach("speech")
    assert not speaker.muted
    await stage.until(lambda: stage.deadline(table) > time.time() + 58)


@on_shared_bot
async def test_a_death_waits_for_a_bar_on_writing_that_fails_once(stage):
    table = await stage.at_night(voice=False, held={"night", "open_vote"})
    victim, barred_when_told = table.players[0], []

    def note(message):
        if not message.get("flags", 0) & EPHEMERAL and {"🚪", "💀"} & set(text_of(message)):
            barred_when_told.append(table.text.overwrite(victim) is not None)

    table.text.watch(note)
    lost = stage.rig.faults.inject("error", route=f"PUT /channels/{table.text.id}/permissions/*", status=503)
    question = (await table.command(table.moderator, "player remove", player=f"<@{victim.id}>")).message
    await table.moderator.press(question, offered(question, "removed")[0])
    await stage.until(lambda: barred_when_told)
    assert lost.hits
    assert all(barred_when_told)


@on_shared_bot
async def test_a_mute_that_takes_effect_after_the_bot_gave_up_on_it_is_undone(stage):
    table = stage.table()
    unlucky, edits = table.players[0], []
    stage.rig.requests.watchers.append(
        lambda it: it.user_id == unlucky.id and it.kind in ("mute", "unmute") and edits.append(it.kind)
    )
    held = aim(stage, "hold", unlucky, "mute")
    await table.begin()
    await stage.until(lambda: held.hits)
    await stage.abort(table)
    await stage.until(lambda: edits == ["unmute"], timeout=PATIENCE * 3)
    await table.command(table.moderator, "history")  # by its answer the bot has taken the unmute in
    held.release()
    await stage.until(lambda: edits == ["unmute", "mute", "unmute"], timeout=30)
    assert not unlucky.muted


@on_shared_bot
async def test_an_own_nickname_that_the_server_now_forbids_does_not_leave_the_games_in_place(stage):
    table = await at_the_check(stage)
    await all_take_one(table)
    await deal(table)
    table.server.block_in_nicknames("salt")
    await stage.abort(table)
    await stage.until(lambda: stage.audit.is_settled(table), timeout=60)
    assert table.players[0].nick is None


@on_shared_bot
async def test_a_display_name_taken_for_the_check_is_kept_as_a_nickname_in_the_next_game(stage):
    table = await at_the_check(stage)
    usual, by_account = usual_names(stage, table), table.players[1]
    by_account.set_display_name("Bosun")
    await asyncio.gather(*(table.command(it, "nickname") for it in table.players if it is not by_account))
    await table.reach("roles")
    await end(table)
    await table.rematch()
    assert usual_names(stage, table) == usual
    await table.reach("roles")
    assert by_account.nick.endswith(". Bosun")
    await own_names_are_back(stage, table)
