"""Keeping a second process off a database."""

import asyncio
import contextlib
from collections.abc import Iterator

import filelock

from bot.settings import Settings
from bot.storage.errors import StorageError
from bot.storage.schema import APP
from bot.storage.sql import Client, query


@contextlib.contextmanager
def sole_use_of_folder(settings: Settings) -> Iterator[None]:
    """The system drops the lock with its process, so a crash leaves nothing to clean up."""
    lock = filelock.FileLock(settings.data_dir / "nocturne.lock", blocking=False)
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise StorageError(
            f"Another Nocturne is using the data folder {settings.data_dir.resolve()}. Stop it first."
        ) from None
    except OSError as error:
        raise StorageError(f"Cannot use the data folder: {error}. Check NOCTURNE_DATA_DIR.") from error
    try:
        yield
    finally:
        lock.release()


async def check_alone_on_postgres(client: Client) -> None:
    # The connections of a process that has just stopped take a moment to go.
    for _ in range(10):
        others = await query(
            client,
            "SELECT 1 FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = ? AND pid <> pg_backend_pid()",
            APP,
        )
        if not others:
            return
        await asyncio.sleep(0.1)
    raise StorageError("Another Nocturne is connected to this PostgreSQL database. Stop it first.")
