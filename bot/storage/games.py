"""Games and their events."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from tortoise.expressions import Q, Subquery

from bot.runtime.shards import is_served
from bot.storage import models
from bot.storage.commits import Commit, release, write_commits
from bot.storage.connection import LONG_PATIENCE
from bot.storage.errors import ChannelTaken
from bot.storage.forgetting import erase_the_forgotten
from bot.storage.graveyard import games_visited
from bot.storage.outbox import OutboxMessage
from bot.storage.repository import Repository, rows_as
from bot.storage.sql import Client, execute_many, marks, query
from engine.flow.state import ABORTED

_GAMES_PER_QUERY = 500
_DEALT = '{"type":"Dealt",%'


@dataclass(frozen=True, slots=True)
class GameRow:
    id: int
    guild_id: int
    channel_id: int
    voice_id: int | None
    ruleset: str
    live: bool
    language: str
    version: int
    """0 when created, and one more after each commit."""
    status: Literal["running", "ended", "closed"]
    clock: str
    """`{}` until the first commit."""
    board_id: int | None
    created_at: float
    ended_at: float | None
    winner: str | None
    letter_count: int
    """The highest number of an outbox message that was committed, or 0."""
    number: int | None = None
    series: Literal["open", "closing"] | None = None

    @property
    def shown_number(self) -> int:
        """What people know the game by. A server's numbers go on from the ids of its earliest games."""
        return self.number or self.id


UnclosedGame = tuple[GameRow, list[str], list[OutboxMessage]]


class GameRepository(Repository):
    async def create(
        self,
        guild_id: int,
        channel_id: int,
        voice_id: int | None,
        ruleset: str,
        live: bool,
        language: str,
        now: float,
    ) -> GameRow:
        async def write(client: Client) -> GameRow:
            last = await query(
                client,
                "SELECT COALESCE(number, id) FROM game WHERE guild_id = ? ORDER BY id DESC LIMIT 1",
                guild_id,
            )
            if live:  # it takes the channel's series over
                await models.Game.filter(guild_id=guild_id, channel_id=channel_id, series="open").update(
                    series=None
                )
            game = await models.Game.create(
                series="open" if live else None,
                number=last[0][0] + 1 if last else 1,
                guild_id=guild_id,
                channel_id=channel_id,
                voice_id=voice_id,
                ruleset=ruleset,
                live=live,
                language=language,
                created_at=now,
            )
            await _hold(client, game.id, channel_id, voice_id)
            return GameRow(*(getattr(game, name) for name in GameRow.__match_args__))

        return await self._writer.run(write)

    async def commit(self, commit: Commit) -> None:
        """Write all of it or nothing. Raises Conflict, AlreadySeated or StorageError."""
        await self._writer.submit(write_commits, commit)

    async def move(self, game_id: int, channel_id: int, voice_id: int | None) -> None:
        """A board stays behind in its old channel. Raises ChannelTaken."""

        async def write(client: Client) -> None:
            await query(client, "DELETE FROM held_channel WHERE game_id = ?", game_id)
            await _hold(client, game_id, channel_id, voice_id)
            await models.Game.filter(id=game_id).exclude(channel_id=channel_id).update(board_id=None)
            await models.Game.filter(id=game_id).update(channel_id=channel_id, voice_id=voice_id)

        await self._writer.run(write)

    async def set_board(self, game_id: int, message_id: int | None) -> None:
        await self._writer.execute(
            "UPDATE game SET board_id = ? WHERE id = ?", (message_id, game_id), linger=self.linger
        )

    async def set_series(self, game_id: int, state: Literal["closing"] | None) -> None:
        await self._writer.execute("UPDATE game SET series = ? WHERE id = ?", (state, game_id))

    async def last_of_series(
        self, shard_count: int | None, shard_ids: Collection[int] | None
    ) -> list[GameRow]:
        """These shards' games that are over, and whose series is not closed yet."""
        async with self._connection.reading(LONG_PATIENCE):
            rows = await rows_as(GameRow, models.Game.filter(series__isnull=False, ended_at__isnull=False))
        return [row for row in rows if is_served(row.guild_id, shard_count, shard_ids)]

    async def close(self, game_id: int) -> None:
        """Nothing is left to tell or undo: the game is not loaded again, and its messages are deleted."""

        async def write(client: Client) -> bool:
            await query(client, "UPDATE game SET status = 'closed' WHERE id = ?", game_id)
            await query(client, "DELETE FROM letter WHERE game_id = ?", game_id)
            await release(client, game_id)
            return await erase_the_forgotten(client, game_id)

        erased_someone, log = await self._writer.run(write), self._writer.log
        await (log.empty() if erased_someone else log.empty_soon())

    async def get(self, game_id: int) -> GameRow | None:
        async with self._connection.reading():
            return next(iter(await rows_as(GameRow, models.Game.filter(id=game_id))), None)

    async def numbered(self, number: int, guild_id: int | None, user_id: int | None = None) -> list[GameRow]:
        """The games that show this number: on one server, or else among those where a user had a seat."""
        async with self._connection.reading():
            found = models.Game.filter(Q(number=number) | Q(number__isnull=True, id=number))
            if guild_id is not None:
                found = found.filter(guild_id=guild_id)
            else:
                found = found.filter(id__in=Subquery(models.Seat.filter(user_id=user_id).values("game_id")))
            return await rows_as(GameRow, found.order_by("id"))

    async def events(self, game_id: int) -> list[str]:
        async with self._connection.reading() as client:
            rows = await query(client, "SELECT body FROM event WHERE game_id = ? ORDER BY number", game_id)
        return [row[0] for row in rows]

    async def seated(self, game_id: int) -> set[int]:
        """Who sits at the table, or sat there at the end."""
        async with self._connection.reading() as client:
            rows = await query(client, "SELECT user_id FROM seat WHERE game_id = ?", game_id)
        return {row[0] for row in rows}

    async def remembered(self, game_id: int) -> set[int]:
        """Those whom a game names, and who have not asked to be forgotten."""
        async with self._connection.reading() as client:
            rows = await query(
                client, "SELECT user_id FROM participant WHERE game_id = ? AND NOT to_forget", game_id
            )
        return {row[0] for row in rows}

    async def running_for_user(self, user_id: int) -> list[GameRow]:
        async with self._connection.reading():
            theirs = Subquery(models.Seat.filter(user_id=user_id).values("game_id"))
            return await rows_as(GameRow, models.Game.filter(id__in=theirs, status="running").order_by("id"))

    async def with_graveyard_visitor(self, user_id: int) -> list[GameRow]:
        """The running games whose graveyard the user has entered and not left."""
        async with self._connection.reading() as client:
            ids = await games_visited(client, user_id)
            return await rows_as(GameRow, models.Game.filter(id__in=ids).order_by("id")) if ids else []

    async def finished_for_user(self, user_id: int, guild_id: int | None, limit: int) -> list[GameRow]:
        """The last games that were dealt and ended with this user in a seat, on one server or on all."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                "SELECT game.id FROM seat JOIN game ON game.id = seat.game_id WHERE seat.user_id = ? "
                "AND game.ended_at IS NOT NULL AND game.guild_id = COALESCE(?, game.guild_id) "
                "AND (game.winner <> ? OR EXISTS "
                "(SELECT 1 FROM event WHERE event.game_id = game.id AND event.body LIKE ?)) "
                "ORDER BY game.ended_at DESC LIMIT ?",
                *(user_id, guild_id, ABORTED, _DEALT, limit),
            )
            found = models.Game.filter(id__in=[row[0] for row in rows])
            return await rows_as(GameRow, found.order_by("-ended_at"))

    async def load(self, game_id: int) -> UnclosedGame:
        async with self._connection.reading() as client:
            (row,) = await rows_as(GameRow, models.Game.filter(id=game_id))
            game: UnclosedGame = (row, [], [])
            await _fill(client, {game_id: game}, [game_id])
        return game

    async def unclosed(
        self, shard_count: int | None, shard_ids: Collection[int] | None
    ) -> list[UnclosedGame]:
        """These shards' running and ended games, each with its events and its undelivered messages."""
        async with self._connection.reading(LONG_PATIENCE) as client:
            rows = await rows_as(GameRow, models.Game.filter(status__in=("running", "ended")))
            ours = [row for row in rows if is_served(row.guild_id, shard_count, shard_ids)]
            games: dict[int, UnclosedGame] = {row.id: (row, [], []) for row in ours}
            ids = sorted(games)
            for start in range(0, len(ids), _GAMES_PER_QUERY):
                await _fill(client, games, ids[start : start + _GAMES_PER_QUERY])
        return [games[game_id] for game_id in ids]


async def _hold(client: Client, game_id: int, channel_id: int, voice_id: int | None) -> None:
    channels = {channel_id, voice_id} - {None}
    if await models.HeldChannel.exists(channel_id__in=channels):
        raise ChannelTaken
    holds = ((channel, game_id) for channel in channels)
    await execute_many(client, "INSERT INTO held_channel (channel_id, game_id) VALUES (?, ?)", holds)


async def _fill(client: Client, games: dict[int, UnclosedGame], ids: list[int]) -> None:
    in_order = f"game_id IN ({marks(ids)}) ORDER BY game_id, number"
    for game_id, body in await query(client, f"SELECT game_id, body FROM event WHERE {in_order}", *ids):
        games[game_id][1].append(body)
    for game_id, *fields in await query(
        client,
        "SELECT game_id, number, user_id, seat, payload, created_at FROM letter "
        f"WHERE message_id IS NULL AND {in_order}",
        *ids,
    ):
        games[game_id][2].append(OutboxMessage(*fields))
