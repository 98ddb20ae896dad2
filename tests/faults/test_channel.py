"""The board and the voice channel's status, when requests hang or fail and the process dies."""

import asyncio

from tests.faults.stage import PATIENCE, on_own_bot, on_shared_bot
from tests.rig import text_of
from tests.rig.table import is_board

FOUND = "Board games on Friday"


def boards(table):
    return [it["id"] for it in table.text.messages if is_board(it)]


def is_tidy(table):
    return boards(table) == [table.text.messages[-1]["id"]]


def set_status(stage, table, text):
    stage.rig.world.channels[table.voice.id].status = text


def in_channel(channel):
    return lambda request: request.channel_id == channel.id


async def with_status(stage):
    """At night, with a bot that can set the status only from inside the channel."""
    table = stage.table()
    table.server.set_permissions(table.server.bot_role, manage_channels=False)
    set_status(stage, table, FOUND)
    await table.begin()
    await table.reach("roles")
    await stage.skip_to_night(table)
    await stage.until(lambda: table.voice.status == "🎭 Mafia · Night 1")
    return table


@on_shared_bot
async def test_the_status_shows_the_phase_and_is_left_as_it_was_last_set_by_people(stage):
    untouched, changed = await asyncio.gather(with_status(stage), with_status(stage))
    set_status(stage, changed, "Pizza is here")
    for table in (untouched, changed):
        await stage.abort(table)
        await stage.until(
            lambda table=table: stage.audit.is_settled(table) and not table.server.call.channel_id
        )
    assert (untouched.voice.status, changed.voice.status) == (FOUND, "Pizza is here")


@on_shared_bot
async def test_a_game_in_a_voice_channels_chat_whose_status_is_refused_closes(stage):
    table = stage.table()
    table.move_to(table.voice)
    refusal = stage.rig.faults.inject(
        "error", kind="status", when=in_channel(table.voice), status=400, times=99
    )
    await table.begin()
    await table.reach("roles")
    await stage.until(lambda: refusal.hits)
    await stage.abort(table)
    await stage.until(lambda: stage.audit.is_settled(table))
    assert refusal.hits == 1
    assert not boards(table)


@on_shared_bot
async def test_an_edit_that_hangs_never_overwrites_a_newer_board(stage):
    table = await stage.at_night(voice=False)
    await stage.until(lambda: is_tidy(table))
    held = stage.rig.faults.inject("hold", kind="edit", when=in_channel(table.text))
    await table.command(table.moderator, "host pause")
    await stage.until(lambda: held.hits)
    await table.command(table.moderator, "host resume")
    await stage.until(lambda: "The game goes on" in text_of(table.board) and is_tidy(table))
    held.release()
    await table.command(table.moderator, "board")
    assert "Time runs out" in text_of(table.text.messages[-1])


@on_own_bot
async def test_a_kill_leaves_one_board_and_the_status_as_it_was(stage):
    async def caught_moving_its_board(effect, kind):
        table = await stage.dealt(voice=False)
        await stage.until(lambda: is_tidy(table))

        def aimed(request):
            return request.channel_id == table.text.id and (kind == "delete" or request.body.get("embeds"))

        held = stage.rig.faults.inject(effect, kind=kind, when=aimed, times=100)
        await table.command(table.moderator, "host skip")
        await stage.until(lambda: held.hits)
        return table, held

    async def caught_giving_the_status_back():
        table = await with_status(stage)
        held = stage.rig.faults.inject("hold", kind="status", when=in_channel(table.voice), times=100)
        await stage.abort(table)
        await stage.until(lambda: held.hits)
        return table, held

    ended, held = await caught_giving_the_status_back()
    moments = [("hold", "message"), ("hold_after", "message"), ("hold", "delete")]
    tables, holds = zip(*await asyncio.gather(*(caught_moving_its_board(*it) for it in moments)), strict=True)
    await stage.bot.kill()
    for each in (held, *holds):
        each.times = 0
    stage.rig.expire_nonces()
    await stage.bot.start(wait=False)
    await stage.bot.ready(PATIENCE)
    for table in tables:
        await table.reach("night")
        await stage.until(lambda table=table: is_tidy(table))
    await stage.until(lambda: stage.audit.is_settled(ended) and not ended.server.call.channel_id)
    assert ended.voice.status == FOUND
    assert not stage.rig.requests.invalid
