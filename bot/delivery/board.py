"""Keeps a game's one board up to date, and at the bottom of its channel."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, replace

import discord

from bot.delivery.access import ChannelLost, expect_channel
from bot.delivery.board_message import BoardMessage
from bot.delivery.outbox import Outbox
from bot.delivery.rendering import Rendering
from bot.discord import errors
from bot.games.hosted import UNMUTES, WRITE_BARS, HostedGame
from bot.games.odds import OddsEstimator
from bot.games.service import GameService
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage import StorageError
from bot.storage.ping_wishes import PingWishes
from bot.ui.board import board
from bot.ui.message_spec import MessageSpec
from engine.flow import casting
from engine.flow.state import SPEAKING_STEPS
from engine.state import Cast

SHORT_HOLD_SECONDS = 1  # a shorter wait for an unmute is not worth an edit of its own
CALL_SECONDS = 6  # nor is the narrator's call of a speaker, after which the countdown changes
QUIET_SECONDS = 2  # between edits within one step that count against the bot's rate limit
# Discord takes 5 messages in 5 s from us, and the record must not wait behind calls to a quick table.
MOST_POSTS, POSTS_SECONDS = 3, 5
# A board that people have typed under returns a moment later, but only once it has stood for this long.
AFTER_TYPING_SECONDS = 3
VOICE_REST, WRITTEN_REST, DAILY_REST = 15, 45, 300
_AN_INSTANT = 0.01


class BoardKeeper:
    def __init__(
        self,
        hosted: HostedGame,
        client: discord.Client,
        games: GameService,
        message: BoardMessage,
        outbox: Outbox,
        wishes: PingWishes,
        rendering: Rendering,
        tasks: Tasks,
        estimator: OddsEstimator | None,
    ) -> None:
        self._hosted = hosted
        self._client = client
        self._games = games
        self._outbox = outbox
        self._wishes = wishes
        self._pinged: frozenset[int] | None = None  # read once the narrator is heard
        self._rendering = rendering
        self._tasks = tasks
        self._estimator = estimator
        self._changing = asyncio.Lock()  # a board is drawn and sent under it, so none overwrites a newer one
        self._stage: object = None
        self._drawn: tuple[object, MessageSpec] | None = None
        self._edited_at = 0.0
        self._posts: deque[float] = deque(maxlen=MOST_POSTS)
        self._posted_in = 0  # the serial of the step in which the board was last at the bottom
        self._called_in = 0  # and of the one whose players were last pinged
        self._last_seen = 0  # the id of the channel's latest message
        self._covered_at = 0.0
        self._odds_for: Cast | None = None
        self._odds: dict[str, float] = {}
        self.message = message
        self.worker = Worker(tasks, self._update)

    def draw(self) -> MessageSpec:
        render = self._rendering.context(self._hosted)
        if self._pinged:
            render = replace(render, ping_wishes=self._pinged)
        # Most wake-ups change nothing, and drawing is a tenth of a press's work.
        hosted, notes = self._hosted, self._outbox.notes
        shown = [getattr(render, it.name) for it in fields(render) if it.name != "say"]
        sources = shown, notes, self._odds, frozenset(hosted.holds), hosted.held_since, hosted.channels
        if self._drawn is None or self._drawn[0] != sources:
            self._drawn = sources, board(render, self._odds, notes)
        return self._drawn[1]

    async def read_ping_wishes(self) -> None:
        self._pinged = await self._wishes.on_guild(self._hosted.guild_id)

    def redraw(self) -> None:
        """After the board was deleted or its channel changed."""
        self.message.shown = self._stage = None
        self.worker.wake_now()

    def resume(self) -> None:
        """For a game read from disk: boards and other messages may have followed the stored board."""
        self.message.doubtful = True

    def message_posted(self, message_id: int) -> None:
        """Notes a message that anyone has posted in the game's channel, which may cover the board."""
        if self._last_seen <= self.message.id < message_id:
            self._covered_at = now()
            self.worker.wake()
        self._last_seen = max(self._last_seen, message_id)

    async def answer(
        self, press: discord.Interaction, update: Callable[[MessageSpec], Awaitable[None]]
    ) -> bool:
        """Brings the board up to date by the answer to a press. False if that was not on the live board."""
        if not self._is_live(press):
            return False
        async with self._changing:
            if not self._is_live(press):
                return False
            try:
                await self.message.answer(press, self.draw(), update)
            finally:
                self.worker.wake()
        return True

    def _is_live(self, press: discord.Interaction) -> bool:
        return (
            press.message is not None
            and press.message.id == self.message.id
            and not self._hosted.evening.over
        )

    async def _update(self) -> None:
        self._ask_for_odds()
        if self._pinged is None and self._rendering.context(self._hosted).narrated:
            with suppress(StorageError):  # the board matters more
                await self.read_ping_wishes()
        async with self._changing:
            if self._hosted.evening.over:
                self.message.retire()
            # The board tells of nothing before the record does, nor of a death while the dead can write.
            elif not (self._outbox.recording or WRITE_BARS in self._hosted.holds):
                with self._reporting_trouble():
                    expect_channel(self._client, self._hosted)
                    if self.message.doubtful:
                        await self._recover()
                    await self._show()

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        """Nobody can play without the board, and the record's next message may be minutes away."""
        try:
            yield
        except ChannelLost as lost:
            if lost.trouble != "server":  # an outage of the guild mends itself
                self._games.report_trouble(self._hosted, lost.trouble, stop=True)
            raise
        except discord.HTTPException as error:
            if error.code in errors.FILTERED:
                self._games.report_trouble(self._hosted, "refused")
            elif isinstance(error, discord.Forbidden):
                self._games.report_trouble(self._hosted, "permission", stop=True)
            raise

    async def _recover(self) -> None:
        """Discord names a channel's last message on connecting, which spares most games a request."""
        channel = self._client.get_channel(self._hosted.channel_id)
        untouched = self.message.id and getattr(channel, "last_message_id", None) == self.message.id
        if untouched and not self._posts:
            self.message.doubtful = False
        else:
            self._last_seen = max(self._last_seen, await self.message.recover())

    async def _show(self) -> None:
        evening, spec = self._hosted.evening, self.draw()
        # When one of these changes, the board is edited at once.
        stage = evening.step_serial, evening.paused, not self._hosted.held_since, self._outbox.notes
        if evening.paused:
            self._called_in = 0  # the turn is called again when the game goes on
        post_at, edit_at = self._time_to_post(spec), None
        if spec != self.message.shown:
            edit_at = self._time_to_edit(stage)
        if _has_come(post_at):
            self._stage = stage
            await self._post(spec)
        elif _has_come(edit_at):
            self._edited_at, self._stage = now(), stage
            if await self.message.edit(spec):
                self.worker.wake()
            else:
                await self._post(spec)
        elif times := [it for it in (post_at, edit_at) if it is not None]:
            self.worker.wake_in(min(times) - now())
        if self._last_seen <= self.message.id:
            self._posted_in = evening.step_serial

    def _time_to_edit(self, stage: object) -> float:
        if self.message.edits_are_free:
            return 0
        quiet = self._edited_at + QUIET_SECONDS if stage == self._stage else 0
        hosted = self._hosted
        if not hosted.held_since:
            return quiet
        if hosted.holds != {UNMUTES} and hosted.evening.step.kind in SPEAKING_STEPS:
            return max(quiet, hosted.held_since + CALL_SECONDS)
        return max(quiet, 0 if hosted.can_be_heard else hosted.held_since + SHORT_HOLD_SECONDS)

    def _time_to_post(self, spec: MessageSpec) -> float | None:
        """An edit notifies nobody, so a call to a player takes a new board too."""
        hosted, message = self._hosted, self.message
        if not message.id or self._outbox.last_recorded > message.id:
            return 0
        serial, covered = hosted.evening.step_serial, self._last_seen > message.id
        # A speaker is called only once they can be heard.
        calls = spec.pings and serial != self._called_in and hosted.can_be_heard
        if calls or (covered and serial != self._posted_in):
            return self._posts[0] + POSTS_SECONDS if len(self._posts) == MOST_POSTS else 0
        if not covered:
            return None
        terms = hosted.evening.terms
        rest = DAILY_REST if terms.pace == "daily" else VOICE_REST if terms.voice else WRITTEN_REST
        return max(message.posted_at + rest, self._covered_at + AFTER_TYPING_SECONDS)

    async def _post(self, spec: MessageSpec) -> None:
        serial = self._hosted.evening.step_serial
        called = serial == self._called_in
        self._posts.append(now())
        await self.message.post(spec, notify=not called)
        self._edited_at = now()
        if spec.pings:
            self._called_in = serial
        self.worker.wake()

    def _ask_for_odds(self) -> None:
        evening = self._hosted.evening
        wanted = self._estimator and evening.step.kind == "lobby"
        if not wanted or (evening.cast is None and casting.obstacle(evening)):
            self._odds_for, self._odds = None, {}
        elif (cast := casting.planned_cast(evening)) != self._odds_for:
            self._odds_for, self._odds = cast, {}
            self._tasks.start(self._work_out_odds(cast))

    async def _work_out_odds(self, cast: Cast) -> None:
        terms = self._hosted.evening.terms
        assert self._estimator
        shares = await self._estimator.odds(terms.ruleset, cast, terms.mafia_wins, terms.house)
        if cast == self._odds_for:
            self._odds = shares
            self.worker.wake()


def _has_come(moment: float | None) -> bool:
    return moment is not None and moment <= now() + _AN_INSTANT
