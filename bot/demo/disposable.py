"""SQLite for a database that is about to be thrown away: the same file and queries, with no waiting.

This is the one file that touches aiosqlite's private names. It has no public way to do without its thread,
whose timing would decide the order of the bot's tasks, and which simcord cannot see at work.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiosqlite
from tortoise.backends.sqlite.client import SqliteClient

from bot.settings import Settings
from bot.storage import Database
from bot.storage.connection import sqlite_path
from bot.storage.patches import replace_connection

_migrated = bytearray()  # an empty database, so that a process runs the migrations once


class _Inline(aiosqlite.Connection):
    """Runs each statement at once."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(lambda: connection, iter_chunk_size=64)
        self._connection = connection

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        await asyncio.sleep(0)  # other tasks get their turn, as they would with a thread
        return fn(*args, **kwargs)

    async def close(self) -> None:
        self._conn.close()
        self._connection = None


@asynccontextmanager
async def disposable_database(settings: Settings) -> AsyncIterator[Database]:
    path = sqlite_path(settings)
    path.write_bytes(_migrated)
    async with Database(settings) as database:
        async with database.connection.reading() as client:
            assert isinstance(client, SqliteClient)
            await client.close()
            _migrated[:] = _migrated or path.read_bytes()
            connection = sqlite3.connect(path, isolation_level=None)
            connection.row_factory = sqlite3.Row
            client.pragmas["synchronous"] = "OFF"
            for pragma, value in client.pragmas.items():
                connection.execute(f"PRAGMA {pragma} = {value}")
            replace_connection(client, _Inline(connection))
        yield database
