"""What is deleted leaves SQLite's files while the bot runs, the write-ahead log included."""

import asyncio
import contextlib
import shutil
import sqlite3

import pytest

from bot.settings import Settings
from bot.storage import Database, wal
from bot.storage.connection import sqlite_path
from engine import codec
from engine.audience import PUBLIC
from engine.flow.events import Joined
from tests.bot.storage.samples import GUILD, NOW, letter, move, new_game

USER, NAME = 77, "Tumbleweed"


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setattr(wal, "RETRY_SECONDS", 0.01)
    return Settings(data_dir=tmp_path / "data")


def on_disk(settings, words=NAME):
    return any(words.encode() in path.read_bytes() for path in settings.data_dir.iterdir())


async def played(db, settings):
    game = await new_game(db)
    joined = codec.encode(Joined(PUBLIC, "", USER, NAME))
    await db.games.commit(move(game, events=[joined], letters=[letter(1)]))
    assert on_disk(settings)
    return game


@contextlib.contextmanager
def backup_under_way(settings):
    with contextlib.closing(sqlite3.connect(sqlite_path(settings))) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM event").fetchall()
        yield


async def test_a_person_forgotten_during_the_game_is_gone_when_it_closes(db, settings):
    game = await played(db, settings)
    assert (await db.forgetting.forget(USER, NOW)).open_games == 1
    await db.games.close(game.id)
    assert not on_disk(settings)
    assert not on_disk(settings, "письмо")


async def test_a_person_forgotten_during_a_backup_is_gone_when_it_ends(db, settings):
    await db.games.close((await played(db, settings)).id)
    with backup_under_way(settings):
        await db.forgetting.forget(USER, NOW)
        await db.games.commit(move(await new_game(db), events=["games go on"]))
        assert on_disk(settings)
    async with asyncio.timeout(20):
        while on_disk(settings):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_what_a_killed_bot_had_yet_to_wipe_is_gone_at_the_next_start(db, settings, tmp_path):
    await db.games.close((await played(db, settings)).id)
    with backup_under_way(settings):
        await db.forgetting.forget(USER, NOW)
        left = Settings(data_dir=shutil.copytree(settings.data_dir, tmp_path / "left"))
    assert on_disk(left)
    async with Database(left):
        assert not on_disk(left)


async def test_a_purged_server_is_gone(db, settings):
    await played(db, settings)
    await db.guilds.mark_left(GUILD, NOW)
    await db.guilds.purge_left(NOW + 1)
    assert not on_disk(settings)
