"""Announced evenings, and who means to come."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from bot.runtime.shards import is_served
from bot.storage import gathering_models as models
from bot.storage.repository import Repository, rows_as
from bot.storage.sql import Client, query
from locales import Language

Outcome = Literal["", "opened", "busy", "refused", "hostless", "missed", "cancelled", "homeless"]


@dataclass(frozen=True, slots=True)
class Gathering:
    guild_id: int
    channel_id: int
    voice_id: int | None
    ruleset: str
    language: Language
    host_id: int
    local_time: str  # ISO, by the wall clock, which a weekly evening keeps across a change to summer time
    time_zone: str
    weekly: bool
    announce_at: float
    id: int = 0
    message_id: int | None = None  # of the announcement
    event_id: int | None = None  # of Discord's scheduled event; 0 where there is to be none
    reminded: bool = False
    outcome: Outcome = ""  # empty while it lies ahead
    detail: str = ""  # why the lobby was refused
    settled_at: float | None = None
    set_key: str | None = None  # of the house rules that extend its ruleset
    set_name: str | None = None

    @property
    def starts_at(self) -> float:
        return datetime.fromisoformat(self.local_time).replace(tzinfo=ZoneInfo(self.time_zone)).timestamp()


class Gatherings(Repository):
    async def add(self, gathering: Gathering) -> int:
        async def write(client: Client) -> int:
            return await _add(gathering)

        return await self._writer.run(write)

    async def get(self, gathering_id: int) -> Gathering | None:
        async with self._connection.reading():
            return next(iter(await rows_as(Gathering, models.Gathering.filter(id=gathering_id))), None)

    async def ahead(self, guild_id: int) -> list[Gathering]:
        """The gatherings that are still to come, the soonest first."""
        async with self._connection.reading():
            found = await rows_as(Gathering, models.Gathering.filter(guild_id=guild_id, outcome=""))
        return sorted(found, key=lambda it: it.starts_at)

    async def served(
        self, shard_count: int | None, shard_ids: Collection[int] | None
    ) -> list[tuple[int, int]]:
        """The server and the id of each that these shards look after."""
        async with self._connection.reading() as client:
            rows = await query(client, "SELECT guild_id, id FROM gathering")
        return [(row[0], row[1]) for row in rows if is_served(row[0], shard_count, shard_ids)]

    async def note(self, gathering_id: int, **done: object) -> None:
        async def write(client: Client) -> None:
            await models.Gathering.filter(id=gathering_id).update(**done)

        await self._writer.run(write)

    async def settle(
        self, gathering_id: int, outcome: Outcome, detail: str, now: float, following: Gathering | None
    ) -> None:
        """Only the first outcome holds. It is `weekly` from then on only if another evening follows."""

        async def write(client: Client) -> None:
            changed = await models.Gathering.filter(id=gathering_id, outcome="").update(
                outcome=outcome, detail=detail, settled_at=now, weekly=following is not None
            )
            if changed and following:
                await _add(following)

        await self._writer.run(write)

    async def delete(self, gathering_id: int) -> None:
        async def write(client: Client) -> None:
            await query(client, "DELETE FROM gathering_answer WHERE gathering_id = ?", gathering_id)
            await query(client, "DELETE FROM gathering WHERE id = ?", gathering_id)

        await self._writer.run(write)

    async def answers(self, gathering_id: int) -> dict[int, bool]:
        """Whether each user is sure to come, in the order of their answers."""
        async with self._connection.reading() as client:
            rows = await query(
                client,
                "SELECT user_id, sure FROM gathering_answer WHERE gathering_id = ? ORDER BY id",
                gathering_id,
            )
        return {row[0]: bool(row[1]) for row in rows}

    async def answer(self, gathering: Gathering, user_id: int, *, sure: bool | None) -> None:
        """None takes the answer back."""
        if sure is None:
            await self._writer.execute(
                "DELETE FROM gathering_answer WHERE gathering_id = ? AND user_id = ?", (gathering.id, user_id)
            )
        else:
            await self._writer.execute(
                "INSERT INTO gathering_answer (guild_id, gathering_id, user_id, sure) VALUES (?, ?, ?, ?) "
                "ON CONFLICT (gathering_id, user_id) DO UPDATE SET sure = excluded.sure",
                (gathering.guild_id, gathering.id, user_id, sure),
            )


async def _add(gathering: Gathering) -> int:
    values = asdict(gathering)
    del values["id"]
    return int((await models.Gathering.create(**values)).id)
