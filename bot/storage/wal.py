"""Emptying SQLite's write-ahead log. Until then, it and the database file still hold what was deleted."""

import asyncio
import contextlib
import contextvars

from bot.storage.connection import LOCK_WAIT_MS, Connection
from bot.storage.errors import StorageError
from bot.storage.sql import is_postgres

RETRY_SECONDS = 0.5


class WriteAheadLog:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._retrying: asyncio.Task[None] | None = None

    async def empty(self) -> None:
        """Does it now or, if a reader such as a backup needs the old pages, as soon as that has finished."""
        if not await self._try_to_empty() and (self._retrying is None or self._retrying.done()):
            self._retrying = asyncio.create_task(self._retry(), context=contextvars.Context())

    async def stop(self) -> None:
        """What is left is done by the last connection to close, or else at the next start."""
        if self._retrying is not None:
            self._retrying.cancel()
            await asyncio.wait([self._retrying])

    async def _retry(self) -> None:
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            if await self._try_to_empty():
                return

    async def _try_to_empty(self) -> bool:
        with contextlib.suppress(StorageError):
            async with self._connection.reading() as client:
                if is_postgres(client):
                    return True
                async with client.acquire_connection() as sqlite:
                    try:
                        # Waiting for the reader here would hold up every move.
                        await sqlite.execute_fetchall("PRAGMA busy_timeout = 0")
                        [(busy, _, _)] = await sqlite.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                    finally:
                        await sqlite.execute_fetchall(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
                    return not busy
        return False
