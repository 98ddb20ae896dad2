"""The backup file: a zip of one SQLite database and the servers' themes."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from bot.settings import Settings
from bot.storage.connection import sqlite_path
from bot.storage.errors import StorageError

_INSIDE = Settings(data_dir=Path())
_DATABASE = sqlite_path(_INSIDE).name
_THEMES = _INSIDE.themes_dir.name


def pack(archive: Path, database: Path, themes: Path) -> None:
    """The archive appears whole or not at all, and only its owner can read it."""
    descriptor, draft = tempfile.mkstemp(dir=archive.parent, prefix=archive.name, suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
                packed.write(database, _DATABASE)
                for path in sorted(themes.rglob("*")):
                    # A running bot may delete a theme meanwhile.
                    with contextlib.suppress(FileNotFoundError):
                        if path.is_file() and path.suffix != ".part":
                            packed.write(path, f"{_THEMES}/{path.relative_to(themes).as_posix()}")
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(archive)
    finally:
        Path(draft).unlink(missing_ok=True)


def unpack(archive: Path | BinaryIO, folder: Path) -> None:
    """Fill an empty folder as a data folder."""
    try:
        with _seekable(archive, folder) as file, zipfile.ZipFile(file) as packed:
            members = [member for member in packed.infolist() if _belongs(member.filename)]
            if _DATABASE not in packed.namelist():
                raise zipfile.BadZipFile("no database in it")
            size = sum(member.file_size for member in members)
            if size > shutil.disk_usage(folder).free:
                raise StorageError(f"The backup unpacks to {size // 2**20} MB, more than the disk has free.")
            packed.extractall(folder, members)
        _check_ours(folder / _DATABASE)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, sqlite3.Error) as error:
        name = archive if isinstance(archive, Path) else "The input"
        raise StorageError(
            f"{name} is damaged, or was not made by `nocturne backup` ({error}). Nothing was changed."
        ) from error
    (folder / _DATABASE).chmod(0o600)


@contextlib.contextmanager
def _seekable(archive: Path | BinaryIO, folder: Path) -> Iterator[Path | BinaryIO]:
    """A zip is read from its end, so one that comes through a pipe is saved first."""
    if isinstance(archive, Path):
        yield archive
        return
    with tempfile.TemporaryFile(dir=folder) as file:
        shutil.copyfileobj(archive, file)
        yield file


def _check_ours(database: Path) -> None:
    """Any other SQLite file would be migrated, and restored as a database with no games."""
    with contextlib.closing(sqlite3.connect(database)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("its database fails SQLite's check")
        connection.execute("SELECT 1 FROM game, event LIMIT 1")


def _belongs(name: str) -> bool:
    return name == _DATABASE or (name.startswith(f"{_THEMES}/") and ".." not in PureWindowsPath(name).parts)
