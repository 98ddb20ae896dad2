"""Restarts, lost connections and a failing database: the games get back the time that was lost."""

import asyncio
import logging
from functools import partial

import discord

from bot.games import clock
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime import Runtime, now
from bot.runtime.shards import shard_of
from bot.runtime.tasks import Tasks, Worker
from bot.storage import Database, StorageError

log = logging.getLogger(__name__)


class Uptime:
    def __init__(
        self, client: discord.Client, database: Database, games: GameService, tasks: Tasks, runtime: Runtime
    ) -> None:
        self._client = client
        self._database = database
        self._games = games
        self._tasks = tasks
        self._interval = runtime.heartbeat_seconds
        self._connected: set[int] = set()
        self._up: set[int] = set()  # connected, and with the lost time given back
        self._down_since: dict[int, float] = {}
        self._restored: list[HostedGame] = []  # until their shard connects
        self._revivals: dict[int, Worker] = {}
        self._heart = Worker(tasks, self._beat)
        games.outages = self

    def is_up(self, hosted: HostedGame) -> bool:
        return self._shard(hosted) in self._up

    async def down_since(self, hosted: HostedGame) -> float:
        shard_id = self._shard(hosted)
        if shard_id not in self._down_since:
            self._down_since.setdefault(shard_id, await self._database.heartbeats.last(shard_id) or 0)
        return self._down_since[shard_id]

    async def restore(self, shard_count: int | None, shard_ids: list[int] | None) -> None:
        for row, events, messages in await self._database.games.unclosed(shard_count, shard_ids):
            try:
                hosted = await self._games.restore(row, events)
            except StorageError:
                raise
            except Exception:
                log.exception("Game %d cannot be read, and is left on disk as it is", row.id)
                continue
            if hosted:
                # At once: a press may come before the shard is ready, and its messages queue behind these.
                self._games.publisher.adopt(hosted, messages)
                self._restored.append(hosted)

    def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        for hosted in self._restored:
            if self._shard(hosted) == shard_id:
                self._games.publish(hosted)
        self._restored = [hosted for hosted in self._restored if self._shard(hosted) != shard_id]
        if shard_id not in self._revivals:
            self._revivals[shard_id] = Worker(self._tasks, partial(self._revive, shard_id))
        self._revivals[shard_id].wake_now()

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._went_down(shard_id, now())

    async def last_beat(self) -> None:
        if self._up:
            await self._database.heartbeats.beat(set(self._up), now())

    def _went_down(self, shard_id: int, moment: float) -> None:
        if shard_id in self._up:
            self._up.discard(shard_id)
            self._down_since[shard_id] = moment

    async def _revive(self, shard_id: int) -> None:
        if shard_id in self._up or shard_id not in self._connected:
            return
        games = [hosted for hosted in self._games if self._shard(hosted) == shard_id]
        await asyncio.gather(*map(self._give_time_back, games))
        await self._database.heartbeats.beat({shard_id}, now())
        if shard_id in self._connected:
            self._up.add(shard_id)
            self._heart.wake()
            for hosted in self._games:
                if self._shard(hosted) == shard_id:
                    self._games.arm(hosted)
            self._client.dispatch("games_resumed", games)
            log.info("Hosting on shard %d; games resumed: %d", shard_id, len(games))

    async def _give_time_back(self, hosted: HostedGame) -> None:
        since = await self.down_since(hosted)
        await self._games.set_clock(
            hosted, lambda stood: clock.after_outage(stood, hosted.evening, since, now())
        )

    async def _beat(self) -> None:
        """While nothing can be saved no move is accepted, so the clocks stop as in any other outage."""
        self._heart.wake_in(self._interval)
        for shard_id in self._connected - self._up:
            self._revivals[shard_id].wake_now()
        if len(self._games):
            began = now()
            try:
                await self.last_beat()
            except StorageError as error:
                log.error("The clocks are stopped until the database works again. %s", error)
                for shard_id in list(self._up):
                    self._went_down(shard_id, began - self._interval)

    def _shard(self, hosted: HostedGame) -> int:
        return shard_of(hosted.guild_id, self._client.shard_count)
