"""Each of these fails if Tortoise renames, or stops needing, what `bot.storage.patches` touches."""

import aiosqlite
import pytest
from tortoise.migrations.executor import MigrationExecutor

from bot.settings import Settings
from bot.storage import Database, StorageError
from bot.storage.connection import Connection
from bot.storage.patches import record_inside_transaction, replace_connection
from bot.storage.schema import apps_config, table_of
from bot.storage.sql import query


async def test_the_table_of_migrations_is_made_inside_the_open_transaction(tmp_path):
    async def tables(client):
        return [row[0] for row in await query(client, "SELECT name FROM sqlite_master WHERE type = 'table'")]

    async def begin_and_fail():
        async with connection.transaction() as client:
            await record_inside_transaction(MigrationExecutor(client, apps_config("sqlite")))
            assert "tortoise_migrations" in await tables(client)
            raise ZeroDivisionError

    async with Connection(Settings(data_dir=tmp_path)) as connection:
        with pytest.raises(StorageError, match="ZeroDivisionError"):
            await begin_and_fail()
        async with connection.reading() as client:
            assert await tables(client) == []


async def test_a_replaced_connection_gets_the_queries(tmp_path):
    async with Connection(Settings(data_dir=tmp_path)) as connection, connection.reading() as client:
        await client.close()
        other = await aiosqlite.connect(":memory:")
        await other.execute("PRAGMA user_version = 7")
        replace_connection(client, other)
        assert await query(client, "PRAGMA user_version") == [(7,)]


async def test_expired_connections_are_replaced(postgres):
    async with (
        Connection(Settings(database_url=postgres.empty_database())) as connection,
        connection.reading() as client,
    ):
        before = await query(client, "SELECT pg_backend_pid()")
        await client.expire_connections()
        assert await query(client, "SELECT pg_backend_pid()") != before


async def test_moves_are_written_as_safely_as_anything_else(tmp_path):
    async with Connection(Settings(data_dir=tmp_path)) as connection, connection.quick_transaction() as quick:
        expected = {"synchronous": 2, "secure_delete": 1, "foreign_keys": 1, "journal_mode": "wal"}
        assert {name: (await query(quick, f"PRAGMA {name}"))[0][0] for name in expected} == expected


async def test_every_column_is_of_a_kind_that_a_transfer_can_copy(tmp_path):
    async with Database(Settings(data_dir=tmp_path)) as db, db.connection.reading() as client:
        for table in map(table_of, db.connection.models):
            stored = await query(client, f'PRAGMA table_info("{table.name}")')
            assert set(table.columns) == {column["name"] for column in stored}
            assert set(table.columns.values()) <= {int, float, str, bool}
