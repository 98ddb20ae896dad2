"""What every repository is made of."""

import dataclasses
from typing import Any, TypeVar

from tortoise.queryset import QuerySet

from bot.storage.connection import Connection
from bot.storage.writer import Writer

Row = TypeVar("Row")


class Repository:
    """Read inside `self._connection.reading()`, and write through `self._writer`."""

    linger = 0.0  # seconds for which a write that no player awaits may wait for a move's transaction

    def __init__(self, connection: Connection, writer: Writer) -> None:
        self._connection = connection
        self._writer = writer


async def rows_as(shape: type[Row], found: QuerySet[Any]) -> list[Row]:
    """The rows as dataclasses, whose fields are named as the columns are."""
    names = [field.name for field in dataclasses.fields(shape)]  # type: ignore[arg-type]
    return [shape(*values) for values in await found.values_list(*names)]
