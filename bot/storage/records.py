"""The results of the games that count, and the ratings that follow from them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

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
_STANDING = ", ".join(Standing.__match_args__)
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
                f"SELECT {_STANDING} FROM standing WHERE guild_id = ? AND ruleset = ? "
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
    place = (record.guild_id, record.ruleset)
    people = await query(
        client,
        f"SELECT user_id, to_forget FROM participant WHERE game_id = ?{for_update(client)}",
        record.game_id,
    )
    forgotten = {user_id for user_id, to_forget in people if to_forget}
    users = [None if result.user_id in forgotten else result.user_id for result in results]
    found = await query(
        client,
        "SELECT user_id, mu, sigma FROM standing "
        f"WHERE guild_id = ? AND ruleset = ? AND user_id IN ({marks(users)})",
        *place,
        *users,
    )
    known = {user_id: Skill(mu, sigma) for user_id, mu, sigma in found}
    before = after = [known.get(user, Skill()) for user in users]
    if rated:
        sides = [result.side for result in results]
        forfeited = [seat for seat, result in enumerate(results) if result.removed_for]
        after, experience = rate(sides, before, record.winner, await _experience(client, *place), forfeited)
        await execute_many(
            client,
            "INSERT INTO side_tally (guild_id, ruleset, side, games, wins, presumed_wins) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, ruleset, side) DO UPDATE "
            "SET games = excluded.games, wins = excluded.wins, presumed_wins = excluded.presumed_wins",
            ((*place, side, *tally) for side, tally in experience.items()),
        )
    columns = Record.__match_args__
    await query(
        client, f"INSERT INTO record ({', '.join(columns)}) VALUES ({marks(columns)})", *astuple(record)
    )
    seats = list(zip(results, users, before, after, strict=True))
    await execute_many(
        client,
        "INSERT INTO result (game_id, seat, role, side, removed_for, user_id, name, rating_change) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (record.game_id, it.seat, it.role, it.side, it.removed_for)
            + ((user, it.name, new.points - old.points) if user else (None, "", 0))
            for it, user, old, new in seats
        ),
    )
    await execute_many(
        client,
        "INSERT INTO standing (guild_id, ruleset, user_id, name, games, wins, mu, sigma) "
        "VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (guild_id, ruleset, user_id) DO UPDATE "
        "SET name = excluded.name, games = standing.games + 1, wins = standing.wins + excluded.wins, "
        "mu = excluded.mu, sigma = excluded.sigma",
        (
            (*place, user, it.name, int(outcome(it.side, record.winner, it.removed_for) == "win"), *new)
            for it, user, _, new in seats
            if user
        ),
    )
