import asyncio

import pytest
from tortoise.migrations.recorder import MigrationRecorder

from bot.settings import Settings
from bot.storage import Database, NewerDatabase
from bot.storage.connection import Connection, sqlite_path
from bot.storage.make_migration import missing_migrations
from bot.storage.sql import query
from tests.bot.storage.samples import dump, fill, new_game


async def test_the_migrations_match_the_models():
    assert [it.operations for it in await missing_migrations()] == [], "run `make migration`"


async def test_a_newer_database_is_refused_untouched(settings):
    async with Database(settings) as db:
        await fill(db)
        before = await dump(db)
        async with db.connection.reading() as client:
            await MigrationRecorder(client).record_applied("nocturne", "9999_future")
    file = None if settings.database_url else sqlite_path(settings).read_bytes()
    with pytest.raises(NewerDatabase, match="Upgrade"):
        await Database(settings).open()
    assert file is None or sqlite_path(settings).read_bytes() == file
    async with db.connection:
        assert await dump(db) == before


async def test_a_migration_that_breaks_off_leaves_nothing_behind(settings, monkeypatch):
    async def killed(*_):
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(MigrationRecorder, "record_applied", killed)
        with pytest.raises(asyncio.CancelledError):
            await Database(settings).open()
    async with Database(settings) as db:
        assert (await new_game(db)).id == 1


async def test_two_processes_may_start_on_an_empty_postgres(postgres):
    settings = Settings(database_url=postgres.empty_database())

    async def start(channel):
        async with Database(settings) as db:
            return (await new_game(db, channel)).id

    assert sorted(await asyncio.gather(start(1), start(2))) == [1, 2]


async def test_start_up_reads_no_closed_game(tmp_path):
    settings = Settings(data_dir=tmp_path)
    async with Database(settings) as db:
        await fill(db)
        statements = []
        async with db.connection.reading() as client:
            await client._connection.set_trace_callback(statements.append)
        await db.games.unclosed(1, [0])
    async with Connection(settings) as connection, connection.reading() as client:
        plans = [row[3] for sql in statements for row in await query(client, f"EXPLAIN QUERY PLAN {sql}")]
    assert len(statements) == 3
    assert [plan.split()[0] for plan in plans] == ["SEARCH"] * 3
