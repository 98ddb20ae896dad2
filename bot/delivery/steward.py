"""Does a server's chores one at a time, the most urgent first: Discord allows few member edits at once."""

import asyncio
import logging
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING

import discord

from bot.delivery.ledger import Chore, Ledger
from bot.delivery.mutes import Mutes
from bot.delivery.nicknames import Nicknames
from bot.delivery.overwrites import Overwrites
from bot.games import clock
from bot.games.hosted import Hosted
from bot.runtime import now
from bot.storage import Change
from bot.tasks import Worker

if TYPE_CHECKING:
    from bot.client import Nocturne

LONGEST_BACK_OFF = 600
PATIENCE = 30  # a request that hangs holds up the other chores, and a speaker's clock
UNNOTICED_SECONDS = 0.5
log = logging.getLogger(__name__)


class Steward:
    def __init__(self, bot: "Nocturne", guild_id: int, changes: Iterable[Change] = ()) -> None:
        self._bot = bot
        self._guild_id = guild_id
        self._ledger = Ledger(bot.database, changes)
        self._put_off: dict[object, tuple[int, float]] = {}  # failures so far, and the next try
        self.mutes = Mutes(bot, guild_id, self._ledger)
        self.nicknames = Nicknames(bot, self._ledger)
        self._overwrites = Overwrites(bot, self._ledger)
        self.worker = Worker(bot.tasks, self._work)

    @property
    def idle(self) -> bool:
        busy = self.worker.busy or self.nicknames.promised
        return not (busy or self._ledger or self._bot.games.in_guild(self._guild_id))

    def voice_changed(self, user: int) -> None:
        self.mutes.voice_changed(user)
        self._put_off.pop(user, None)
        self.worker.wake()

    def try_everything(self) -> None:
        self.mutes.forget_beliefs()
        self._put_off.clear()
        self.worker.wake_now()

    def keeps_waiting(self, game: Hosted) -> bool:
        """Whether the game's speaker is about to be unmuted. After a failed try, the game goes on."""
        guild = self._bot.get_guild(self._guild_id)
        speaker = guild and self.mutes.holds_up(guild, game)
        return speaker is not None and speaker not in self._put_off

    async def _work(self) -> None:
        while True:
            await self._start_clocks()
            chore = self._next_chore()
            if chore is None:
                break
            try:
                async with asyncio.timeout(PATIENCE):
                    await chore.do()
            except Exception as error:
                failures = self._put_off.get(chore.key, (0, 0))[0] + 1
                self._put_off[chore.key] = failures, now() + min(2**failures, LONGEST_BACK_OFF)
                log.warning(
                    "A change on server %d failed, and is put off: %s", self._guild_id, type(error).__name__
                )
                if isinstance(error, discord.Forbidden):
                    for game in self._bot.games.in_guild(self._guild_id):
                        self._bot.games.report_trouble(game, "member")
            else:
                self._put_off.pop(chore.key, None)
        if waits := [at - now() for _, at in self._put_off.values() if at > now()]:
            self.worker.wake_in(min(waits) + 0.01)

    def _next_chore(self) -> Chore | None:
        guild = self._bot.get_guild(self._guild_id)
        if guild is None or guild.unavailable:
            return None
        chores = chain(self.mutes.chores(guild), self._overwrites.chores(guild), self.nicknames.chores(guild))
        return next((chore for chore in chores if self._put_off.get(chore.key, (0, 0))[1] <= now()), None)

    async def _start_clocks(self) -> None:
        """A speaker's time starts when they can be heard."""
        for game in self._bot.games.in_guild(self._guild_id):
            if game.floor_wait_began is not None and not self.keeps_waiting(game):
                await self._start_clock(game, now() - game.floor_wait_began)

    async def _start_clock(self, game: Hosted, waited: float) -> None:
        serial = game.evening.step_serial
        try:
            if waited > UNNOTICED_SECONDS:
                await self._bot.games.set_clock(
                    game,
                    lambda stood: (
                        clock.delayed(stood, waited) if game.evening.step_serial == serial else stood
                    ),
                )
        finally:
            if game.evening.step_serial == serial:
                game.floor_wait_began = None
                self._bot.games.arm(game)
                self._bot.delivery.changed(game)
