"""The one way to change a game: decide, commit, and only then tell."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec, Protocol, TypeVar, cast

from bot.games import clock as clocks
from bot.games.clock import CLOCK_JSON, Clock
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.ladders import ladder_of
from bot.games.registry import Registry
from bot.runtime import Runtime, now
from bot.runtime.metrics import COMMIT_SECONDS, MOVES, REFUSALS
from bot.runtime.tasks import Tasks, Worker
from bot.storage import (
    AlreadySeated,
    ChannelTaken,
    Commit,
    Conflict,
    Database,
    GameRow,
    OutboxMessage,
    StorageError,
)
from engine import codec
from engine.events import Event
from engine.flow import lobby, seating, timing
from engine.flow.draft import Decision, Draft, decide
from engine.flow.events import EarlierTalk, Joined, Left, Relayed, Substituted
from engine.flow.evolve import rebuild
from engine.flow.state import SeriesTally, Terms
from engine.moves import Refusal, Refused
from locales import Language

P = ParamSpec("P")
T = TypeVar("T")
_COUNT_WAIT_SECONDS = 5  # a long hold is stored this often, so that a crash does not cost its time
log = logging.getLogger(__name__)


class Publisher(Protocol):
    """What brings a game to Discord."""

    def compose(self, hosted: HostedGame, decision: Decision, clock: Clock) -> list[OutboxMessage]: ...

    def adopt(self, hosted: HostedGame, messages: Sequence[OutboxMessage]) -> None:
        """A game read from disk, with messages that may or may not have gone out. They wait for `changed`."""

    def changed(
        self, hosted: HostedGame, messages: Sequence[OutboxMessage] = (), events: Sequence[Event] = ()
    ) -> None: ...


class Outages(Protocol):
    """No clock runs while a game's players cannot reach the bot."""

    def is_up(self, hosted: HostedGame) -> bool: ...

    async def down_since(self, hosted: HostedGame) -> float: ...


class GameService(Registry):
    publisher: Publisher
    outages: Outages

    def __init__(
        self, database: Database, guild_settings: GuildSettingsStore, tasks: Tasks, runtime: Runtime
    ) -> None:
        super().__init__()
        self._database = database
        self._guild_settings = guild_settings
        self._tasks = tasks
        self._random = runtime.random
        self._timers: dict[int, Worker] = {}

    async def open(
        self,
        guild_id: int,
        channel_id: int,
        voice_id: int | None,
        language: Language,
        terms: Terms,
        by: int,
        tally: SeriesTally | None = None,
    ) -> HostedGame:
        settings = await self._guild_settings.load(guild_id)
        try:
            row = await self._database.games.create(
                guild_id, channel_id, voice_id, ladder_of(terms), terms.pace == "live", language, now()
            )
        except ChannelTaken:
            raise Refused("channel_taken") from None
        opening = lobby.open_evening(terms, by, tally, settings.schedule)
        hosted = HostedGame(
            row.id, guild_id, channel_id, voice_id, language, row.created_at, opening.evening, Clock()
        )
        hosted.shown_number, hosted.ends_series = row.shown_number, row.live
        try:
            await self._commit(hosted, opening, hosted.clock)
        except StorageError:
            Worker(self._tasks, partial(self._database.games.close, row.id)).wake()  # frees the channels
            raise
        return hosted

    async def restore(self, row: GameRow, events: Sequence[str]) -> HostedGame | None:
        """A stored game, or None for one that never got its first event. It waits for `resume`."""
        if not events:
            await self._database.games.close(row.id)
            return None
        await self._guild_settings.load(row.guild_id)
        evening, clock = rebuild(map(codec.decode, events)), CLOCK_JSON.validate_json(row.clock)
        language = cast("Language", row.language)
        hosted = HostedGame(
            row.id, row.guild_id, row.channel_id, row.voice_id, language, row.created_at, evening, clock
        )
        hosted.version, hosted.message_count = row.version, row.letter_count
        hosted.board_id = row.board_id
        hosted.shown_number, hosted.ends_series = row.shown_number, row.live and not evening.over
        self._file(hosted)
        return hosted

    async def run(
        self,
        hosted: HostedGame,
        command: Callable[Concatenate[Draft, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> list[Event]:
        """Returns once the events are on disk. Raises `Refused` or `StorageError`, with nothing changed."""
        arrived = now()
        async with hosted.lock:
            # A late move meets the game as its deadline left it, but a failing alarm must bar no remedy.
            if "fault" not in hosted.troubles:
                await self._ring_due(hosted, arrived)
            clock = await self._clock_of(hosted)
            return await self._decide(hosted, lambda draft: command(draft, *args, **kwargs), clock, arrived)

    async def run_quietly(
        self,
        hosted: HostedGame,
        command: Callable[Concatenate[Draft, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For what the bot itself notices, where a refusal has nobody to go to."""
        try:
            await self.run(hosted, command, *args, **kwargs)
        except Refused:
            return

    async def run_on_history(
        self, hosted: HostedGame, command: Callable[[Draft, int, Sequence[Event]], None], serial: int
    ) -> None:
        """For a command that needs all that is stored, with no move slipping in between."""
        await self.run_on(
            hosted, lambda: self.history(hosted.id), lambda draft, it: command(draft, serial, it)
        )

    async def run_on(
        self, hosted: HostedGame, load: Callable[[], Awaitable[T]], command: Callable[[Draft, T], None]
    ) -> None:
        """For a command that needs something from storage, with no move slipping in between."""
        async with hosted.lock:
            loaded = await load()
            await self._decide(hosted, lambda draft: command(draft, loaded), await self._clock_of(hosted))

    def rehearse(
        self,
        hosted: HostedGame,
        command: Callable[Concatenate[Draft, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Raises `Refused` if the command would be refused now, before anything is asked of Discord."""
        decision = decide(hosted.evening, lambda draft: command(draft, *args, **kwargs), self._random)
        if isinstance(decision, Refusal):
            raise Refused(decision)

    async def move(self, hosted: HostedGame, channel_id: int, voice_id: int | None) -> None:
        async with hosted.lock:
            try:
                await self._database.games.move(hosted.id, channel_id, voice_id)
            except ChannelTaken:
                raise Refused("channel_taken") from None
            if channel_id != hosted.channel_id:
                hosted.board_id = None
            hosted.channel_id, hosted.voice_id = channel_id, voice_id

    async def history(self, game_id: int) -> list[Event]:
        return [codec.decode(text) for text in await self._database.games.events(game_id)]

    async def set_clock(self, hosted: HostedGame, change: Callable[[Clock], Clock]) -> None:
        async with hosted.lock:
            clock = change(hosted.clock)
            if clock.alarms != hosted.clock.alarms and not hosted.evening.over:
                await self._store(hosted, Decision(hosted.evening, []), clock)

    def report_trouble(self, hosted: HostedGame, kind: str, *, stop: bool = False) -> None:
        """Tells the moderator once."""
        if kind not in hosted.troubles and not hosted.evening.over:
            hosted.troubles.add(kind)
            Worker(self._tasks, partial(self.run_quietly, hosted, timing.report_trouble, kind, stop)).wake()

    def publish(
        self, hosted: HostedGame, messages: Sequence[OutboxMessage] = (), events: Sequence[Event] = ()
    ) -> None:
        """What is on disk stands, and other games go on, whatever befalls the telling."""
        try:
            self.publisher.changed(hosted, messages, events)
        except Exception:
            log.exception("Game %d could not be shown", hosted.id)
            self.report_trouble(hosted, "fault", stop=True)

    def hold(self, hosted: HostedGame, reason: str) -> None:
        """The step's time stands still until every reason is released."""
        if reason not in hosted.holds and not hosted.evening.over:
            hosted.holds.add(reason)
            hosted.held_since = hosted.held_since or now()
            self.arm(hosted)

    def release(self, hosted: HostedGame, reason: str) -> None:
        if reason in hosted.holds:
            hosted.holds.discard(reason)
            Worker(self._tasks, partial(self._after_release, hosted)).wake()

    async def _after_release(self, hosted: HostedGame) -> None:
        async with hosted.lock:
            if not hosted.holds:
                await self._count_wait(hosted)
            if not hosted.holds:  # it may be held again by now
                hosted.held_since = None
        if not hosted.evening.over:
            self.publish(hosted)
            self.arm(hosted)

    async def _count_wait(self, hosted: HostedGame) -> None:
        if hosted.held_since is not None and (clock := await self._clock_of(hosted)) is not hosted.clock:
            await self._store(hosted, Decision(hosted.evening, []), clock)

    def arm(self, hosted: HostedGame) -> None:
        """Sets the game's timer for its next alarm."""
        alarms = list(self._alarms(hosted).values())
        if hosted.holds and self.outages.is_up(hosted):
            alarms.append(now() + _COUNT_WAIT_SECONDS)
        if hosted.id not in self._timers:
            self._timers[hosted.id] = Worker(self._tasks, partial(self._on_timer, hosted))
        timer = self._timers.pop(hosted.id) if hosted.evening.over else self._timers[hosted.id]
        if alarms:
            # The margin keeps a clock that runs a hair behind the loop's from waking us twice.
            timer.wake_in(min(alarms) - now() + 0.001)
        else:
            timer.cancel_alarm()

    async def _clock_of(self, hosted: HostedGame) -> Clock:
        """With the time given back that an outage or a hold has taken so far."""
        if not self.outages.is_up(hosted):
            since = await self.outages.down_since(hosted)
            return clocks.after_outage(hosted.clock, hosted.evening, since, now())
        if hosted.held_since is None:
            return hosted.clock
        return clocks.after_hold(hosted.clock, hosted.evening, hosted.held_since, now())

    def _alarms(self, hosted: HostedGame) -> dict[str, float]:
        if not self.outages.is_up(hosted):
            return {}
        return (hosted.clock if hosted.held_since is None else hosted.clock.without(clocks.STEP)).alarms

    async def _on_timer(self, hosted: HostedGame) -> None:
        async with hosted.lock:
            try:
                await self._count_wait(hosted)
                await self._ring_due(hosted, now())
            except StorageError:
                raise
            except Exception:
                self.report_trouble(hosted, "fault", stop=True)
                raise
        self.arm(hosted)

    async def _ring_due(self, hosted: HostedGame, moment: float) -> None:
        while due := [(at, name) for name, at in self._alarms(hosted).items() if at <= moment]:
            name = min(due)[1]
            await self._decide(hosted, _ALARMS.get(name) or _grace_over(name), hosted.clock.without(name))

    async def _decide(
        self, hosted: HostedGame, command: Callable[[Draft], None], clock: Clock, arrived: float = 0
    ) -> list[Event]:
        decision = decide(hosted.evening, command, self._random, arrived or now())
        if isinstance(decision, Refusal):
            REFUSALS.inc()
            raise Refused(decision)
        if decision.events or clock is not hosted.clock:
            await self._commit(hosted, decision, clock)
            MOVES.inc()
        return decision.events

    async def _commit(self, hosted: HostedGame, decision: Decision, clock: Clock) -> None:
        settings = self._guild_settings[hosted.guild_id]
        await self._store(
            hosted, decision, clocks.advance(clock, decision.evening, decision.events, settings, now())
        )

    async def _store(self, hosted: HostedGame, decision: Decision, clock: Clock) -> None:
        evening, events = decision
        messages = self.publisher.compose(hosted, decision, clock)
        reseated = any(isinstance(event, Joined | Left | Substituted) for event in events)
        commit = Commit(
            hosted.id,
            hosted.version,
            [codec.encode(event) for event in events if not isinstance(event, Relayed | EarlierTalk)],
            messages,
            CLOCK_JSON.dump_json(clock).decode(),
            {player.user for player in evening.people} if reseated else None,
            evening.outcome if evening.over else None,
            now(),
        )
        try:
            with COMMIT_SECONDS.time():
                await self._database.games.commit(commit)
        except AlreadySeated:
            raise Refused("seated_elsewhere") from None
        except Conflict:
            await self._reload(hosted)
            raise StorageError("the game on disk was ahead of the one in memory") from None
        if hosted.evening.paused and not evening.paused:
            hosted.troubles.clear()
        elif evening.step_serial != hosted.evening.step_serial:
            hosted.troubles.discard("fault")
        hosted.evening, hosted.clock = evening, clock
        if evening.over:
            hosted.holds, hosted.held_since = set(), None
        hosted.version += 1
        hosted.message_count += len(messages)
        self._file(hosted)
        self.publish(hosted, messages, events)
        self.arm(hosted)

    async def _reload(self, hosted: HostedGame) -> None:
        """After a commit that was written although its answer was lost."""
        row, events, messages = await self._database.games.load(hosted.id)
        hosted.evening, hosted.clock = rebuild(map(codec.decode, events)), CLOCK_JSON.validate_json(row.clock)
        unseen = [it for it in messages if it.number > hosted.message_count]
        hosted.version, hosted.message_count = row.version, row.letter_count
        self._file(hosted)
        self.publish(hosted, unseen)
        self.arm(hosted)


_ALARMS: dict[str, Callable[[Draft], None]] = {
    clocks.STEP: timing.time_out,
    clocks.REMINDER: timing.remind,
    clocks.DESERTED: lambda draft: lobby.abort(draft, "deserted"),
    clocks.FORGOTTEN: lambda draft: lobby.abort(draft, "expired"),
}


def _grace_over(alarm: str) -> Callable[[Draft], None]:
    return lambda draft: seating.note_presence(draft, int(alarm.partition(":")[2]), "gone")
