"""The DM channels that the bot has opened, so that it need not open them again."""

from dataclasses import dataclass

from bot.storage import models
from bot.storage.repository import Repository, rows_as


@dataclass(frozen=True, slots=True)
class DmChannel:
    user_id: int
    channel_id: int
    noted_at: float
    tested: bool
    """Whether a test message got through at that time."""


class DmChannelRepository(Repository):
    async def find(self, user_id: int) -> DmChannel | None:
        async with self._connection.reading():
            return next(iter(await rows_as(DmChannel, models.DmChannel.filter(user_id=user_id))), None)

    async def note(self, channel: DmChannel) -> None:
        await self._writer.execute(
            "INSERT INTO dm_channel (user_id, channel_id, noted_at, tested) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id, "
            "noted_at = excluded.noted_at, tested = excluded.tested",
            (channel.user_id, channel.channel_id, channel.noted_at, channel.tested),
        )

    async def forget(self, user_id: int) -> None:
        await self._writer.execute("DELETE FROM dm_channel WHERE user_id = ?", (user_id,))

    async def purge(self, before: float) -> None:
        await self._writer.execute("DELETE FROM dm_channel WHERE noted_at < ?", (before,))
