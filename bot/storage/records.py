"""The results of the games that count, and the ratings that follow from them."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace

from bot.storage import record_models as models
from bot.storage.repository import Repository, rows_as
from bot.storage.sql import Client, execute_many, for_update, marks, query
from engine.outcomes import outcome
from engine.rating import SETTLED_AFTER, Experience, Skill, rate


@dataclass(frozen=True, slots=True)
class Record:
    game_id: int
    guild_id: int
    ruleset: str
    players: int
    winner: str
    called: bool
    ended_at: float
    number: int | None = None
    host_id: int | None = None
    theme: str | None = None
    nights: int | None = None
    season_id: int | None = None  # set as it is added

    @property
    def shown_number(self) -> int:
        return self.number or self.game_id


@dataclass(frozen=True, slots=True)
class Result:
    seat: int
    user_id: int | None  # None if the seat counts for nobody
    name: str
    role: str
    side: str
    rating_change: int = 0
    removed_for: str | None = None
    saves: int = 0
    right_votes: int = 0
    best_vote: int | None = None  # the seat that this one named as the best player


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    name: str
    games: int
    wins: int
    mu: float
    sigma: float

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


Played = tuple[Record, Result]


_RECORD = ", ".join(f"record.{name}" for name in Record.__match_args__)
_RESULT = ", ".join(f"result.{name}" for name in Result.__match_args__)
STANDING_COLUMNS = ", ".join(Standing.__match_args__)
# `+ 0` keeps SQLite from going through all of a server's records for each of the user's games.
_OF_USER = (
    "FROM result JOIN record ON record.game_id = result.game_id "
    "WHERE result.user_id = ? AND record.guild_id + 0 = ? AND record.ruleset = ?"
)


class Records(Repository):
    async def add(self, record: Record, results: Sequence[Result], *, rated: bool) -> None:
        """Does nothing for a game that is recorded already."""

        async def write(client: Client) -> None:
            if not await models.Record.exists(game_id=record.game_id):
                await _add(client, record, results, rated)

        await self._writer.run(write)

    async def last_ruleset(self, guild_id: int) -> str | None:
        async with self._connection.reading():
            last = await models.Record.filter(guild_id=guild_id).order_by("-game_id").first()
        return last.ruleset if last else None

    async def standing(self, guild_id: int, ruleset: str, user_id: int) -> Standing | None:
        async with self._connection.reading():
            found = models.Standing.filter(guild_id=guild_id, ruleset=ruleset, user_id=user_id)
            return next(iter(await rows_as(Standing, found)), None)

    async def leaders(self, guild_id: int, ruleset: str, limit: int) -> list[Standing]:
        """The best first, but those with few games after all the others."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                f"SELECT {STANDING_COLUMNS} FROM standing WHERE guild_id = ? AND ruleset = ? "
                "ORDER BY games < ?, mu DESC, wins DESC, id LIMIT ?",
                *(guild_id, ruleset, SETTLED_AFTER, limit),
            )
        return [Standing(*row) for row in rows]

    async def experience(self, guild_id: int, ruleset: str) -> dict[str, Experience]:
        async with self._connection.reading() as client:
            return await _experience(client, guild_id, ruleset)

    async def counts(self, guild_id: int, ruleset: str, user_id: int) -> list[tuple[str, str, str, int]]:
        """A player's games by role, side and winner. Where they were removed, the winner is empty."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                "SELECT role, side, CASE WHEN removed_for IS NULL THEN winner ELSE '' END, COUNT(*) "
                f"{_OF_USER} GROUP BY 1, 2, 3",
                *(user_id, guild_id, ruleset),
            )
        return [tuple(row) for row in rows]

    async def latest(self, guild_id: int, ruleset: str, limit: int) -> list[Record]:
        async with self._connection.reading():
            found = models.Record.filter(guild_id=guild_id, ruleset=ruleset)
            return await rows_as(Record, found.order_by("-ended_at").limit(limit))

    async def latest_of(self, guild_id: int, ruleset: str, user_id: int, limit: int) -> list[Played]:
        return await self._played(
            f"{_OF_USER} ORDER BY ended_at DESC LIMIT ?", user_id, guild_id, ruleset, limit
        )

    async def rating_changes(self, guild_id: int, ruleset: str, user_id: int) -> list[tuple[float, int]]:
        """When each of a player's games ended and how it moved their rating, the earliest first."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                f"SELECT ended_at, rating_change {_OF_USER} ORDER BY record.id",
                *(user_id, guild_id, ruleset),
            )
        return [(row[0], row[1]) for row in rows]

    async def seats(self, game_ids: Sequence[int]) -> list[Played]:
        """Every seat of these games, in the order of games and seats."""
        return await self._played(
            "FROM record JOIN result ON result.game_id = record.game_id "
            f"WHERE record.game_id IN ({marks(game_ids)}) ORDER BY record.game_id, seat",
            *game_ids,
        )

    async def vote_for_best(self, game_id: int, voter: int, seat: int) -> None:
        """Both are seats. A later vote replaces the earlier."""
        await self._writer.execute(
            "UPDATE result SET best_vote = ? WHERE game_id = ? AND seat = ?", (seat, game_id, voter)
        )

    async def before(self, guild_id: int, game_id: int, games: int) -> list[Played]:
        """Every seat of the server's last games whose shown number is lower than `game_id`."""
        return await self._played(
            "FROM record JOIN result ON result.game_id = record.game_id WHERE record.game_id IN "
            "(SELECT game_id FROM record WHERE guild_id = ? AND COALESCE(number, game_id) < ? "
            "ORDER BY game_id DESC LIMIT ?) "
            "ORDER BY record.game_id DESC, seat",
            *(guild_id, game_id, games),
        )

    async def _played(self, source: str, *values: object) -> list[Played]:
        async with self._connection.reading() as client:
            rows = [
                tuple(row) for row in await query(client, f"SELECT {_RECORD}, {_RESULT} {source}", *values)
            ]
        width = len(Record.__match_args__)
        return [(Record(*row[:width]), Result(*row[width:])) for row in rows]


async def _experience(client: Client, guild_id: int, ruleset: str) -> dict[str, Experience]:
    rows = await query(
        client,
        "SELECT side, games, wins, presumed_wins FROM side_tally WHERE guild_id = ? AND ruleset = ?",
        *(guild_id, ruleset),
    )
    return {side: Experience(*rest) for side, *rest in rows}


async def _add(client: Client, record: Record, results: Sequence[Result], rated: bool) -> None:
    record, results = await _without_the_forgotten(client, record, results)
    place: dict[str, object] = {"guild_id": record.guild_id, "ruleset": record.ruleset}
    experience = await _experience(client, record.guild_id, record.ruleset) if rated else None
    changes, learnt = await _count(client, "standing", place, record.winner, results, experience)
    if season := await models.Season.get_or_none(guild_id=record.guild_id, ended_at=None):
        record, in_season = replace(record, season_id=season.id), {"season_id": season.id} | place
        await _count(client, "season_standing", in_season, record.winner, results, experience)
    await execute_many(
        client,
        "INSERT INTO side_tally (guild_id, ruleset, side, games, wins, presumed_wins) "
        "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, ruleset, side) DO UPDATE "
        "SET games = excluded.games, wins = excluded.wins, presumed_wins = excluded.presumed_wins",
        ((*place.values(), side, *tally) for side, tally in learnt.items()),
    )
    await query(client, _insert("record", Record.__match_args__), *astuple(record))
    await execute_many(
        client,
        _insert("result", ("game_id", *Result.__match_args__)),
        (
            (record.game_id, *astuple(replace(it, rating_change=change if it.user_id else 0)))
            for it, change in zip(results, changes, strict=True)
        ),
    )


def _insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})"


async def _without_the_forgotten(
    client: Client, record: Record, results: Sequence[Result]
) -> tuple[Record, list[Result]]:
    people = await query(
        client,
        f"SELECT user_id, to_forget FROM participant WHERE game_id = ?{for_update(client)}",
        record.game_id,
    )
    forgotten = {user_id for user_id, to_forget in people if to_forget}
    if forgotten:
        record = replace(record, theme=None, host_id=None if record.host_id in forgotten else record.host_id)
    return record, [
        replace(it, user_id=None, name="") if not it.user_id or it.user_id in forgotten else it
        for it in results
    ]


async def _count(
    client: Client,
    table: str,
    place: Mapping[str, object],
    winner: str,
    results: Sequence[Result],
    experience: Mapping[str, Experience] | None,
) -> tuple[list[int], dict[str, Experience]]:
    """Adds a game to a table of standings, and rates it if there is `experience` to go by.

    Returns each seat's change of rating, and the sides' new experience.
    """
    users, keys = [it.user_id for it in results], ", ".join(place)
    found = await query(
        client,
        f"SELECT user_id, mu, sigma FROM {table} "
        f"WHERE {' AND '.join(f'{key} = ?' for key in place)} AND user_id IN ({marks(users)})",
        *place.values(),
        *users,
    )
    known = {user_id: Skill(mu, sigma) for user_id, mu, sigma in found}
    before = after = [known.get(user, Skill()) for user in users]
    learnt: dict[str, Experience] = {}
    if experience is not None:
        forfeited = [seat for seat, it in enumerate(results) if it.removed_for]
        after, learnt = rate([it.side for it in results], before, winner, experience, forfeited)
    await execute_many(
        client,
        f"INSERT INTO {table} ({keys}, user_id, name, games, wins, mu, sigma) "
        f"VALUES ({marks(place)}, ?, ?, 1, ?, ?, ?) ON CONFLICT ({keys}, user_id) DO UPDATE "
        f"SET name = excluded.name, games = {table}.games + 1, wins = {table}.wins + excluded.wins, "
        "mu = excluded.mu, sigma = excluded.sigma",
        (
            (
                *place.values(),
                it.user_id,
                it.name,
                int(outcome(it.side, winner, it.removed_for) == "win"),
                *new,
            )
            for it, new in zip(results, after, strict=True)
            if it.user_id
        ),
    )
    return [new.points - old.points for old, new in zip(before, after, strict=True)], learnt
