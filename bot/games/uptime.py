"""Restarts and lost connections: the games are read back, and get the time that was lost."""

import asyncio
import logging
from functools import partial

import discord

from bot.games import clock
from bot.games.hosted import Hosted
from bot.games.service import Games
from bot.runtime import Runtime, now
from bot.shards import shard_of
from bot.storage import Database, Letter
from bot.tasks import Tasks, Worker

log = logging.getLogger(__name__)


class Uptime:
    def __init__(
        self, client: discord.Client, database: Database, games: Games, tasks: Tasks, runtime: Runtime
    ) -> None:
        self._client = client
        self._database = database
        self._games = games
        self._tasks = tasks
        self._interval = runtime.heartbeat_seconds
        self._connected: set[int] = set()
        self._up: set[int] = set()  # connected, and with the lost time given back
        self._down_since: dict[int, float] = {}
        self._unadopted: list[tuple[Hosted, list[Letter]]] = []
        self._revivals: dict[int, Worker] = {}
        self._heart = Worker(tasks, self._beat)
        games.is_reachable = lambda game: self._shard(game) in self._up

    async def restore(self, shard_count: int | None, shard_ids: list[int] | None) -> None:
        for row, events, letters in await self._database.games.unclosed(shard_count, shard_ids):
            try:
                game = await self._games.restore(row, events)
            except ValueError:
                log.exception("Game %d cannot be read, and is left on disk as it is", row.id)
                continue
            if game:
                self._unadopted.append((game, letters))

    def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        for game, letters in self._unadopted:
            if self._shard(game) == shard_id:
                self._games.teller.adopt(game, letters)
        self._unadopted = [waiting for waiting in self._unadopted if self._shard(waiting[0]) != shard_id]
        if shard_id not in self._revivals:
            self._revivals[shard_id] = Worker(self._tasks, partial(self._revive, shard_id))
        self._revivals[shard_id].wake_now()

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        if shard_id in self._up:
            self._up.discard(shard_id)
            self._down_since[shard_id] = now()

    async def last_beat(self) -> None:
        if self._up:
            await self._database.heartbeats.beat(self._up, now())

    async def _revive(self, shard_id: int) -> None:
        if shard_id in self._up:
            return
        since = self._down_since.get(shard_id) or await self._database.heartbeats.last(shard_id) or 0

        def give_back(game: Hosted, stood: clock.Clock) -> clock.Clock:
            return clock.after_outage(stood, game.evening, since, now())

        games = [game for game in self._games if self._shard(game) == shard_id]
        await asyncio.gather(*(self._games.set_clock(game, partial(give_back, game)) for game in games))
        if shard_id in self._connected:
            self._up.add(shard_id)
            self._heart.wake()
            for game in self._games:
                if self._shard(game) == shard_id:
                    self._games.arm(game)
            self._client.dispatch("games_resumed", games)
            log.info("Hosting on shard %d; games resumed: %d", shard_id, len(games))

    async def _beat(self) -> None:
        self._heart.wake_in(self._interval)
        if len(self._games):
            await self.last_beat()

    def _shard(self, game: Hosted) -> int:
        return shard_of(game.guild_id, self._client.shard_count)
