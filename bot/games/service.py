"""The one way to change a game: decide, commit, and only then tell."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec, Protocol, cast

from bot.games import clock as clocks
from bot.games.clock import CLOCK_JSON, Clock
from bot.games.hosted import Declined, Hosted
from bot.games.registry import Registry
from bot.ops.metrics import COMMIT_SECONDS, MOVES, REFUSALS
from bot.runtime import Runtime, now
from bot.servers import Servers
from bot.storage import AlreadySeated, ChannelTaken, Commit, Conflict, Database, GameRow, Letter, StorageError
from bot.tasks import Tasks, Worker
from engine import codec
from engine.events import Event
from engine.flow import lobby, seating, timing
from engine.flow.draft import Decision, Draft, decide
from engine.flow.events import Joined, Left, Relayed, Substituted
from engine.flow.evolve import rebuild
from engine.flow.state import Terms
from engine.moves import Refusal
from locales import Language

P = ParamSpec("P")
log = logging.getLogger(__name__)


class Teller(Protocol):
    """What brings a game to Discord."""

    def compose(self, game: Hosted, decision: Decision, clock: Clock) -> list[Letter]: ...

    def adopt(self, game: Hosted, letters: Sequence[Letter]) -> None:
        """A game read from disk, with letters that may or may not have gone out. They wait for `changed`."""

    def changed(self, game: Hosted, letters: Sequence[Letter] = (), events: Sequence[Event] = ()) -> None: ...


class Outages(Protocol):
    """No clock runs while a game's players cannot reach the bot."""

    def is_up(self, game: Hosted) -> bool: ...

    async def down_since(self, game: Hosted) -> float: ...


class Games(Registry):
    teller: Teller
    outages: Outages

    def __init__(self, database: Database, servers: Servers, tasks: Tasks, runtime: Runtime) -> None:
        super().__init__()
        self._database = database
        self._servers = servers
        self._tasks = tasks
        self._random = runtime.random
        self._timers: dict[int, Worker] = {}

    async def open(
        self, guild_id: int, channel_id: int, voice_id: int | None, language: Language, terms: Terms, by: int
    ) -> Hosted:
        await self._servers.load(guild_id)
        try:
            row = await self._database.games.create(
                guild_id, channel_id, voice_id, terms.ruleset, terms.pace == "live", language, now()
            )
        except ChannelTaken:
            raise Declined("channel_taken") from None
        opening = lobby.open_evening(terms, by)
        game = Hosted(
            row.id, guild_id, channel_id, voice_id, language, row.created_at, opening.evening, Clock()
        )
        try:
            await self._commit(game, opening, game.clock)
        except StorageError:
            Worker(self._tasks, partial(self._database.games.close, row.id)).wake()  # frees the channels
            raise
        return game

    async def restore(self, row: GameRow, events: Sequence[str]) -> Hosted | None:
        """A stored game, or None for one that never got its first event. It waits for `resume`."""
        if not events:
            await self._database.games.close(row.id)
            return None
        await self._servers.load(row.guild_id)
        evening, clock = rebuild(map(codec.decode, events)), CLOCK_JSON.validate_json(row.clock)
        language = cast("Language", row.language)
        game = Hosted(
            row.id, row.guild_id, row.channel_id, row.voice_id, language, row.created_at, evening, clock
        )
        game.version, game.letter_count, game.board_id = row.version, row.letter_count, row.board_id
        self._file(game)
        return game

    async def run(
        self, game: Hosted, command: Callable[Concatenate[Draft, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> list[Event]:
        """Returns once the events are on disk. Raises `Declined` or `StorageError`, with nothing changed."""
        arrived = now()
        async with game.lock:
            # A late move meets the game as its deadline left it, but a failing alarm must bar no remedy.
            if "fault" not in game.troubles:
                await self._ring_due(game, arrived)
            clock = await self._clock_of(game)
            return await self._decide(game, lambda draft: command(draft, *args, **kwargs), clock)

    async def run_quietly(
        self, game: Hosted, command: Callable[Concatenate[Draft, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """For what the bot itself notices, where a refusal has nobody to go to."""
        try:
            await self.run(game, command, *args, **kwargs)
        except Declined:
            return

    async def run_on_history(
        self, game: Hosted, command: Callable[[Draft, int, Sequence[Event]], None], serial: int
    ) -> None:
        """For a command that needs all that is stored, with no move slipping in between."""
        async with game.lock:
            history = await self.history(game.id)
            await self._decide(
                game, lambda draft: command(draft, serial, history), await self._clock_of(game)
            )

    def rehearse(
        self, game: Hosted, command: Callable[Concatenate[Draft, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Raises `Declined` if the command would be refused now, before anything is asked of Discord."""
        decision = decide(game.evening, lambda draft: command(draft, *args, **kwargs), self._random)
        if isinstance(decision, Refusal):
            raise Declined(decision)

    async def move(self, game: Hosted, channel_id: int, voice_id: int | None) -> None:
        async with game.lock:
            try:
                await self._database.games.move(game.id, channel_id, voice_id)
            except ChannelTaken:
                raise Declined("channel_taken") from None
            if channel_id != game.channel_id:
                game.board_id = None
            game.channel_id, game.voice_id = channel_id, voice_id

    async def history(self, game_id: int) -> list[Event]:
        return [codec.decode(text) for text in await self._database.games.events(game_id)]

    async def set_clock(self, game: Hosted, change: Callable[[Clock], Clock]) -> None:
        async with game.lock:
            clock = change(game.clock)
            if clock.alarms != game.clock.alarms and not game.evening.over:
                await self._store(game, Decision(game.evening, []), clock)

    def report_trouble(self, game: Hosted, kind: str, *, stop: bool = False) -> None:
        """Tells the moderator once."""
        if kind not in game.troubles and not game.evening.over:
            game.troubles.add(kind)
            Worker(self._tasks, partial(self.run_quietly, game, timing.report_trouble, kind, stop)).wake()

    def tell(self, game: Hosted, letters: Sequence[Letter] = (), events: Sequence[Event] = ()) -> None:
        """What is on disk stands, and other games go on, whatever befalls the telling."""
        try:
            self.teller.changed(game, letters, events)
        except Exception:
            log.exception("Game %d could not be shown", game.id)
            self.report_trouble(game, "fault", stop=True)

    def arm(self, game: Hosted) -> None:
        """Sets the game's timer for its next alarm."""
        alarms = self._alarms(game)
        if game.id not in self._timers:
            self._timers[game.id] = Worker(self._tasks, partial(self._on_timer, game))
        timer = self._timers.pop(game.id) if game.evening.over else self._timers[game.id]
        if alarms:
            # The margin keeps a clock that runs a hair behind the loop's from waking us twice.
            timer.wake_in(min(alarms.values()) - now() + 0.001)
        elif game.evening.over:
            timer.retire()
        else:
            timer.cancel_alarm()

    async def _clock_of(self, game: Hosted) -> Clock:
        """A press can arrive before an outage is quite over, and must not cost the time that was lost."""
        if self.outages.is_up(game):
            return game.clock
        return clocks.after_outage(game.clock, game.evening, await self.outages.down_since(game), now())

    def _alarms(self, game: Hosted) -> dict[str, float]:
        if not self.outages.is_up(game):
            return {}
        return (game.clock if game.floor_wait_began is None else game.clock.without(clocks.STEP)).alarms

    async def _on_timer(self, game: Hosted) -> None:
        async with game.lock:
            try:
                await self._ring_due(game, now())
            except StorageError:
                raise
            except Exception:
                self.report_trouble(game, "fault", stop=True)
                raise
        self.arm(game)

    async def _ring_due(self, game: Hosted, moment: float) -> None:
        while due := [(at, name) for name, at in self._alarms(game).items() if at <= moment]:
            name = min(due)[1]
            await self._decide(game, _ALARMS.get(name) or _grace_over(name), game.clock.without(name))

    async def _decide(self, game: Hosted, command: Callable[[Draft], None], clock: Clock) -> list[Event]:
        decision = decide(game.evening, command, self._random)
        if isinstance(decision, Refusal):
            REFUSALS.inc()
            raise Declined(decision)
        if decision.events or clock is not game.clock:
            await self._commit(game, decision, clock)
            MOVES.inc()
        return decision.events

    async def _commit(self, game: Hosted, decision: Decision, clock: Clock) -> None:
        settings = self._servers[game.guild_id]
        await self._store(
            game, decision, clocks.advance(clock, decision.evening, decision.events, settings, now())
        )

    async def _store(self, game: Hosted, decision: Decision, clock: Clock) -> None:
        evening, events = decision
        letters = self.teller.compose(game, decision, clock)
        reseated = any(isinstance(event, Joined | Left | Substituted) for event in events)
        commit = Commit(
            game.id,
            game.version,
            [codec.encode(event) for event in events if not isinstance(event, Relayed)],
            letters,
            CLOCK_JSON.dump_json(clock).decode(),
            {player.user for player in evening.people} if reseated else None,
            evening.outcome if evening.over else None,
            now(),
        )
        try:
            with COMMIT_SECONDS.time():
                await self._database.games.commit(commit)
        except AlreadySeated:
            raise Declined("seated_elsewhere") from None
        except Conflict:
            await self._reload(game)
            raise StorageError("the game on disk was ahead of the one in memory") from None
        if game.evening.paused and not evening.paused:
            game.troubles.clear()
        elif evening.step_serial != game.evening.step_serial:
            game.troubles.discard("fault")
        game.evening, game.clock = evening, clock
        game.version += 1
        game.letter_count += len(letters)
        self._file(game)
        self.tell(game, letters, events)
        self.arm(game)

    async def _reload(self, game: Hosted) -> None:
        """After a commit that was written although its answer was lost."""
        row, events, letters = await self._database.games.load(game.id)
        game.evening, game.clock = rebuild(map(codec.decode, events)), CLOCK_JSON.validate_json(row.clock)
        unseen = [letter for letter in letters if letter.number > game.letter_count]
        game.version, game.letter_count = row.version, row.letter_count
        self._file(game)
        self.tell(game, unseen)
        self.arm(game)


_ALARMS: dict[str, Callable[[Draft], None]] = {
    clocks.STEP: timing.time_out,
    clocks.REMINDER: timing.remind,
    clocks.DESERTED: lambda draft: lobby.abort(draft, "deserted"),
    clocks.FORGOTTEN: lambda draft: lobby.abort(draft, "expired"),
}


def _grace_over(alarm: str) -> Callable[[Draft], None]:
    return lambda draft: seating.note_presence(draft, int(alarm.partition(":")[2]), "gone")
