"""The one PostgreSQL connection that holds a process's locks and hears its notifications."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any

import asyncpg

from bot.storage import StorageError
from bot.storage.postgres_url import blaming_options, connect_arguments
from bot.storage.schema import APP

PING_SECONDS = 1
PATIENCE = 10
# PostgreSQL gives up on a silent process after 25 s, so well after the process has given up on PostgreSQL.
# These are set after connecting, since PgBouncer refuses them as start-up parameters.
_KEEP_ALIVE = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3; "
    "SET tcp_user_timeout = 25000"
)
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class SessionLost(StorageError):
    def __init__(self, cause: BaseException) -> None:
        super().__init__(
            f"There is no connection to PostgreSQL to hold the shards' locks ({type(cause).__name__})."
        )


class Session:
    """It is never reconnected: its locks go with it."""

    def __init__(self, connection: asyncpg.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()
        self._ended = asyncio.Event()
        connection.add_termination_listener(lambda _: self._ended.set())

    @property
    def lost(self) -> bool:
        return bool(self._connection.is_closed())

    async def value(self, sql: str, *values: object) -> Any:
        async with self._speaking():
            return await self._connection.fetchval(sql, *values)

    async def run(self, script: str) -> None:
        async with self._speaking():
            await self._connection.execute(script)

    async def listen(self, channel: str, hear: Callable[[str], None]) -> None:
        async with self._speaking():
            await self._connection.add_listener(channel, lambda _, __, ___, text: hear(text))

    async def watch(self) -> None:
        """Raises `SessionLost` as soon as the connection ends or falls silent."""
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._ended.wait(), PING_SECONDS)
            await self.value("SELECT 1")

    @contextlib.asynccontextmanager
    async def _speaking(self) -> AsyncIterator[None]:
        async with self._turn:
            try:
                async with asyncio.timeout(PATIENCE):
                    yield
            except _FAILURES as error:
                self._connection.terminate()
                raise SessionLost(error) from error


@contextlib.asynccontextmanager
async def open_session(url: str) -> AsyncIterator[Session]:
    try:
        with blaming_options():
            connection = await asyncpg.connect(**connect_arguments(url, APP))
    except _FAILURES as error:
        raise SessionLost(error) from error
    try:
        session = Session(connection)
        await session.run(_KEEP_ALIVE)
        yield session
    finally:
        connection.terminate()
