"""The real bot, with its cogs, storage and delivery, on simcord's Discord and a clock of our own."""

import asyncio
import logging
import tempfile
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from typing import Any, Self

import simcord
from simcord.backend import Backend, serializers

from bot.audio.jukebox import Jukebox
from bot.client import Nocturne
from bot.demo.disposable import disposable_database
from bot.demo.patches import SteadyEnv
from bot.runtime import Runtime
from bot.runtime.pool import Arguments, Pool, T
from bot.settings import Settings
from bot.storage import Database


class _Backend(Backend):
    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        super().emit(event, payload)
        # Discord introduces the members who are in voice along with their server, and simcord does not.
        if event == "GUILD_CREATE":
            for state in self.get_guild(int(payload["id"])).voice_states.values():
                super().emit("VOICE_STATE_UPDATE", serializers.voice_state_payload(self, state))


class _InThisProcess(Pool):
    """A simulation's clock stands still while it works, so it has nobody to keep waiting."""

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments, seconds: float) -> T:
        return job(*arguments)


class _Failures(logging.Handler):
    """What the bot logs and survives."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.errors.append(record.exc_info[1])
        elif record.levelno >= logging.ERROR:
            self.errors.append(RuntimeError(record.getMessage()))


class Simulation:
    """Use it with `async with`. Its data folder is thrown away at the end."""

    settings: Settings
    database: Database
    bot: Nocturne
    env: simcord.Env

    def __init__(self, random: Random, jukebox: type[Jukebox] = Jukebox) -> None:
        self._jukebox = jukebox
        self.runtime = Runtime(
            sleep=self._sleep,
            random=random,
            heartbeat_seconds=3600,
            linger_seconds=0,
            voice=False,
            odds=False,
            pool=_InThisProcess(),
        )
        self._failures = _Failures()
        self._errors_taken = 0
        self._cleanup = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as cleanup:
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="nocturne-"))
            self.settings = Settings(data_dir=Path(folder), shard_count=1)
            self.database = await cleanup.enter_async_context(disposable_database(self.settings))
            logging.getLogger().addHandler(self._failures)
            cleanup.callback(logging.getLogger().removeHandler, self._failures)
            self.bot = Nocturne(self.settings, self.database, self.runtime, self._jukebox)
            self.env = SteadyEnv(self.bot, settle_timeout=120)
            self.env.backend = _Backend()
            self.env.backend.bot_user.name = "Nocturne"
            await self.env.start()
            cleanup.push_async_callback(self.env.shutdown)
            cleanup.push_async_callback(self._stop_bot)
            self._cleanup = cleanup.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._cleanup.aclose()

    @property
    def now(self) -> float:
        return self.env.now().timestamp()

    async def wait(self, seconds: float) -> None:
        await self.env.advance_time(max(seconds, 0))

    async def settle(self) -> None:
        """Lets the bot react to a change made straight on `env`."""
        await self.env.settle()

    async def restart(self, down_for: float = 0) -> None:
        """A new bot, which has only the data folder to go by."""
        await self._stop_bot()
        self.env.backend.advance_clock(down_for)
        self.bot = Nocturne(self.settings, self.database, self.runtime, self._jukebox)
        await self.env.restart_bot(self.bot)

    def take_errors(self) -> list[BaseException]:
        """Those that the bot has raised or logged since the last call."""
        raised, self._errors_taken = self.env.errors_since(self._errors_taken), self.env.error_cursor
        logged, self._failures.errors = self._failures.errors, []
        return list(dict.fromkeys([*raised, *logged]))

    def raise_errors(self) -> None:
        if errors := self.take_errors():
            raise BaseExceptionGroup("the bot failed", errors)

    async def _sleep(self, seconds: float) -> None:
        await self.env.external_wait(asyncio.sleep(seconds), reason="a timer")

    async def _stop_bot(self) -> None:
        with self.env.time_context():
            await self.bot.close()
