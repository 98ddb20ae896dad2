"""One database's connection: usable from any task, and failing only with StorageError."""

import contextlib
import copy
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, Self

from tortoise.backends.sqlite.client import SqliteClient
from tortoise.context import TortoiseContext
from tortoise.models import Model
from tortoise.transactions import in_transaction

from bot.settings import Settings
from bot.storage.errors import Rejected, StorageError
from bot.storage.patches import PostgresClient
from bot.storage.postgres import create_pool, hanging_up_after
from bot.storage.postgres_url import connect_arguments
from bot.storage.schema import APP, apps_config, table_of
from bot.storage.sql import Client, is_postgres
from bot.storage.sqlite import QuickSqlite

PATIENCE = 2.0
"""Seconds before a silent PostgreSQL counts as lost. A refusal must still make Discord's 3 s."""
LONG_PATIENCE = 120.0
LOCK_WAIT_MS = 1500


def sqlite_path(settings: Settings) -> Path:
    return settings.data_dir / "nocturne.sqlite3"


class Connection:
    """Tortoise binds models to the dialect opened last. With both open at once, use only plain SQL."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Tortoise caches statements by connection name, so each dialect has its own.
        self._name = "postgres" if settings.database_url else "sqlite"
        self._context = TortoiseContext()
        self._client: Client | None = None
        self._quick: QuickSqlite | None = None

    async def open(self) -> None:
        config = {"connections": {self._name: self._config()}, "apps": apps_config(self._name)}
        # Each call enters the context by itself; left entered, it would belong to the task that opened.
        with self._context:
            await self._context.init(config)
            self._client = self._context.db()
        async with self.reading(LONG_PATIENCE) as client:
            await client.execute_query("SELECT 1")

    async def close(self) -> None:
        client, self._client = self._client, None
        quick, self._quick = self._quick, None
        if quick is not None:
            await quick.close()
        if client is not None:
            await client.close()

    async def __aenter__(self) -> Self:
        try:
            await self.open()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def models(self) -> list[type[Model]]:
        """Every model, each after those that it has foreign keys to."""
        assert self._context.apps is not None
        return sorted(self._context.apps[APP].values(), key=_depth)

    @contextlib.asynccontextmanager
    async def reading(self, patience: float | None = PATIENCE) -> AsyncIterator[Client]:
        """Inside, models query this database."""
        client = self._client
        if client is None:
            raise StorageError("The database is closed.")
        try:
            # A copy, since a context remembers only its last entry, and calls overlap.
            with copy.copy(self._context):
                if isinstance(client, PostgresClient):
                    try:
                        async with hanging_up_after(patience):
                            yield client
                    except TimeoutError:
                        await client.expire_connections()
                        raise
                else:
                    yield client
        except (Rejected, StorageError):
            raise
        except Exception as error:
            raise StorageError(f"The database failed: {_describe(error)}") from error

    @contextlib.asynccontextmanager
    async def transaction(self, patience: float | None = PATIENCE) -> AsyncIterator[Client]:
        """On SQLite this holds up every other call: await nothing but the database inside."""
        async with self.reading(patience), in_transaction(self._name) as client:
            if not is_postgres(client):
                # Tortoise's BEGIN takes no lock, and a read that turns into a write does not wait for one.
                # A script first ends that empty transaction.
                await client.execute_script("BEGIN IMMEDIATE")
            yield client

    @contextlib.asynccontextmanager
    async def quick_transaction(self, patience: float = PATIENCE) -> AsyncIterator[Client]:
        """For a few short statements of plain SQL. Inside, use no model."""
        if isinstance(self._client, SqliteClient):
            async with self.reading() as client, client.acquire_connection():
                assert isinstance(client, SqliteClient)
                quick = self._quick = self._quick or QuickSqlite(client)
                if quick.begin_at_once():
                    async with quick.committing():
                        yield quick
                    return
        async with self.transaction(patience) as client:
            yield client

    def _config(self) -> dict[str, Any]:
        if self._settings.database_url:
            arguments = connect_arguments(self._settings.database_url, APP)
            credentials: dict[str, Any] = {"connect": lambda: create_pool(arguments, LOCK_WAIT_MS)}
            return {"engine": "bot.storage.patches", "credentials": credentials}
        try:
            self._settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            # It holds the roles of running games. Closing a second handle would drop SQLite's locks.
            with contextlib.suppress(FileExistsError):
                sqlite_path(self._settings).touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise StorageError(f"Cannot use the data folder: {error}") from error
        credentials = {
            "file_path": str(sqlite_path(self._settings)),
            "busy_timeout": LOCK_WAIT_MS,
            "synchronous": "FULL",
            "secure_delete": "ON",
            "journal_size_limit": 8 * 2**20,
        }
        return {"engine": "tortoise.backends.sqlite", "credentials": credentials}


def _depth(model: type[Model]) -> int:
    return max((1 + _depth(parent) for parent in table_of(model).parents), default=0)


def _describe(error: Exception) -> str:
    # PostgreSQL's further lines quote the row.
    first_line = str(error).partition("\n")[0]
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    return first_line if isinstance(error, sqlite3.Error) else f"{type(error).__name__}: {first_line}"
