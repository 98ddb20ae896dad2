"""The outbox: what a game must tell, and whether it has."""

from dataclasses import dataclass

from bot.storage import models
from bot.storage.repository import Repository, rows_as

UNDELIVERABLE = 0


@dataclass(frozen=True, slots=True)
class Letter:
    number: int
    user_id: int | None
    """None for the game's channel."""
    seat: int | None
    payload: str
    created_at: float
    message_id: int | None = None
    """None while it waits, and UNDELIVERABLE once given up."""


class Letters(Repository):
    async def mark(self, game_id: int, number: int, message_id: int) -> None:
        await self._writer.execute(
            "UPDATE letter SET message_id = ? WHERE game_id = ? AND number = ?", (message_id, game_id, number)
        )

    async def last_message_id(self, game_id: int, user_id: int | None) -> int | None:
        """The message of the last letter that reached this user, or the channel."""
        async with self._connection.reading():
            delivered = models.Letter.filter(game_id=game_id, user_id=user_id, message_id__gt=UNDELIVERABLE)
            last = await delivered.order_by("-number").first()
        return last.message_id if last else None

    async def for_seat(self, game_id: int, seat: int) -> list[Letter]:
        async with self._connection.reading():
            return await rows_as(Letter, models.Letter.filter(game_id=game_id, seat=seat).order_by("number"))
