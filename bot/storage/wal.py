"""Emptying SQLite's write-ahead log. Until then, it and the database file still hold what was deleted."""

import asyncio
import contextlib
import contextvars
import time

from bot.storage.connection import LOCK_WAIT_MS, Connection
from bot.storage.errors import StorageError
from bot.storage.sql import is_postgres

RETRY_SECONDS = 0.5
# While the log grows back each commit takes many times as long, so it is not emptied for every game.
REST_SECONDS = 300


class WriteAheadLog:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._retrying: asyncio.Task[None] | None = None
        self._later: asyncio.TimerHandle | None = None
        self._rested_at = 0.0

    async def empty(self) -> None:
        """Does it now or, if a reader such as a backup needs the old pages, as soon as that has finished."""
        if not await self._try_to_empty():
            self._keep_trying()

    async def empty_soon(self) -> None:
        """Does it now, unless this was last asked for less than `REST_SECONDS` ago."""
        if (wait := self._rested_at - time.monotonic()) <= 0:
            self._rested_at = time.monotonic() + REST_SECONDS
            await self.empty()
        elif self._later is None:
            self._later = asyncio.get_running_loop().call_later(wait, self._after_rest)

    def _after_rest(self) -> None:
        self._later, self._rested_at = None, time.monotonic() + REST_SECONDS
        self._keep_trying()

    def _keep_trying(self) -> None:
        if self._retrying is None or self._retrying.done():
            self._retrying = asyncio.create_task(self._retry(), context=contextvars.Context())

    async def stop(self) -> None:
        """What is left is done by the last connection to close, or else at the next start."""
        if self._later is not None:
            self._later.cancel()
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
