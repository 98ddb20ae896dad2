"""From starting the process to its games going on, with and without a long history beside them."""

import time

from benchmarks.hosting.stage import note, stage, start, verdict
from bot.storage import Database
from bot.storage.sql import query

STARTS = 2
EVENTS_EACH = 20


async def add_finished_games(database, count):
    """Closed copies of the running games, each with its seats and its first events."""
    columns = "guild_id, channel_id, ruleset, live, language, version, clock, created_at, letter_count"
    async with database.connection.transaction(patience=None) as client:
        running = (await query(client, "SELECT count(*) FROM game"))[0][0]
        await query(
            client,
            f"WITH RECURSIVE copy(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copy WHERE n < {count - 1}) "
            f"INSERT INTO game ({columns}, status, event_count, winner, ended_at) "
            f"SELECT {columns}, 'closed', {EVENTS_EACH}, 'town', created_at "
            f"FROM copy JOIN game ON game.id = n % {running} + 1",
        )
        for table, rest, copied, which in (
            ("seat", "user_id", "user_id", "true"),
            ("event", "number, body", "event.number, body", f"event.number < {EVENTS_EACH}"),
        ):
            await query(
                client,
                f"INSERT INTO {table} (game_id, {rest}) SELECT game.id, {copied} FROM game JOIN {table} "
                f"ON game_id = game.id % {running} + 1 AND {which} WHERE status = 'closed'",
            )


async def _restart(bot):
    times = []
    for _ in range(STARTS):
        began = time.monotonic()
        await start(bot)
        times.append((time.monotonic() - began, bot.cpu_seconds))
        await bot.kill()
    return min(times)


async def measure(options):
    met = []
    for name in options.databases:
        async with stage(name) as set_up:
            for table in await set_up.seed(options.games):
                table.leave()
            bot = set_up.bot()
            alone = await _restart(bot)
            async with Database(set_up.settings) as database:
                await add_finished_games(database, options.history)
            beside = await _restart(bot)
        for history, (seconds, cpu) in ((0, alone), (options.history, beside)):
            note(
                f"{options.games} running and {history} finished on {name}: {seconds:.1f} s, CPU {cpu:.1f} s"
            )
        met.append(
            verdict(f"restart on {name} against that with none finished", beside[0] / alone[0], 2, "x")
        )
    return all(met)
