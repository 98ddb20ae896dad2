"""Backup and restore. A backup of either database restores into either."""

import contextlib
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from bot.settings import Settings
from bot.storage.archive import pack, unpack
from bot.storage.connection import Connection, sqlite_path
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.exclusive import check_alone_on_postgres, sole_use_of_folder
from bot.storage.schema import is_current
from bot.storage.transfer import holds_data, replace_rows


async def back_up(settings: Settings, archive: Path) -> None:
    """Takes the database as it is at one moment, and holds up no game."""
    with _scratch_in(archive.parent) as snapshot:
        if settings.database_url:
            await _snapshot_postgres(settings, snapshot)
        else:
            _snapshot_sqlite(sqlite_path(settings), sqlite_path(snapshot))
        pack(archive, sqlite_path(snapshot), settings.themes_dir)


async def restore(settings: Settings, archive: Path | BinaryIO, *, replace: bool) -> Path | None:
    """Returns the folder that keeps what was replaced, if anything was."""
    with sole_use_of_folder(settings), _scratch_in(settings.data_dir) as unpacked:
        unpack(archive, unpacked.data_dir)
        async with Database(unpacked):
            pass  # An older release's backup is migrated here, where a failure harms nothing.
        old = [settings.themes_dir] if any(settings.themes_dir.glob("*")) else []
        new = [unpacked.themes_dir] if unpacked.themes_dir.exists() else []
        if settings.database_url:
            kept = await _restore_postgres(settings, unpacked, has_themes=bool(old), replace=replace)
        else:
            # By moving files, since the database in place may be too damaged to open. Its log goes with it.
            old += sorted(settings.data_dir.glob(f"{sqlite_path(settings).name}*"))
            new.append(sqlite_path(unpacked))
            kept = _folder_for_replaced(settings, replace) if old else None
        if kept is not None:
            _move(old, kept)
        with contextlib.suppress(FileNotFoundError):
            settings.themes_dir.rmdir()
        _move(new, settings.data_dir)
        return kept


async def _restore_postgres(
    settings: Settings, unpacked: Settings, *, has_themes: bool, replace: bool
) -> Path | None:
    async with Connection(settings) as connection, connection.reading(patience=None) as client:
        await check_alone_on_postgres(client)
    async with Database(settings) as target, Connection(unpacked) as source:
        kept = None
        if has_themes or await holds_data(target.connection):
            kept = _folder_for_replaced(settings, replace)
            await _snapshot_postgres(settings, Settings(data_dir=kept))
        await replace_rows(source, target.connection)
        return kept


async def _snapshot_postgres(settings: Settings, snapshot: Settings) -> None:
    async with Connection(settings) as source:
        async with source.reading(patience=None) as client:
            if not await is_current(client):
                raise StorageError(
                    "The PostgreSQL database is empty, or an older release's. "
                    "Back it up with that release, or with pg_dump."
                )
        async with Database(snapshot) as target:
            await replace_rows(source, target.connection)


def _snapshot_sqlite(database: Path, snapshot: Path) -> None:
    if not database.is_file():
        raise StorageError(f"There is no database at {database.resolve()}. Check NOCTURNE_DATA_DIR.")
    try:
        with contextlib.closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (str(snapshot),))
    except sqlite3.Error as error:
        raise StorageError(f"Cannot copy {database}: {error}.") from error


def _folder_for_replaced(settings: Settings, replace: bool) -> Path:
    if not replace:
        raise StorageError(
            "There is data here already. Add --replace to set it aside and restore the backup."
        )
    prefix = time.strftime("before-restore-%Y%m%d-")
    return Path(tempfile.mkdtemp(dir=settings.data_dir, prefix=prefix))


def _move(paths: list[Path], folder: Path) -> None:
    for path in paths:
        path.rename(folder / path.name)


@contextlib.contextmanager
def _scratch_in(folder: Path) -> Iterator[Settings]:
    """On the same disk as the result: the system's temporary folder may be small, or in memory."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=".nocturne-") as scratch:
        yield Settings(data_dir=Path(scratch))
