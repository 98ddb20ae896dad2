"""Tortoise's SQLite backend, with a quicker transaction for moves."""

import contextlib
import sqlite3
from collections.abc import AsyncIterator, Sequence
from typing import Any

import aiosqlite
from tortoise.backends.sqlite import client as backend


class SqliteClient(backend.SqliteClient):
    abandoned = False  # a cancelled caller may have left its query running in the thread

    async def create_connection(self, with_db: bool) -> None:
        if self._connection is None:
            # The loop and aiosqlite's thread take turns under the client's lock.
            self._connection = await aiosqlite.connect(
                self.filename, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            for pragma, value in self.pragmas.items():
                await self._connection.execute_fetchall(f"PRAGMA {pragma}={value}")

    @contextlib.asynccontextmanager
    async def quick_transaction(self) -> AsyncIterator["_OnTheLoop"]:
        """Its statements run on the event loop: a short one takes far less than a trip to the thread.

        What may wait, for another's lock or for the disk, is still left to the thread.
        """
        async with self.acquire_connection() as threaded:
            abandoned, self.abandoned = self.abandoned, False
            try:
                if abandoned or not self._begin_at_once(threaded._conn):
                    await threaded.execute("BEGIN IMMEDIATE")
                yield _OnTheLoop(threaded._conn)
                await threaded.commit()
            except BaseException:
                await threaded.rollback()
                raise

    def _begin_at_once(self, connection: sqlite3.Connection) -> bool:
        connection.execute("PRAGMA busy_timeout=0")
        try:
            with contextlib.suppress(sqlite3.OperationalError):
                connection.execute("BEGIN IMMEDIATE")
        finally:
            connection.execute(f"PRAGMA busy_timeout={self.pragmas['busy_timeout']}")
        return connection.in_transaction


class _OnTheLoop(backend.SqliteClient):
    """Serves `bot.storage.sql`, and not the models."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._plain = connection

    @backend.translate_exceptions
    async def execute_query(self, query: str, values: list[Any] | None = None) -> tuple[int, Sequence[Any]]:
        rows = self._plain.execute(query, values or ()).fetchall()
        return len(rows), rows

    @backend.translate_exceptions
    async def execute_many(self, query: str, values: list[list[Any]]) -> None:
        self._plain.executemany(query, values)


client_class = SqliteClient
