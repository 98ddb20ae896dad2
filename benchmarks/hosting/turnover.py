"""Whether finished games leave anything behind in memory."""

import asyncio
import itertools
import statistics

from benchmarks.hosting.stage import PATIENCE, PLAYERS, closed, note, note_trouble, stage, start, verdict
from bot.games.guild_settings import LONGEST_TIMER, GuildSettings, Timers
from bot.storage import Database
from tests.rig.table import Pace, Table, offered

SERVERS = 10
PEOPLE = 2  # and computer players in the other seats
SPEED = 20  # of the bot's clock, so that what it keeps for some minutes runs out
DEBRIEF_EVERY = 20
SETTINGS = GuildSettings(timers=Timers(roles=5, night=LONGEST_TIMER))
SAMPLES = 20
FLAT_KB = 2  # a hundredth of what a running game may take


async def _short_game(table, *, with_debrief):
    """Dealt and muted, and then the moderator names a winner. Only a game with a night gets a debrief."""
    await table.begin()
    await table.rig.until(
        lambda: table.step in (("night",) if with_debrief else ("roles", "night")), PATIENCE
    )
    question = (await table.command(table.moderator, "host result", winner="town")).message
    await table.insist(lambda: table.moderator.press(question, offered(question, "called")[0]))
    await table.finish()
    await table.close_evening()
    await table.rig.until(lambda: not table.server.muted, PATIENCE)
    table.leave()


async def measure(options):
    async with stage() as set_up, Database(set_up.settings) as database:
        rig = set_up.rig
        rig.limits.lift()
        servers = [rig.server() for _ in range(SERVERS)]
        for server in servers:
            await database.guilds.save_settings(server.id, SETTINGS.model_dump_json())
        bot = await start(set_up.bot(SPEED))
        numbers, finished, memory = iter(range(options.finished)), itertools.count(1), {}

        async def host(server):
            """New people and new channels for every game. They leave the server after it."""
            for seed in numbers:
                table = Table(
                    rig,
                    "forum",
                    players=PEOPLE,
                    computers=PLAYERS - PEOPLE,
                    server=server,
                    timers={},
                    pace=Pace(think=(0, 0)),
                    seed=seed,
                    held=("night",),
                )
                await _short_game(table, with_debrief=seed % DEBRIEF_EVERY == 0)
                if (count := next(finished)) % max(options.finished // SAMPLES, 1) == 0:
                    memory[count] = bot.rss_bytes / 1000
                await closed(database, table)
                for person in (table.moderator, *table.players):
                    person.leave_server()
                table.voice.delete()
                table.text.delete()

        await asyncio.gather(*map(host, servers))
        note_trouble(bot)
        note(f"CPU for a short game: {bot.cpu_seconds / options.finished * 1000:.0f} ms")
    note(
        "MB after so many games: "
        + ", ".join(f"{n}: {kb / 1000:.1f}" for n, kb in list(memory.items())[1::2])
    )
    later = list(memory.items())[len(memory) // 2 :]
    slope = statistics.linear_regression(*zip(*later, strict=True)).slope
    return verdict("memory for each finished game, over the second half", slope, FLAT_KB, " KB")
