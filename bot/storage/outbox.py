"""The outbox: what a game must tell, and whether it has."""

from collections.abc import Set
from dataclasses import dataclass

from bot.storage import models
from bot.storage.connection import LONG_PATIENCE
from bot.storage.repository import Repository, rows_as
from bot.storage.sql import query

UNDELIVERABLE = 0


@dataclass(frozen=True, slots=True)
class OutboxMessage:
    number: int
    user_id: int | None
    """None for the game's channel."""
    seat: int | None
    payload: str
    created_at: float
    message_id: int | None = None
    """None while it waits, and UNDELIVERABLE once given up, or if it is only kept for an inbox."""


class OutboxRepository(Repository):
    async def mark(
        self, game_id: int, number: int, message_id: int, dm_channel_id: int | None = None, linger: float = 0
    ) -> None:
        await self._writer.execute(
            "UPDATE letter SET message_id = ?, dm_channel_id = ? WHERE game_id = ? AND number = ?",
            (message_id, dm_channel_id, game_id, number),
            linger=linger,
        )

    async def mark_channel(self, game_id: int, up_to: int, message_id: int) -> None:
        """All of the channel's that wait, up to a number, went out as this one message."""
        await self._writer.execute(
            "UPDATE letter SET message_id = ? "
            "WHERE game_id = ? AND number <= ? AND user_id IS NULL AND message_id IS NULL",
            (message_id, game_id, up_to),
        )

    async def dm_channels(self, game_ids: Set[int]) -> dict[int, int]:
        """By user, those that these games have written to."""
        async with self._connection.reading(LONG_PATIENCE) as client:
            rows = await query(
                client,
                "SELECT DISTINCT game_id, user_id, dm_channel_id FROM letter WHERE dm_channel_id IS NOT NULL",
            )
        return {user_id: channel_id for game_id, user_id, channel_id in rows if game_id in game_ids}

    async def last_message_id(self, game_id: int, user_id: int | None) -> int | None:
        """The id of the last message that reached this user, or the channel."""
        async with self._connection.reading():
            delivered = models.Letter.filter(game_id=game_id, user_id=user_id, message_id__gt=UNDELIVERABLE)
            last = await delivered.order_by("-number").first()
        return last.message_id if last else None

    async def for_seat(self, game_id: int, seat: int) -> list[OutboxMessage]:
        async with self._connection.reading():
            return await rows_as(
                OutboxMessage, models.Letter.filter(game_id=game_id, seat=seat).order_by("number")
            )
