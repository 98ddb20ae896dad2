import asyncio
import contextlib
import itertools
import sqlite3
import zipfile

import pytest
from tortoise.migrations.recorder import MigrationRecorder

from bot.settings import Settings
from bot.storage import Database, StorageError, transfer
from bot.storage.backup import back_up, restore
from bot.storage.connection import sqlite_path
from bot.storage.exclusive import sole_use_of_folder
from tests.bot.storage.samples import GUILD, dump, fill, move, new_game


def put_theme(settings, text):
    (settings.themes_dir / "1").mkdir(parents=True, exist_ok=True)
    (settings.themes_dir / "1" / "сказка.yaml").write_text(text)


def theme(settings):
    return (settings.themes_dir / "1" / "сказка.yaml").read_text()


async def rows_of(settings):
    async with Database(settings) as db:
        return await dump(db)


@pytest.fixture
async def archive(settings, tmp_path):
    async with Database(settings) as db:
        await fill(db)
    put_theme(settings, "saved")
    await back_up(settings, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


async def test_restoring_needs_consent_and_keeps_what_it_replaces(settings, archive):
    saved = await rows_of(settings)
    async with Database(settings) as db:
        await fill(db, GUILD + 1, 20)
    put_theme(settings, "later")
    later = await rows_of(settings)

    with pytest.raises(StorageError, match="--replace"):
        await restore(settings, archive, replace=False)
    assert await rows_of(settings) == later
    kept = Settings(data_dir=await restore(settings, archive, replace=True))
    assert (await rows_of(settings), theme(settings)) == (saved, "saved")
    assert (await rows_of(kept), theme(kept)) == (later, "later")


async def test_restoring_is_refused_while_the_bot_runs(settings, archive):
    async with Database(settings):
        with sole_use_of_folder(settings), pytest.raises(StorageError, match="Stop it first"):
            await restore(settings, archive, replace=True)
        if settings.database_url:
            elsewhere = settings.model_copy(update={"data_dir": archive.parent / "elsewhere"})
            with pytest.raises(StorageError, match="Stop it first"):
                await restore(elsewhere, archive, replace=True)


async def test_a_backup_amid_moves_is_of_one_moment(db, settings, tmp_path):
    game = await new_game(db)
    await db.games.commit(move(game, events=["0"]))
    backup = asyncio.create_task(asyncio.to_thread(asyncio.run, back_up(settings, tmp_path / "live.zip")))
    for version in itertools.takewhile(lambda _: not backup.done(), itertools.count(1)):
        await db.games.commit(move(game, version, [str(version)]))
    await backup
    copy = Settings(data_dir=tmp_path / "copy")
    assert await restore(copy, tmp_path / "live.zip", replace=False) is None
    async with Database(copy) as restored:
        [(row, events, _)] = await restored.games.unclosed(None, None)
    assert events == [str(version) for version in range(row.version)]


async def test_a_bad_archive_changes_nothing_and_a_good_one_mends_a_damaged_database(tmp_path):
    settings = Settings(data_dir=tmp_path / "data")
    async with Database(settings) as db:
        await fill(db)
        saved = await dump(db)
        put_theme(settings, "saved")
        (settings.themes_dir / "1" / "half-encoded.part").touch()
        await back_up(settings, tmp_path / "good.zip")
        async with db.connection.reading() as client:
            await MigrationRecorder(client).record_applied("nocturne", "9999_future")
        await back_up(settings, tmp_path / "newer.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "good.zip").read_bytes()[:-200])
    with contextlib.closing(sqlite3.connect(":memory:")) as foreign:
        foreign.execute("CREATE TABLE recipes (name)")
        recipes = foreign.serialize()
    for name, content in [
        ("other", {"a.txt": "a"}),
        ("junk", {"nocturne.sqlite3": "junk" * 99}),
        ("foreign", {"nocturne.sqlite3": recipes}),
    ]:
        with zipfile.ZipFile(tmp_path / f"{name}.zip", "w") as packed:
            packed.writestr(*content.popitem())
    sqlite_path(settings).write_text("damaged")

    for name in ("cut", "other", "junk", "foreign", "newer"):
        with pytest.raises(
            StorageError, match="newer release" if name == "newer" else f"{name}.zip is damaged"
        ):
            await restore(settings, tmp_path / f"{name}.zip", replace=True)
        assert sqlite_path(settings).read_text() == "damaged"

    with zipfile.ZipFile(tmp_path / "good.zip", "a") as packed:
        packed.writestr("themes/../../stray", "x")
    await restore(settings, tmp_path / "good.zip", replace=True)
    assert await rows_of(settings) == saved
    assert list(tmp_path.rglob("stray")) == []
    assert [path.name for path in (settings.themes_dir / "1").iterdir()] == ["сказка.yaml"]


async def test_moving_to_postgres(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "_PAGE", 2)
    async with Database(Settings(data_dir=tmp_path)) as db:
        games = [await fill(db, GUILD + n, n) for n in range(3)]
        before = await dump(db)
    settings = Settings(data_dir=tmp_path, database_url=postgres.empty_database())
    assert await transfer.move_to_postgres(settings) == sum(map(len, before.values()))
    with pytest.raises(StorageError, match="already holds"):
        await transfer.move_to_postgres(settings)
    async with Database(settings) as db:
        assert await dump(db) == before
        await db.games.commit(move(games[0], 1, ["next"]))
        assert (await fill(db, GUILD + 9, 9)).id == games[-1].id + 1
