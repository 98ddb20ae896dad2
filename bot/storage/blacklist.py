"""Who may not play on a server, why, and until when."""

from dataclasses import dataclass

from tortoise.expressions import Q

from bot.storage import models
from bot.storage.repository import Repository, rows_as


@dataclass(frozen=True, slots=True)
class BlacklistEntry:
    guild_id: int
    user_id: int
    reason: str
    by: int
    until: float | None
    created_at: float


class BlacklistRepository(Repository):
    async def add(
        self, guild_id: int, user_id: int, reason: str, by: int, until: float | None, now: float
    ) -> None:
        """Replaces the user's earlier entry. `until` is None for good."""
        await self._writer.execute(
            'INSERT INTO blacklist_entry (guild_id, user_id, reason, "by", until, created_at) '
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id) DO UPDATE SET reason = "
            'excluded.reason, "by" = excluded."by", until = excluded.until, created_at = excluded.created_at',
            (guild_id, user_id, reason, by, until, now),
        )

    async def pardon(self, guild_id: int, user_id: int) -> bool:
        """Whether there was an entry."""
        deleted = await self._writer.run(
            lambda _: models.BlacklistEntry.filter(guild_id=guild_id, user_id=user_id).delete()
        )
        return deleted > 0

    async def purge_expired(self, now: float) -> None:
        await self._writer.execute("DELETE FROM blacklist_entry WHERE until <= ?", (now,))

    async def find(self, guild_id: int, user_id: int, now: float) -> BlacklistEntry | None:
        return next(iter(await self._in_force(now, guild_id=guild_id, user_id=user_id)), None)

    async def entries(self, guild_id: int, now: float) -> list[BlacklistEntry]:
        """Those in force, oldest first."""
        return await self._in_force(now, guild_id=guild_id)

    async def _in_force(self, now: float, **where: int) -> list[BlacklistEntry]:
        async with self._connection.reading():
            found = models.BlacklistEntry.filter(Q(until__isnull=True) | Q(until__gt=now), **where)
            return await rows_as(BlacklistEntry, found.order_by("created_at", "id"))
