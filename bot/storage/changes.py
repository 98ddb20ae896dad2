"""The undo log: what the bot has changed on guilds, and how to undo it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from bot.runtime.shards import is_served
from bot.storage import models
from bot.storage.connection import LONG_PATIENCE
from bot.storage.repository import Repository, rows_as

ChangeKind = Literal["mute", "nickname", "overwrite", "role_overwrite", "message", "status"]
_UPSERT = (
    'INSERT INTO change (guild_id, user_id, kind, channel_id, game_id, "before", "after") '
    "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id, kind, channel_id) "
    'DO UPDATE SET game_id = excluded.game_id, "after" = excluded."after"'
)


@dataclass(frozen=True, slots=True)
class Change:
    guild_id: int
    user_id: int
    """For a role's overwrite, the role."""
    kind: ChangeKind
    channel_id: int
    """0 for a change that is not in a channel."""
    game_id: int
    before: str | None
    after: str | None

    @property
    def key(self) -> tuple[int, int, ChangeKind, int]:
        return self.guild_id, self.user_id, self.kind, self.channel_id


class Changes(Repository):
    async def record(self, *changes: Change) -> None:
        """A second change of the same thing keeps the first `before`: that is what undoing returns to."""
        await self._writer.execute(
            _UPSERT,
            *((*change.key, change.game_id, change.before, change.after) for change in changes),
            linger=self.linger,
        )

    async def replace(self, change: Change) -> None:
        """Unlike `record`, it also changes what undoing returns to."""
        await self._writer.execute(
            f'{_UPSERT}, "before" = excluded."before"',
            (*change.key, change.game_id, change.before, change.after),
        )

    async def forget(self, change: Change) -> None:
        await self._writer.execute(
            "DELETE FROM change WHERE guild_id = ? AND user_id = ? AND kind = ? AND channel_id = ?",
            change.key,
            linger=self.linger,
        )

    async def all(self, shard_count: int | None, shard_ids: Collection[int] | None) -> list[Change]:
        async with self._connection.reading(LONG_PATIENCE):
            changes = await rows_as(Change, models.Change.all().order_by("id"))
        return [change for change in changes if is_served(change.guild_id, shard_count, shard_ids)]
