"""The break after a live game, in which its table may play again, and the close of the series.

A series, which players call an evening, is stored as a mark on its latest game. That game's events hold the
score, so nothing else has to be kept, backed up or forgotten.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.delivery import history
from bot.delivery.access import ChannelLost, expect_channel
from bot.delivery.sender import nonce
from bot.discord import errors
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage.games import GameRepository
from bot.ui import score
from bot.ui.wording import Wording
from engine.flow import series
from engine.flow.evolve import rebuild

BREAK_SECONDS = 300
_LOOK_AGAIN_SECONDS = 1
log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Break:
    last: HostedGame
    began: float
    over: bool = False
    summary_due: bool = False  # and marked so on disk
    doubtful: bool = False  # the summary may be out already
    keepers: set[int] = field(default_factory=set)  # users who may keep their nickname
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    worker: Worker = field(init=False)


class SeriesKeeper:
    def __init__(
        self,
        client: discord.Client,
        store: GameRepository,
        games: GameService,
        tasks: Tasks,
        is_posting: Callable[[int], bool],
        on_change: Callable[[int], None],
    ) -> None:
        """`is_posting` takes a game's id, and `on_change` that of a guild where nicknames may go back."""
        self._client = client
        self._store = store
        self._games = games
        self._tasks = tasks
        self._is_posting = is_posting
        self._on_change = on_change
        self._breaks: dict[int, list[_Break]] = {}  # by guild

    async def restore(self, shard_count: int | None, shard_ids: Collection[int] | None) -> None:
        for row in await self._store.last_of_series(shard_count, shard_ids):
            try:
                last = await self._games.restore(row, await self._store.events(row.id))
            except (ValueError, KeyError):
                log.exception("Game %d cannot be read, so its series has no summary", row.id)
                continue
            if last:
                closing = row.series == "closing"
                self._add(_Break(last, row.ended_at or 0, closing, closing, closing))

    def game_changed(self, hosted: HostedGame) -> None:
        if hosted.evening.over and hosted.ends_series:
            hosted.ends_series = False
            self._add(_Break(hosted, now()))

    def keeps_nickname(self, member: discord.Member) -> bool:
        """For as long as a player stays in voice after a game that was played to its end."""
        channel = member.voice and member.voice.channel
        return any(
            not it.over and member.id in it.keepers and channel and channel.id == it.last.voice_id
            for it in self._breaks.get(member.guild.id, ())
        )

    def forget(self, user: int) -> None:
        for pauses in self._breaks.values():
            for pause in (it for it in pauses if user in it.keepers):
                Worker(self._tasks, partial(self._drop_the_forgotten, pause)).wake()

    async def _drop_the_forgotten(self, pause: _Break) -> None:
        """The undo log holds a member's name for as long as their nickname is kept."""
        if forgotten := pause.keepers - await self._store.remembered(pause.last.id):
            pause.keepers -= forgotten
            self._on_change(pause.last.guild_id)

    def waiting(self, guild_id: int) -> list[HostedGame]:
        """The last game of each series that waits for another, the latest first."""
        return [it.last for it in reversed(self._breaks.get(guild_id, [])) if not it.over]

    @asynccontextmanager
    async def going_on(self, guild_id: int, channel_id: int) -> AsyncIterator[HostedGame | None]:
        """Open and fill the channel's next lobby inside. It gives the series' last game, if there is one."""
        pause = self._find(guild_id, channel_id)
        if pause is None:
            yield None
            return
        async with pause.lock:
            try:
                yield None if pause.over else pause.last
            finally:
                lobby = self._games.in_channel(guild_id, channel_id)
                first_game = pause.last.evening.tally.first_game or pause.last.id
                went_on = lobby and lobby.evening.tally.first_game == first_game
                if not pause.over and (went_on or self._find(guild_id, channel_id) is not pause):
                    self._drop(pause)

    async def close(self, guild_id: int, channel_id: int) -> bool:
        """At a moderator's word. False if no series waits there."""
        pause = self._find(guild_id, channel_id)
        if pause is None:
            return False
        async with pause.lock:
            if pause.over:
                return False
            await self._end(pause, fewest_games=1)
        pause.worker.wake_now()
        return True

    def _find(self, guild_id: int, channel_id: int) -> _Break | None:
        pauses = reversed(self._breaks.get(guild_id, []))
        return next((it for it in pauses if it.last.channel_id == channel_id and not it.over), None)

    def _add(self, pause: _Break) -> None:
        pause.worker = Worker(self._tasks, partial(self._finish, pause))
        evening = pause.last.evening
        if evening.rules.format.nicknames.required and not evening.aborted:
            pause.keepers = {player.user for player in evening.people}
            Worker(self._tasks, partial(self._drop_the_forgotten, pause)).wake()
        self._breaks.setdefault(pause.last.guild_id, []).append(pause)
        pause.worker.wake_in(0 if pause.over else pause.began + BREAK_SECONDS - now())

    def _drop(self, pause: _Break) -> None:
        guild_id, pause.over = pause.last.guild_id, True
        pause.worker.cancel_alarm()
        if others := [it for it in self._breaks.pop(guild_id, []) if it is not pause]:
            self._breaks[guild_id] = others
        self._on_change(guild_id)

    async def _end(self, pause: _Break, fewest_games: int) -> None:
        if len(series.tally(pause.last.evening).winners) >= fewest_games:
            await self._store.set_series(pause.last.id, "closing")
            pause.over = pause.summary_due = True
            self._on_change(pause.last.guild_id)
        else:
            await self._store.set_series(pause.last.id, None)
            self._drop(pause)

    async def _finish(self, pause: _Break) -> None:
        async with pause.lock:
            if not pause.over:
                await self._end(pause, fewest_games=2)  # one game's ending says it all
            if not pause.summary_due:
                return
            if not self._client.is_ready() or self._is_posting(pause.last.id):
                pause.worker.wake_in(_LOOK_AGAIN_SECONDS)
                return
            try:
                await self._post_summary(pause)
            except (ChannelLost, discord.HTTPException) as error:
                if isinstance(error, discord.HTTPException) and not errors.is_refusal(error):
                    raise
                log.info("The summary after game %d could not be posted", pause.last.id)
            await self._store.set_series(pause.last.id, None)
            pause.summary_due = False
            self._drop(pause)

    async def _post_summary(self, pause: _Break) -> None:
        client, last = self._client, pause.last
        expect_channel(client, last)
        evening = rebuild(await self._games.history(last.id))  # without those who were forgotten since
        spec = score.summary(Wording.of(last.language, evening), series.tally(evening))
        doubtful, pause.doubtful = pause.doubtful, True
        if doubtful:
            posted = await history.own_messages(client, last.channel_id, pause.began)
            ending = last.board_id or 0  # an earlier series' summary is older than this game's board
            if any(history.matches(spec, it) for it in posted if it.id > ending):
                return
        channel = client.get_partial_messageable(last.channel_id)
        await channel.send(**spec.arguments(), nonce=nonce(client, last, "summary"))
