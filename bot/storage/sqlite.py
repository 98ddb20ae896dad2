"""A second connection to SQLite, on which a move takes one trip to a thread instead of Tortoise's nine.

Each trip waits for its turn in the event loop, and a player's receipt waits for them all.
"""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tortoise.backends.sqlite.client import SqliteClient, translate_exceptions


class QuickSqlite(SqliteClient):
    """Runs short statements on the event loop, and waits for the disk in a thread.

    It serves `bot.storage.sql`, and not the models. The caller must hold the first connection's lock.
    """

    def __init__(self, first: SqliteClient) -> None:
        self._plain = sqlite3.connect(first.filename, isolation_level=None, check_same_thread=False)
        self._plain.row_factory = sqlite3.Row
        for pragma, value in (first.pragmas | {"busy_timeout": 0}).items():
            if pragma != "journal_mode":  # the file remembers it
                self._plain.execute(f"PRAGMA {pragma}={value}")
        self._thread = None if first.pragmas["synchronous"] == "OFF" else ThreadPoolExecutor(1, "commit")

    def begin_at_once(self) -> bool:
        """False if another process is writing, which the event loop must not wait for."""
        with contextlib.suppress(sqlite3.OperationalError):
            self._plain.execute("BEGIN IMMEDIATE")
        return self._plain.in_transaction

    @contextlib.asynccontextmanager
    async def committing(self) -> AsyncIterator[None]:
        try:
            yield
            await self._on_disk(self._plain.commit)
        except BaseException:
            await self._on_disk(self._plain.rollback)
            raise

    @translate_exceptions
    async def execute_query(self, query: str, values: list[Any] | None = None) -> tuple[int, Sequence[Any]]:
        rows = self._plain.execute(query, values or ()).fetchall()
        return len(rows), rows

    @translate_exceptions
    async def execute_many(self, query: str, values: list[list[Any]]) -> None:
        self._plain.executemany(query, values)

    async def close(self) -> None:
        await self._on_disk(self._plain.close)
        if self._thread:
            self._thread.shutdown()

    async def _on_disk(self, work: Callable[[], None]) -> None:
        if self._thread:
            await asyncio.get_running_loop().run_in_executor(self._thread, work)
        else:
            work()
