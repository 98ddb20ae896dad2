"""An empty SQLite database of today's format, since running the migrations takes a second each time."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from bot.settings import Settings
from bot.storage import Database
from bot.storage.connection import sqlite_path


@cache
def _empty():
    async def migrate(settings):
        async with Database(settings):
            pass

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        settings = Settings(data_dir=Path(folder))
        thread.submit(asyncio.run, migrate(settings)).result()  # the caller may have an event loop
        return sqlite_path(settings).read_bytes()


def put_migrated_database(data_dir):
    data_dir.mkdir(parents=True, exist_ok=True)
    sqlite_path(Settings(data_dir=data_dir)).write_bytes(_empty())
