"""A server's settings, whether the bot is still on it, and forgetting it."""

import functools
from collections.abc import Collection

from bot.runtime.shards import is_served
from bot.storage import models
from bot.storage.connection import LONG_PATIENCE
from bot.storage.repository import Repository
from bot.storage.schema import table_of
from bot.storage.sql import Client, marks, query

# A purge shares transactions with moves, so it goes in small steps.
_GAMES_PER_STEP = 10


class GuildRepository(Repository):
    async def settings(self, guild_id: int) -> str | None:
        async with self._connection.reading():
            row = await models.Server.get_or_none(guild_id=guild_id)
        return row.settings if row else None

    async def save_settings(self, guild_id: int, json: str) -> None:
        await self._writer.execute(
            "INSERT INTO server (guild_id, settings) VALUES (?, ?) "
            "ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
            (guild_id, json),
        )

    async def mark_left(self, guild_id: int, now: float) -> None:
        """Marking it again keeps the first time."""
        await self._writer.execute(
            "INSERT INTO server (guild_id, left_at) VALUES (?, ?) "
            "ON CONFLICT (guild_id) DO UPDATE SET left_at = COALESCE(server.left_at, excluded.left_at)",
            (guild_id, now),
        )

    async def mark_present(self, *guild_ids: int) -> None:
        await self._writer.execute(
            "INSERT INTO server (guild_id) VALUES (?) "
            "ON CONFLICT (guild_id) DO UPDATE SET left_at = NULL WHERE server.left_at IS NOT NULL",
            *((guild_id,) for guild_id in guild_ids),
        )

    async def known_guilds(self) -> set[int]:
        """Every server of which anything is stored."""
        async with self._connection.reading(LONG_PATIENCE) as client:
            selects = (f'SELECT DISTINCT guild_id FROM "{table}"' for table in self._tables_with("guild_id"))
            return {row[0] for row in await query(client, " UNION ".join(selects))} - {None}

    async def left_before(
        self, before: float, shard_count: int | None = None, shard_ids: Collection[int] | None = None
    ) -> list[int]:
        async with self._connection.reading() as client:
            rows = await query(client, "SELECT guild_id FROM server WHERE left_at < ? ORDER BY 1", before)
        return [row[0] for row in rows if is_served(row[0], shard_count, shard_ids)]

    async def purge_left(
        self, before: float, shard_count: int | None = None, shard_ids: Collection[int] | None = None
    ) -> list[int]:
        """Delete every row of the servers that removed the bot before this time."""
        guild_ids = await self.left_before(before, shard_count, shard_ids)
        for guild_id in guild_ids:
            while await self._writer.run(functools.partial(self._purge_some, guild_id)):
                pass
            await self._writer.log.empty()
        return guild_ids

    async def _purge_some(self, guild_id: int, client: Client) -> bool:
        """Whether there is more to do. The server's own row goes last, so a broken-off purge resumes."""
        if not await models.Server.exists(guild_id=guild_id, left_at__isnull=False):
            return False
        games = await query(
            client, "SELECT id FROM game WHERE guild_id = ? LIMIT ?", guild_id, _GAMES_PER_STEP
        )
        if ids := [row[0] for row in games]:
            for table in self._tables_with("game_id"):
                await query(client, f'DELETE FROM "{table}" WHERE game_id IN ({marks(ids)})', *ids)
            await query(client, f"DELETE FROM game WHERE id IN ({marks(ids)})", *ids)
            return True
        for table in self._tables_with("guild_id"):
            await query(client, f'DELETE FROM "{table}" WHERE guild_id = ?', guild_id)
        return False

    def _tables_with(self, column: str) -> list[str]:
        tables = map(table_of, reversed(self._connection.models))
        return [table.name for table in tables if column in table.columns]
