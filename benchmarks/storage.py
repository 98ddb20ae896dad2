"""Storage alone, with 1,000 games: `python -m benchmarks.storage [URL of an empty PostgreSQL]`."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bot.settings import Settings
from bot.storage import Commit, Database, GameRow, OutboxMessage
from bot.storage.sql import execute_many, query

GAMES, MOVES_EACH, SECONDS_APART, MESSAGES_EACH, CLOSED = 1000, 4, 5, 3, 100_000
BODY = "x" * 200


async def play(db: Database, game: GameRow, waits: list[float]) -> None:
    await asyncio.sleep(random.Random(game.id).uniform(0, SECONDS_APART))
    for version in range(MOVES_EACH):
        started = time.perf_counter()
        messages = [
            OutboxMessage(version * MESSAGES_EACH + n, None, None, BODY, 0) for n in range(MESSAGES_EACH)
        ]
        await db.games.commit(Commit(game.id, version, [BODY, BODY], messages, "{}", None, None, 0))
        waits.append(time.perf_counter() - started)
        for message in messages:
            await db.outbox.mark(game.id, message.number, 1)
        await asyncio.sleep(started + SECONDS_APART - time.perf_counter())


async def time_loading(db: Database) -> float:
    times = []
    for _ in range(5):
        started = time.perf_counter()
        await db.games.unclosed(None, None)
        times.append(time.perf_counter() - started)
    return min(times)


async def add_closed_games(db: Database) -> None:
    async with db.connection.transaction(patience=None) as client:
        await execute_many(
            client,
            "INSERT INTO game (guild_id, channel_id, ruleset, live, language, version, status, clock, "
            "created_at, event_count, letter_count) "
            "VALUES (?, 1, 'nmnl', true, 'en', 1, 'closed', '', 0, 1, 0)",
            ((number,) for number in range(CLOSED)),
        )
        await query(
            client,
            "INSERT INTO event (game_id, number, body) SELECT id, 0, '' FROM game WHERE status = 'closed'",
        )


async def measure(settings: Settings) -> None:
    async with Database(settings) as db:
        games = await asyncio.gather(
            *(db.games.create(n, n, None, "nmnl", True, "en", 0) for n in range(GAMES))
        )
        waits: list[float] = []
        cpu = time.process_time()
        await asyncio.gather(*(play(db, game, waits) for game in games))
        cpu = time.process_time() - cpu
        cuts = statistics.quantiles(waits, n=100)
        print(f"commit: p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms")
        print(f"CPU for a move and its {MESSAGES_EACH} small writes: {cpu / len(waits) * 1000:.2f} ms")
        alone = await time_loading(db)
        await add_closed_games(db)
        beside = await time_loading(db)
        print(f"loading: {alone * 1000:.0f} ms; beside {CLOSED} closed games {beside * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Settings(data_dir=Path(folder), database_url=next(iter(sys.argv[1:]), None))))
