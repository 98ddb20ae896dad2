"""The process dies or its database fails, at the worst moments."""

import asyncio
import contextlib
import sys
import time

import psutil

from locales import translator
from tests.chaos.audit import receipts_due
from tests.faults.stage import PATIENCE, on_own_bot
from tests.rig.table import accepted, offered


async def start(stage):
    await stage.bot.start(wait=False)
    await stage.bot.ready(PATIENCE)


def stored_moves(stage, table):
    return [it for it in receipts_due(stage.audit.events(table)) if it.kind == "move"]


@on_own_bot
async def test_killed_at_night_with_everyone_muted(stage):
    bot, table = stage.bot, await stage.at_night(held={"night"})
    player, menu = await stage.night_menu(table)
    await stage.muted(table, table.players)
    await stage.hear(table)
    deadline, killed = stage.deadline(table), time.time()
    await bot.kill()
    await asyncio.sleep(5)

    # The move comes as soon as Discord can deliver it, which is before the bot is ready.
    await bot.start(wait=False)
    await stage.until(lambda: any(it.client == bot.client for it in stage.rig.gateway.connected()))
    down = time.time() - killed
    assert accepted(await table.make_move(player, menu))
    await bot.ready(PATIENCE)
    assert down - 1 < stage.deadline(table) - deadline < time.time() - killed + 10
    assert (await stage.hear(table))[-1].channel_id == table.voice.id
    assert len(table.server.muted) == len(table.players)

    deadline, stopped = stage.deadline(table), time.time()
    assert await bot.terminate(PATIENCE) == 0
    assert bot.log.endswith("Stopped\n")
    assert " error " not in bot.log
    assert table.server.call.channel_id is None
    await start(stage)
    assert 1 < stage.deadline(table) - deadline < time.time() - stopped + 10

    assert accepted(await table.command(table.moderator, "release"))
    await stage.muted(table, [])


async def release(stage):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "release"),
        env=stage.bot.environment(),
        cwd=stage.rig.directory,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    return output.splitlines()


@on_own_bot
async def test_release_from_the_command_line(stage):
    stage.rig.limits.lift("members")
    table = await stage.dealt("nmnl")
    absent, *present = table.players
    await stage.muted(table, table.players)
    absent.leave_voice()
    ledger = stage.audit.query("SELECT * FROM change")

    # Beside the bot the game keeps its nicknames, and the bot its record of what to undo.
    lines = await release(stage)
    assert sum("/release" in line for line in lines) == len(present)
    assert all(person.nick for person in table.players)
    await stage.muted(table, table.players)
    assert stage.audit.query("SELECT * FROM change") == ledger

    # The game ends, and the bot dies before it has undone anything.
    held = stage.rig.faults.inject("hold", kind="unmute", times=100)
    await stage.abort(table)
    await stage.bot.kill()
    held.times = 0
    (waiting,) = [line for line in await release(stage) if not line.endswith("undone.")]
    assert waiting.startswith(f"{absent.name} ({absent.id})")
    assert "not in voice" in waiting
    assert table.server.muted == {absent.id}
    assert not any(person.nick for person in table.players)

    await start(stage)
    absent.join_voice(table.server.voice)
    await stage.until(lambda: stage.audit.is_settled(table))
    assert not table.server.muted


@on_own_bot
async def test_a_kill_around_commits_and_sends_loses_and_doubles_nothing(stage):
    """Each table is caught at a moment of its own, and one kill takes them all."""
    moments = [(effect, kind) for effect in ("hold", "hold_after") for kind in ("message", "dm", "callback")]
    moments += [("hold_after", "mute")]

    async def catch(effect, kind):
        table = await stage.dealt(voice=kind == "mute")
        people = {it.id for it in table.players}
        await stage.until(lambda: all(len(it.dms.messages) == 2 for it in table.players))
        if kind == "mute":
            await stage.muted(table, table.players)
            table.players[0].set_muted(False)

        def aimed(request):
            return request.user_id in people or (kind == "message" and request.channel_id == table.text.id)

        held = stage.rig.faults.inject(effect, kind=kind, when=aimed, times=100)
        await table.command(table.moderator, "host skip")
        await stage.until(lambda: held.hits)
        if effect == "hold_after" and kind in ("dm", "callback"):  # a receipt has taken the menu's place
            await stage.until(lambda: any(it.kind == "move" for it in table.receipts))
        return table, held

    tables, holds = zip(*await asyncio.gather(*(catch(*moment) for moment in moments)), strict=True)
    await stage.bot.kill()
    for held in holds:
        held.times = 0  # what is held is lost for good
    stage.rig.expire_nonces()
    await start(stage)
    for table in tables:
        await table.reach("night")
    await asyncio.gather(*map(stage.abort, tables))
    await stage.until(lambda: all(map(stage.audit.is_settled, tables)))
    found = stage.audit.findings()
    assert found.wrong.keys() == {"unfinished"}, found.wrong
    assert found.moves


@contextlib.contextmanager
def locked_database(stage):
    with contextlib.closing(stage.audit.connect()) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def full_disk(stage):
    """No file of the bot's can grow."""
    process = psutil.Process(stage.bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@on_own_bot
async def test_a_locked_database_or_a_full_disk_gives_a_refusal_and_stops_the_clock(stage):
    table = await stage.at_night(voice=False, held={"night"})
    player, _ = await stage.night_menu(table)
    for failure in [locked_database, full_disk][: 1 + hasattr(psutil, "RLIMIT_FSIZE")]:
        menu = (await table.command(player, "act")).message
        passing = next(it for it in offered(menu, "word") if it.endswith("pass,"))
        deadline, moves = stage.deadline(table), stored_moves(stage, table)
        with failure(stage):
            await asyncio.sleep(5)
            while not (answer := await player.press(menu, passing)).messages:
                pass
            assert translator("en")("refusal-storage") in answer.text, failure
        assert stored_moves(stage, table) == moves
        await stage.until(lambda deadline=deadline: stage.deadline(table) > deadline + 4)
        assert accepted(await table.insist(lambda menu=menu, passing=passing: player.press(menu, passing)))
        assert len(stored_moves(stage, table)) == len(moves) + 1
