"""Every private name of Tortoise that the bot touches. `tests/bot/storage/test_patches.py` holds each.

Tortoise also loads this module as the engine for PostgreSQL.
"""

from collections.abc import Awaitable, Callable
from typing import Any

import aiosqlite
import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import TransactionalDBClient, TransactionContext, TransactionContextPooled
from tortoise.backends.sqlite.client import SqliteClient
from tortoise.connection import get_connections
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

    def __init__(self, connect: Callable[[], Awaitable[asyncpg.Pool]], **options: Any) -> None:
        super().__init__(**options)
        self._connect = connect

    async def create_pool(self, **_: Any) -> asyncpg.Pool:
        return await self._connect()

    async def expire_connections(self) -> None:
        """When one has gone silent, the idle ones are likely to be dead too. Each is replaced before use."""
        await self._expire_connections()

    def _in_transaction(self) -> TransactionContext:
        return _Transaction(TransactionWrapper(self), self._pool_init_lock)


class _Transaction(TransactionContextPooled):
    """If BEGIN fails, the stock one sends all the task's later queries to the broken connection."""

    async def __aenter__(self) -> TransactionalDBClient:
        try:
            return await super().__aenter__()
        except BaseException:
            get_connections().reset(getattr(self, "token", None))
            raise


client_class = PostgresClient
