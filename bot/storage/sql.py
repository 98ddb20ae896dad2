"""Plain SQL for both databases, where the ORM is too slow or has no word for it. Placeholders are `?`."""

import functools
import itertools
import re
from collections.abc import Iterable, Sequence, Sized
from typing import Any

from tortoise import BaseDBAsyncClient

Client = BaseDBAsyncClient


def is_postgres(client: Client) -> bool:
    return client.capabilities.dialect == "postgres"


def for_update(client: Client) -> str:
    """Ends a SELECT whose rows no other process may change until the commit. SQLite locks the whole file."""
    return " FOR UPDATE" if is_postgres(client) else ""


def marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


async def query(client: Client, sql: str, *values: object) -> Sequence[Any]:
    """Run one statement. Rows can be read by position or by column name."""
    _, rows = await client.execute_query(_in_dialect(client, sql), list(values))
    return rows


async def execute_many(client: Client, sql: str, rows: Iterable[Sequence[object]]) -> None:
    if values := [list(row) for row in rows]:
        await client.execute_many(_in_dialect(client, sql), values)


def _in_dialect(client: Client, sql: str) -> str:
    return _numbered(sql) if is_postgres(client) else sql


@functools.lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
