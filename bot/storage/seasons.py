"""A server's seasons. A game belongs to the season that is open when it is recorded."""

from dataclasses import dataclass
from typing import Any

from bot.storage import record_models as models
from bot.storage.records import STANDING_COLUMNS, Standing
from bot.storage.repository import Repository, rows_as
from bot.storage.sql import Client, query
from engine.rating import SETTLED_AFTER
from engine.rules.ruleset import TOWN


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    guild_id: int
    number: int
    name: str
    started_at: float
    ended_at: float | None


@dataclass(frozen=True, slots=True)
class Feats:
    """What one player did in a season, under all rulesets."""

    user_id: int
    games: int
    best_votes: int
    right_votes: int
    saves: int
    wins_against_town: int


_OF_SEASON = "WHERE record.guild_id = ? AND record.season_id = ?"


class SeasonRepository(Repository):
    async def start(self, guild_id: int, name: str, now: float) -> Season | None:
        """Opens a season, or gives None while another is open."""

        async def write(client: Client) -> Season | None:
            own = models.Season.filter(guild_id=guild_id)
            if await own.filter(ended_at=None).exists():
                return None
            number = await own.count() + 1
            row = await models.Season.create(guild_id=guild_id, number=number, name=name, started_at=now)
            return Season(row.id, guild_id, number, name, now, None)

        return await self._writer.run(write)

    async def close(self, season: Season, now: float) -> bool:
        """Closes the season, or gives False if it was closed already."""

        async def write(client: Client) -> bool:
            return bool(await models.Season.filter(id=season.id, ended_at=None).update(ended_at=now))

        return await self._writer.run(write)

    async def on_guild(self, guild_id: int) -> list[Season]:
        """The latest first. Only that one can be open."""
        async with self._connection.reading():
            return await rows_as(Season, models.Season.filter(guild_id=guild_id).order_by("-number"))

    async def current(self, guild_id: int) -> Season | None:
        return next((it for it in await self.on_guild(guild_id) if it.ended_at is None), None)

    async def leaders(self, season: Season, ruleset: str) -> list[Standing]:
        """Everyone, in the order of the all-time table."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                f"SELECT {STANDING_COLUMNS} FROM season_standing WHERE season_id = ? AND ruleset = ? "
                "ORDER BY games < ?, mu DESC, wins DESC, id",
                *(season.id, ruleset, SETTLED_AFTER),
            )
        return [Standing(*row) for row in rows]

    async def games(self, season: Season) -> dict[str, int]:
        """The number of the season's games by ruleset, the most played first."""
        return {row[0]: row[1] for row in await self._tally(season, "ruleset")}

    async def hosts(self, season: Season) -> dict[int, int]:
        """Games by their moderator, the busiest first."""
        return {row[0]: row[1] for row in await self._tally(season, "host_id") if row[0]}

    async def _tally(self, season: Season, column: str) -> list[tuple[Any, int]]:
        async with self._connection.reading() as client:
            rows = await query(
                client,
                f"SELECT {column}, COUNT(*) FROM record {_OF_SEASON} GROUP BY 1 ORDER BY 2 DESC, 1",
                *(season.guild_id, season.id),
            )
        return [(row[0], row[1]) for row in rows]

    async def feats(self, season: Season) -> list[Feats]:
        async with self._connection.reading() as client:
            rows = await query(
                client,
                "SELECT result.user_id, COUNT(*), SUM((SELECT COUNT(*) FROM result voter "
                "WHERE voter.game_id = result.game_id AND voter.best_vote = result.seat)), "
                "SUM(result.right_votes), SUM(result.saves), SUM(CASE WHEN result.side = record.winner "
                "AND result.side <> ? AND result.removed_for IS NULL THEN 1 ELSE 0 END) "
                f"FROM record JOIN result ON result.game_id = record.game_id {_OF_SEASON} "
                "AND result.user_id IS NOT NULL GROUP BY 1 ORDER BY 1",
                *(TOWN, season.guild_id, season.id),
            )
        return [Feats(*map(int, row)) for row in rows]
