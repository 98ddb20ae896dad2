"""One guild's part of the undo log. Nothing is changed on Discord before it is written here."""

from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from bot.games.hosted import HostedGame
from bot.storage import Change, ChangeKind
from bot.storage.changes import Changes

REASON = "Nocturne"
DOUBT_SECONDS = 120  # for which a request that got no answer may still take effect


class GuildEdit(NamedTuple):
    """One request that brings a guild closer to what its games want."""

    key: object  # two edits with one key never run at once, and one that fails is put off under it
    do: Callable[[], Awaitable[None]]
    awaited_by: HostedGame | None = None  # the game that does not go on without it


class UndoLog:
    def __init__(self, store: Changes, changes: Iterable[Change] = ()) -> None:
        self._store = store
        self._changes = {change.key: change for change in changes}

    def __bool__(self) -> bool:
        return bool(self._changes)

    def of_kind(self, kind: ChangeKind) -> list[Change]:
        return [change for change in self._changes.values() if change.kind == kind]

    def get(self, key: tuple[int, int, ChangeKind, int]) -> Change | None:
        return self._changes.get(key)

    def adopt(self, change: Change) -> None:
        self._changes.setdefault(change.key, change)

    async def replace(self, change: Change) -> None:
        await self._store.replace(change)
        self._changes[change.key] = change

    async def record(self, *changes: Change) -> None:
        await self._store.record(*changes)
        self._changes |= {change.key: change for change in changes}

    async def forget(self, change: Change) -> None:
        await self._store.forget(change)
        self._changes.pop(change.key, None)
