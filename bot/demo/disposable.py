"""SQLite for a database that is about to be thrown away: the same file and queries, with no waiting."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiosqlite

from bot.settings import Settings
from bot.storage import Database
from bot.storage.connection import sqlite_path

_migrated = bytearray()  # an empty database, so that a process runs the migrations once


class _Inline(aiosqlite.Connection):
    """Runs each statement at once. The trip to a thread and back costs several times the statement."""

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
        async with database.connection.reading() as opened:
            client: Any = opened
            await client.close()
            _migrated[:] = _migrated or path.read_bytes()
            connection = sqlite3.connect(path, isolation_level=None)
            connection.row_factory = sqlite3.Row
            for pragma, value in (client.pragmas | {"synchronous": "OFF"}).items():
                connection.execute(f"PRAGMA {pragma} = {value}")
            client._connection = _Inline(connection)
        yield database
