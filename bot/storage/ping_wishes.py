"""Who has asked to be pinged at their turn even while the narrator calls it, on which server."""

from bot.storage.repository import Repository
from bot.storage.sql import query


class PingWishes(Repository):
    async def on_guild(self, guild_id: int) -> frozenset[int]:
        async with self._connection.reading() as client:
            rows = await query(client, "SELECT user_id FROM ping_wish WHERE guild_id = ?", guild_id)
        return frozenset(row[0] for row in rows)

    async def set(self, guild_id: int, user_id: int, *, wanted: bool) -> None:
        await self._writer.execute(
            "INSERT INTO ping_wish (guild_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
            if wanted
            else "DELETE FROM ping_wish WHERE guild_id = ? AND user_id = ?",
            (guild_id, user_id),
        )
