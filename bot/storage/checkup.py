"""Looking at a database without creating or migrating it: an older release may be running on it."""

import tempfile

from bot.settings import Settings
from bot.storage.connection import Connection, sqlite_path
from bot.storage.errors import StorageError
from bot.storage.schema import is_current
from bot.storage.sql import is_postgres, query


async def check_database(settings: Settings) -> str:
    """Say what state it is in, or raise StorageError."""
    _check_folder(settings)
    path = sqlite_path(settings)
    if settings.database_url is None and not path.exists():
        return f"SQLite will be created at {path.resolve()}"
    async with Connection(settings) as connection, connection.reading(patience=None) as client:
        if not is_postgres(client) and (await query(client, "PRAGMA quick_check(1)"))[0][0] != "ok":
            raise StorageError("The database is damaged. Put a backup in its place with `nocturne restore`.")
        state = "up to date" if await is_current(client) else "to be set up at the next start"
        return f"PostgreSQL, {state}" if is_postgres(client) else f"SQLite at {path.resolve()}, {state}"


def _check_folder(settings: Settings) -> None:
    folder = settings.data_dir.absolute()
    try:
        tempfile.TemporaryFile(dir=next(it for it in (folder, *folder.parents) if it.exists())).close()
    except OSError as error:
        raise StorageError(f"Cannot write to the data folder {folder}: {error.strerror}.") from error
