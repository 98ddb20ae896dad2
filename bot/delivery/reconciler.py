"""Does a server's chores one at a time, the most urgent first: Discord allows few member edits at once."""

import asyncio
import logging
from itertools import chain

import discord

from bot.delivery.mutes import Mutes
from bot.delivery.nicknames import Nicknames
from bot.delivery.overwrites import Overwrites
from bot.delivery.undo_log import GuildEdit, UndoLog
from bot.games import clock
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker

LONGEST_BACK_OFF = 600
PATIENCE = 30  # a request that hangs holds up the other chores, and a speaker's clock
UNNOTICED_SECONDS = 0.5
log = logging.getLogger(__name__)


class GuildReconciler:
    def __init__(
        self,
        guild_id: int,
        client: discord.Client,
        games: GameService,
        guild_settings: GuildSettingsStore,
        undo_log: UndoLog,
        tasks: Tasks,
    ) -> None:
        self._client = client
        self._games = games
        self._guild_id = guild_id
        self._undo_log = undo_log
        self._put_off: dict[object, tuple[int, float]] = {}  # failures so far, and the next try
        self.mutes = Mutes(client, games, guild_settings, guild_id, self._undo_log)
        self.nicknames = Nicknames(client, games, self._undo_log)
        self._overwrites = Overwrites(client, games, self._undo_log)
        self.worker = Worker(tasks, self._work)

    @property
    def idle(self) -> bool:
        busy = self.worker.busy or self.nicknames.promised
        return not (busy or self._undo_log or self._games.in_guild(self._guild_id))

    def voice_changed(self, user: int) -> None:
        self.mutes.voice_changed(user)
        self._put_off.pop(user, None)
        self.worker.wake()

    def try_everything(self) -> None:
        self.mutes.forget_beliefs()
        self._put_off.clear()
        self.worker.wake_now()

    def keeps_waiting(self, hosted: HostedGame) -> bool:
        """Whether the game's speaker is about to be unmuted. After a failed try, the game goes on."""
        guild = self._client.get_guild(self._guild_id)
        speaker = guild and self.mutes.holds_up(guild, hosted)
        return speaker is not None and speaker not in self._put_off

    async def _work(self) -> None:
        while True:
            await self._start_clocks()
            edit = self._next_edit()
            if edit is None:
                break
            try:
                async with asyncio.timeout(PATIENCE):
                    await edit.do()
            except Exception as error:
                failures = self._put_off.get(edit.key, (0, 0))[0] + 1
                self._put_off[edit.key] = failures, now() + min(2**failures, LONGEST_BACK_OFF)
                log.warning(
                    "A change on server %d failed, and is put off: %s", self._guild_id, type(error).__name__
                )
                if isinstance(error, discord.Forbidden):
                    for hosted in self._games.in_guild(self._guild_id):
                        self._games.report_trouble(hosted, "member")
            else:
                self._put_off.pop(edit.key, None)
        if waits := [at - now() for _, at in self._put_off.values() if at > now()]:
            self.worker.wake_in(min(waits) + 0.01)

    def _next_edit(self) -> GuildEdit | None:
        guild = self._client.get_guild(self._guild_id)
        if guild is None or guild.unavailable:
            return None
        edits = chain(self.mutes.edits(guild), self._overwrites.edits(guild), self.nicknames.edits(guild))
        return next((edit for edit in edits if self._put_off.get(edit.key, (0, 0))[1] <= now()), None)

    async def _start_clocks(self) -> None:
        """A speaker's time starts when they can be heard."""
        for hosted in self._games.in_guild(self._guild_id):
            if hosted.floor_wait_began is not None and not self.keeps_waiting(hosted):
                await self._start_clock(hosted, now() - hosted.floor_wait_began)

    async def _start_clock(self, hosted: HostedGame, waited: float) -> None:
        serial = hosted.evening.step_serial
        try:
            if waited > UNNOTICED_SECONDS:
                await self._games.set_clock(
                    hosted,
                    lambda stood: (
                        clock.delayed(stood, waited) if hosted.evening.step_serial == serial else stood
                    ),
                )
        finally:
            if hosted.evening.step_serial == serial:
                hosted.floor_wait_began = None
                self._games.arm(hosted)
                self._games.publish(hosted)
