"""One server's part of the ledger of changes. Nothing is changed there before it is written here."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from bot.storage import Change, ChangeKind
from bot.storage.changes import Changes

REASON = "Nocturne"


class GuildEdit(NamedTuple):
    """One request that brings a server closer to what its games want."""

    key: object  # a chore that fails is put off under this key
    do: Callable[[], Awaitable[None]]


class UndoLog:
    def __init__(self, store: Changes, changes: Iterable[Change] = ()) -> None:
        self._store = store
        self._changes = {change.key: change for change in changes}

    def __bool__(self) -> bool:
        return bool(self._changes)

    def of_kind(self, kind: ChangeKind) -> list[Change]:
        return [change for change in self._changes.values() if change.kind == kind]

    async def record(self, *changes: Change) -> None:
        await self._store.record(*changes)
        self._changes |= {change.key: change for change in changes}

    async def forget(self, change: Change) -> None:
        await self._store.forget(change)
        self._changes.pop(change.key, None)
