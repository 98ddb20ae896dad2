"""Every private name of Tortoise that the bot touches. `tests/bot/storage/test_patches.py` holds each.

Tortoise also loads this module as the engine for PostgreSQL.
"""

from typing import Any

import aiosqlite
import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient
from tortoise.backends.sqlite.client import SqliteClient
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder

from bot.storage.sql import query


async def record_inside_transaction(executor: MigrationExecutor) -> None:
    """Makes the table of applied migrations, and keeps the executor from ending the open transaction.

    The stock recorder runs a script, which on SQLite commits, and the table's SQL has no public name.
    """
    executor.recorder = executor.loader.recorder = _Recorder(executor.connection)
    await executor.recorder.ensure_schema(executor._schema_editor(atomic=False))


class _Recorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: Any) -> None:
        table = schema_editor._get_model_sql_data(self.model).table_sql
        await query(self.connection, table.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS", 1))


def replace_connection(closed: SqliteClient, connection: aiosqlite.Connection) -> None:
    """For a simulation. Tortoise opens its own connection, and has no option to be given one."""
    closed._connection = connection


class PostgresClient(AsyncpgDBClient):
    """The URL is read by asyncpg itself, so that `sslmode` and sockets work."""

    def __init__(self, url: str, **options: Any) -> None:
        super().__init__(**options)
        self._url = url

    async def create_pool(self, **options: Any) -> asyncpg.Pool:
        del options["port"]  # Tortoise's default would override the URL's.
        return await asyncpg.create_pool(self._url, reset=_keep_session, **options)

    def hang_up(self) -> None:
        """Drops every connection, where `close` would wait for a silent server. The next call reconnects."""
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.terminate()


async def _keep_session(connection: asyncpg.Connection) -> None:
    """Pooled connections keep no session state, so the round trip that would clear it is saved."""


client_class = PostgresClient
