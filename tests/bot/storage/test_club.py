"""Gatherings and seasons on both databases, and records from before there were any."""

import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace

from tortoise.migrations.executor import MigrationExecutor, MigrationTarget

from bot.records import honours
from bot.settings import Settings
from bot.storage import Database
from bot.storage.backup import back_up, restore
from bot.storage.connection import Connection, sqlite_path
from bot.storage.gatherings import Gathering
from bot.storage.records import Record, Result
from bot.storage.schema import APP, apps_config
from bot.storage.sql import execute_many, marks
from bot.storage.transfer import move_to_postgres
from tests.bot.storage.samples import GUILD, NOW, dump
from tests.fixtures.facts import DATABASE, FOLDER

ANN, BOB, CAT, HOST = 101, 102, 103, 104
EVENING = Gathering(GUILD, 10, None, "forum", "ru", HOST, "2027-01-15T20:00:00", "Europe/Moscow", True, NOW)
CLUB_TABLES = ("gathering", "gathering_answer", "season", "season_standing")
RECORD_TABLES = ("record", "result", "standing", "side_tally")


async def play(db, game_id, winner, guild=GUILD):
    results = [
        Result(0, ANN, "Ann", "rank1", "mafia"),
        Result(1, BOB, "Bob", "doctor", "town", saves=2),
        Result(2, CAT, "Cat", "citizen", "town", right_votes=1),
    ]
    record = Record(game_id, guild, "forum", 3, winner, False, NOW, host_id=HOST, theme="Ann's")
    await db.records.add(record, results, rated=True)


async def fill_club(db, guild=GUILD, game_id=1):
    season = await db.seasons.start(guild, "Зима", NOW)
    await play(db, game_id, "mafia", guild)
    evening = replace(EVENING, guild_id=guild)
    evening = replace(evening, id=await db.gatherings.add(evening))
    await db.gatherings.answer(evening, ANN, sure=True)
    return season, evening


async def test_a_season_counts_only_its_own_games_and_starts_level(db):
    await play(db, 1, "town")
    season, _ = await fill_club(db, game_id=2)
    await db.records.vote_for_best(2, 0, 2)
    assert await db.seasons.start(GUILD, "", NOW) is None
    assert [await db.seasons.close(season, NOW) for _ in range(2)] == [True, False]
    await play(db, 3, "town")

    ann, bob, _ = await db.seasons.leaders(season, "forum")
    assert (ann.name, ann.games, ann.wins, ann.skill.points > 1000 > bob.skill.points) == ("Ann", 1, 1, True)
    all_time = await db.records.standing(GUILD, "forum", ANN)
    changes = [change for _, change in await db.records.rating_changes(GUILD, "forum", ANN)]
    assert ([it > 0 for it in changes], 1000 + sum(changes)) == ([False, True, False], all_time.skill.points)
    found = await honours.of_season(db.seasons, season)
    assert (found.games, found.champions, found.hosts) == ({"forum": 1}, {"forum": [ann]}, {HOST: 1})
    assert [(it.kind, it.names, it.number) for it in found.awards] == [
        ("best_votes", ["Cat"], 1),
        ("right_votes", ["Cat"], 1),
        ("saves", ["Bob"], 2),
        ("wins_against_town", ["Ann"], 1),
        ("games", ["Ann", "Bob", "Cat"], 1),
    ]
    assert (await db.seasons.start(GUILD, "", NOW)).number == 2


async def test_a_gathering_is_settled_once_and_belongs_to_one_shard(db):
    _, evening = await fill_club(db)
    await db.gatherings.answer(evening, BOB, sure=True)
    await db.gatherings.answer(evening, ANN, sure=False)
    assert list((await db.gatherings.answers(evening.id)).items()) == [(ANN, False), (BOB, True)]
    assert await db.gatherings.get(evening.id) == evening
    shard = (GUILD >> 22) % 2
    assert await db.gatherings.served(2, [shard]) == [(GUILD, evening.id)]
    assert await db.gatherings.served(2, [1 - shard]) == []
    for outcome in ("opened", "cancelled"):
        await db.gatherings.settle(evening.id, outcome, "", NOW, EVENING)
    assert (await db.gatherings.get(evening.id)).outcome == "opened"
    assert len(await db.gatherings.ahead(GUILD)) == 1


async def test_a_server_that_left_loses_its_club_and_no_other_does(db):
    await fill_club(db, GUILD + 1, 2)
    kept = await dump(db)
    await fill_club(db)
    await db.guilds.mark_left(GUILD, NOW)
    await db.guilds.purge_left(NOW + 1)
    left = await dump(db)
    assert all(kept[table] and left[table] == kept[table] for table in CLUB_TABLES)


async def test_a_backup_holds_the_club(settings, tmp_path):
    async with Database(settings) as db:
        await fill_club(db)
        before = await dump(db)
    await back_up(settings, tmp_path / "backup.zip")
    elsewhere = Settings(data_dir=tmp_path / "elsewhere")
    await restore(elsewhere, tmp_path / "backup.zip", replace=False)
    async with Database(elsewhere) as db:
        assert await dump(db) == before


async def test_a_club_moves_to_postgres(tmp_path, postgres):
    async with Database(Settings(data_dir=tmp_path)) as db:
        await fill_club(db)
        before = await dump(db)
    settings = Settings(data_dir=tmp_path, database_url=postgres.empty_database())
    await move_to_postgres(settings)
    async with Database(settings) as db:
        assert await dump(db) == before
        await db.gatherings.add(EVENING)


async def test_records_of_format_1_are_whole_and_go_on_into_a_season(settings, tmp_path):
    frozen = tmp_path / "frozen"
    frozen.write_bytes(gzip.decompress((FOLDER / f"format-1{DATABASE}").read_bytes()))
    with closing(sqlite3.connect(frozen)) as old:
        old.row_factory = sqlite3.Row
        rows = {
            it: [dict(row) for row in old.execute(f"SELECT * FROM {it} ORDER BY id")] for it in RECORD_TABLES
        }
    if settings.database_url:
        await lay_out_format_1(settings, rows)
    else:
        settings.data_dir.mkdir()
        frozen.rename(sqlite_path(settings))

    async with Database(settings) as db:
        migrated = await dump(db)
        for table, before in rows.items():
            assert before
            assert [{column: row[column] for column in before[0]} for row in migrated[table]] == before
        record = rows["record"][0]
        seats = await db.records.seats([record["game_id"]])
        assert [(it.saves, it.best_vote) for _, it in seats] == [(0, None)] * record["players"]
        season = await db.seasons.start(record["guild_id"], "", NOW)
        await play(db, 10_000, "town", record["guild_id"])
        assert await db.seasons.games(season) == {"forum": 1}


async def lay_out_format_1(settings, rows):
    async with Connection(settings) as connection, connection.reading(patience=None) as client:
        executor = MigrationExecutor(client, apps_config(client.connection_name))
        await executor.migrate([MigrationTarget(APP, "0001_initial")])
        for table, stored in rows.items():
            columns = [it for it in stored[0] if it != "id"]
            await execute_many(
                client,
                f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})",
                ([bool(row[it]) if it == "called" else row[it] for it in columns] for row in stored),
            )


async def test_the_whole_of_format_1_moves_to_postgres(tmp_path, postgres):
    here = Settings(data_dir=tmp_path)
    sqlite_path(here).write_bytes(gzip.decompress((FOLDER / f"format-1{DATABASE}").read_bytes()))
    with closing(sqlite3.connect(sqlite_path(here))) as old:
        old.row_factory = sqlite3.Row
        tables = (*RECORD_TABLES, "event")
        rows = {it: [dict(row) for row in old.execute(f"SELECT * FROM {it} ORDER BY id")] for it in tables}
    settings = Settings(data_dir=tmp_path, database_url=postgres.empty_database())
    await move_to_postgres(settings)
    async with Database(settings) as db:
        moved = await dump(db)
        for table, before in rows.items():
            assert [{column: row[column] for column in before[0]} for row in moved[table]] == before
        await play(db, 10_000, "town", rows["record"][0]["guild_id"])
