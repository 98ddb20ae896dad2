"""Copying every row from one database to another, of either kind."""

from tortoise.models import Model

from bot.settings import Settings
from bot.storage.connection import Connection, sqlite_path
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.exclusive import check_alone_on_postgres, sole_use_of_folder
from bot.storage.schema import table_of
from bot.storage.sql import Client, execute_many, is_postgres, marks, query

_PAGE = 2000


async def move_to_postgres(settings: Settings) -> int:
    """Copy the data folder's SQLite database into the empty one at the URL. Returns the number of rows."""
    if not sqlite_path(settings).is_file():
        raise StorageError(f"There is no database at {sqlite_path(settings)}. Check NOCTURNE_DATA_DIR.")
    with sole_use_of_folder(settings):
        async with Database(Settings(data_dir=settings.data_dir)) as source, Database(settings) as target:
            async with target.connection.reading() as client:
                await check_alone_on_postgres(client)
            if await holds_data(target.connection):
                raise StorageError("The PostgreSQL database already holds Nocturne's data. Use an empty one.")
            return await replace_rows(source.connection, target.connection)


async def holds_data(connection: Connection) -> bool:
    async with connection.reading(patience=None) as client:
        for model in connection.models:
            if await query(client, f'SELECT 1 FROM "{table_of(model).name}" LIMIT 1'):
                return True
    return False


async def replace_rows(source: Connection, target: Connection) -> int:
    """Make the target hold what the source held at one moment, or leave it as it was."""
    async with source.transaction(patience=None) as reader, target.transaction(patience=None) as writer:
        if is_postgres(reader):
            await query(reader, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        for model in reversed(target.models):
            await query(writer, f'DELETE FROM "{table_of(model).name}"')
        return sum([await _copy_table(model, reader, writer) for model in target.models])


async def _copy_table(model: type[Model], reader: Client, writer: Client) -> int:
    described = table_of(model)
    table, key = f'"{described.name}"', f'"{described.key}"'
    columns = ", ".join(f'"{column}"' for column in described.columns)
    select, page = f"SELECT {columns} FROM {table}", f"ORDER BY {key} LIMIT {_PAGE}"
    copied = 0
    rows = await query(reader, f"{select} {page}")
    while rows:
        await execute_many(
            writer,
            f"INSERT INTO {table} ({columns}) VALUES ({marks(described.columns)})",
            (
                [_portable(*pair) for pair in zip(described.columns.values(), row, strict=True)]
                for row in rows
            ),
        )
        copied += len(rows)
        rows = await query(reader, f"{select} WHERE {key} > ? {page}", rows[-1][described.key])
    if is_postgres(writer) and described.key_is_generated:
        await query(
            writer,
            f"SELECT setval(pg_get_serial_sequence(?, ?), MAX({key})) FROM {table}",
            table,
            described.key,
        )
    return copied


def _portable(kind: type, value: object) -> object:
    """SQLite has only numbers and text, where PostgreSQL insists on booleans."""
    return bool(value) if kind is bool and value is not None else value
