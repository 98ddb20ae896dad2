"""Casts that a server has saved under a name."""

import unicodedata
from dataclasses import dataclass

from bot.storage import models
from bot.storage.repository import Repository, rows_as


@dataclass(frozen=True, slots=True)
class SavedCast:
    name: str
    ruleset: str
    json: str


class CastRepository(Repository):
    async def save(self, guild_id: int, name: str, ruleset: str, json: str) -> None:
        """Replaces a cast of the same name."""
        await self._writer.execute(
            'INSERT INTO saved_cast (guild_id, folded_name, name, ruleset, "json") VALUES (?, ?, ?, ?, ?) '
            "ON CONFLICT (guild_id, folded_name) "
            'DO UPDATE SET name = excluded.name, ruleset = excluded.ruleset, "json" = excluded."json"',
            (guild_id, _fold(name), name.strip(), ruleset, json),
        )

    async def load(self, guild_id: int, name: str) -> SavedCast | None:
        async with self._connection.reading():
            found = models.SavedCast.filter(guild_id=guild_id, folded_name=_fold(name))
            return next(iter(await rows_as(SavedCast, found)), None)

    async def names(self, guild_id: int) -> list[str]:
        async with self._connection.reading():
            rows = await models.SavedCast.filter(guild_id=guild_id).values_list("folded_name", "name")
        return [name for _, name in sorted(rows)]

    async def delete(self, guild_id: int, name: str) -> bool:
        """Whether there was such a cast."""
        deleted = await self._writer.run(
            lambda _: models.SavedCast.filter(guild_id=guild_id, folded_name=_fold(name)).delete()
        )
        return deleted > 0


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())
