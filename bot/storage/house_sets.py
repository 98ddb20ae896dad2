"""A server's sets of house rules, and the names of the own roles that its records mention."""

from collections.abc import Mapping

from bot.storage import models
from bot.storage.repository import Repository
from engine.rules.written import Text


class HouseSets(Repository):
    async def all(self, guild_id: int) -> dict[str, str]:
        """JSON by key, the oldest first."""
        async with self._connection.reading():
            found = models.HouseSet.filter(guild_id=guild_id).order_by("id")
            return dict(await found.values_list("key", "json"))

    async def save(self, guild_id: int, key: str, json: str) -> None:
        await self._writer.execute(
            'INSERT INTO house_set (guild_id, "key", "json") VALUES (?, ?, ?) '
            'ON CONFLICT (guild_id, "key") DO UPDATE SET "json" = excluded."json"',
            (guild_id, key, json),
        )

    async def delete(self, guild_id: int, key: str) -> None:
        await self._writer.execute('DELETE FROM house_set WHERE guild_id = ? AND "key" = ?', (guild_id, key))

    async def note_roles(self, guild_id: int, names: Mapping[str, Text]) -> None:
        """They outlast their set, as records do. The latest name for an id stands."""
        await self._writer.execute(
            "INSERT INTO own_role (guild_id, role, en, ru) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (guild_id, role) DO UPDATE SET en = excluded.en, ru = excluded.ru",
            *((guild_id, role, name.en, name.ru) for role, name in names.items()),
        )

    async def role_names(self, guild_id: int) -> dict[str, Text]:
        async with self._connection.reading():
            rows = await models.OwnRole.filter(guild_id=guild_id).values_list("role", "en", "ru")
        return {role: Text(en, ru) for role, en, ru in rows}
