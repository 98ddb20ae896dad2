"""Brings one guild in line with its games: mutes, bars on writing, nicknames and voice statuses.

Discord allows few member edits at once, so each kind of edit goes one at a time, and the next is chosen
afresh after every one. The last state therefore wins, and the most urgent edit goes first.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery.mutes import Mutes
from bot.delivery.nicknames import Nicknames
from bot.delivery.overwrites import Overwrites
from bot.delivery.probes import leftover_probes
from bot.delivery.statuses import Statuses
from bot.delivery.undo_log import GuildEdit, UndoLog
from bot.discord.errors import is_refusal
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import GUILD_OUTAGE, UNMUTES, WRITE_BARS, HostedGame
from bot.games.service import GameService
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage import Change
from engine.flow import nicknames

LONGEST_BACK_OFF = 600
STALLED_SECONDS = 6  # longer than a wait for the rate limit usually is; the next edit then goes ahead
PATIENCE = 30
AWAITED_TRIES = 4  # after which a game goes on without an edit
log = logging.getLogger(__name__)


class _Running(NamedTuple):
    kind: str
    edit: GuildEdit
    stalls_at: float


class _PutOff(NamedTuple):
    failures: int = 0
    until: float = 0
    awaited: bool = True


_NOT_PUT_OFF = _PutOff()


class GuildReconciler:
    def __init__(
        self,
        guild_id: int,
        client: discord.Client,
        games: GameService,
        guild_settings: GuildSettingsStore,
        undo_log: UndoLog,
        tasks: Tasks,
        statuses: Statuses | None = None,
        keeps_nickname: Callable[[discord.Member], bool] = lambda _: False,
    ) -> None:
        self._client = client
        self._games = games
        self._guild_id = guild_id
        self._tasks = tasks
        self._running: dict[object, _Running] = {}
        self._put_off: dict[object, _PutOff] = {}
        self._alarm_at = 0.0
        self.undo_log = undo_log
        self.mutes = Mutes(client, games, guild_settings, guild_id, undo_log)
        self.nicknames = Nicknames(client, games, guild_id, undo_log, keeps_nickname)
        self._overwrites = Overwrites(client, games, guild_settings, undo_log)
        self._statuses = statuses
        self.worker = Worker(tasks, self._work)

    @property
    def idle(self) -> bool:
        busy = self.worker.busy or self._running or self.nicknames.next_change()
        return not (busy or self.undo_log or self._games.in_guild(self._guild_id))

    def adopt(self, change: Change) -> None:
        """Takes over a change that is on disk already, to undo it as if it had been found at start-up."""
        self.undo_log.adopt(change)
        if change.kind == "mute":
            self.mutes.adopt(change.user_id)
        self.worker.wake()

    def member_changed(self, member: discord.Member) -> None:
        self.nicknames.member_changed(member)
        self.worker.wake()

    def voice_changed(self, user: int) -> None:
        self.mutes.voice_changed(user)
        self._put_off.pop(user, None)
        self.worker.wake()

    def try_everything(self) -> None:
        self.mutes.forget_beliefs()
        self._put_off.clear()
        self.worker.wake_now()

    def review(self) -> None:
        """Starts the edits that are due, and holds the clocks of the games that wait for them."""
        guild = self._client.get_guild(self._guild_id)
        if guild is None or guild.unavailable:
            for hosted in self._games.in_guild(self._guild_id):
                self._games.hold(hosted, GUILD_OUTAGE)
            return
        mutes = list(self.mutes.edits(guild))
        bars = sorted(self._overwrites.edits(guild), key=lambda it: not it.awaited_by)
        renames = list(self.nicknames.edits(guild))
        muting = self._start_next("mute", mutes)
        self._start_next("overwrite", bars)
        self._start_next("note", self.mutes.stale_notes())
        self._start_next("probe", leftover_probes(self._client, self.undo_log))
        if self._statuses:
            self._start_next("status", self._statuses.edits(guild))
        if not muting:  # the two share a limit
            self._start_next("nickname", renames)
        for hosted in self._games.in_guild(self._guild_id):
            self._games.release(hosted, GUILD_OUTAGE)
            for reason, kind, edits in ((UNMUTES, "mute", mutes), (WRITE_BARS, "overwrite", bars)):
                waits = self._waits(hosted, kind, edits)
                (self._games.hold if waits else self._games.release)(hosted, reason)
            if hosted.evening.step.kind == "seating" and not self._waits(hosted, "nickname", renames):
                Worker(self._tasks, partial(self._games.run_quietly, hosted, nicknames.finish_seating)).wake()
        self._set_alarm()

    async def _work(self) -> None:
        self._alarm_at = 0  # waking the worker has cancelled its alarm
        self.review()

    def _due(self, edits: Iterable[GuildEdit]) -> list[GuildEdit]:
        """An edit that has failed is put off."""
        moment = now()
        return [edit for edit in edits if self._put_off.get(edit.key, _NOT_PUT_OFF).until <= moment]

    def _waits(self, hosted: HostedGame, kind: str, wanted: list[GuildEdit]) -> bool:
        """A game waits out a passing failure, but not an edit that is refused or keeps failing."""
        running = [it.edit for it in self._running.values() if it.kind == kind]
        return any(
            it.awaited_by is hosted and self._put_off.get(it.key, _NOT_PUT_OFF).awaited
            for it in (*wanted, *running)
        )

    def _start_next(self, kind: str, wanted: Iterable[GuildEdit]) -> bool:
        """Whether an edit of this kind is under way now."""
        due = self._due(wanted)
        if any(it.kind == kind and it.stalls_at > now() for it in self._running.values()):
            return True
        edit = next((edit for edit in due if edit.key not in self._running), None)
        if edit:
            self._running[edit.key] = _Running(kind, edit, now() + STALLED_SECONDS)
            self._tasks.start_in_turn(partial(self._run, edit))
        return edit is not None

    async def _run(self, edit: GuildEdit) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                await edit.do()
        except Exception as error:
            failures = self._put_off.get(edit.key, _NOT_PUT_OFF).failures + 1
            awaited = failures < AWAITED_TRIES and not is_refusal(error)
            self._put_off[edit.key] = _PutOff(failures, now() + min(2**failures, LONGEST_BACK_OFF), awaited)
            log.warning(
                "An edit on guild %d failed, and is put off: %s", self._guild_id, type(error).__name__
            )
            if isinstance(error, discord.Forbidden):
                for hosted in self._games.in_guild(self._guild_id):
                    self._games.report_trouble(hosted, "member")
        else:
            self._put_off.pop(edit.key, None)
        finally:
            del self._running[edit.key]
        self.worker.wake()

    def _set_alarm(self) -> None:
        moments = [it.until for it in self._put_off.values()]
        moments += [it.stalls_at for it in self._running.values()]
        moments += [self.nicknames.next_change(), self.mutes.next_change()]
        coming = min((at for at in moments if at > now()), default=0)
        if coming and not (now() < self._alarm_at <= coming):
            self._alarm_at = coming
            self.worker.wake_in(coming - now() + 0.01)
