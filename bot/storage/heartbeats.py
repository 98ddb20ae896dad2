"""When each shard was last known to be up, so that an outage is not taken from the players' time."""

from collections.abc import Iterable

from bot.storage import models
from bot.storage.repository import Repository


class Heartbeats(Repository):
    async def beat(self, shard_ids: Iterable[int], now: float) -> None:
        await self._writer.execute(
            "INSERT INTO heartbeat (shard_id, beat_at) VALUES (?, ?) "
            "ON CONFLICT (shard_id) DO UPDATE SET beat_at = excluded.beat_at",
            *((shard_id, now) for shard_id in shard_ids),
        )

    async def last(self, shard_id: int) -> float | None:
        async with self._connection.reading():
            heartbeat = await models.Heartbeat.get_or_none(shard_id=shard_id)
        return heartbeat.beat_at if heartbeat else None
