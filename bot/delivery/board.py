"""Keeps a game's one board posted, pinned and up to date."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.delivery import history
from bot.delivery.access import ChannelLost, expect_channel
from bot.delivery.rendering import Rendering
from bot.delivery.sender import nonce
from bot.games.hosted import HostedGame
from bot.games.odds import OddsEstimator
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage.games import GameRepository
from bot.ui.actions import action
from bot.ui.board import board
from bot.ui.message_spec import MessageSpec
from engine.flow import casting
from engine.state import Cast

SHORT_HOLD_SECONDS = 1  # a shorter wait for an unmute is not worth an edit of its own
QUIET_SECONDS = 2  # between edits within one step, since each counts against the bot's rate limit


class BoardKeeper:
    def __init__(
        self,
        hosted: HostedGame,
        client: discord.Client,
        store: GameRepository,
        rendering: Rendering,
        tasks: Tasks,
        on_idle: Callable[[], None],
        estimator: OddsEstimator | None,
    ) -> None:
        self._client = client
        self._store = store
        self._rendering = rendering
        self._tasks = tasks
        self._estimator = estimator
        self._hosted = hosted
        self._shown: MessageSpec | None = None
        self._stage: object = None
        self._edited_at = 0.0
        self._lost: int | None = None  # the board before this one
        self._odds_for: Cast | None = None
        self._odds: dict[str, float] = {}
        self.doubtful = False  # a board may have been posted and never noted
        self.done = False
        self.worker = Worker(tasks, self._update, on_idle)

    def draw(self) -> MessageSpec:
        return board(self._rendering.context(self._hosted), self._odds)

    def redraw(self) -> None:
        """After the board was deleted or its channel changed."""
        self._shown = self._stage = None
        self.worker.wake_now()

    def game_changed(self) -> None:
        self.worker.wake()

    async def _update(self) -> None:
        evening = self._hosted.evening
        stage = evening.step_serial, evening.paused, not self._hosted.held_since  # a new one is shown at once
        wait = self._edited_at + QUIET_SECONDS - now()
        self._ask_for_odds()
        if (grace := (self._hosted.held_since or 0) + SHORT_HOLD_SECONDS - now()) > 0.01:
            self.worker.wake_in(grace)
            return
        if stage == self._stage and wait > 0.01:
            self.worker.wake_in(wait)
            return
        spec = self.draw()
        if spec != self._shown:
            try:
                expect_channel(self._client, self._hosted)
                await self._show(spec, over=evening.over)
            except (ChannelLost, discord.Forbidden):
                if not evening.over:
                    raise
            self._shown, self._edited_at = spec, now()
        self._stage, self.done = stage, evening.over

    async def _show(self, spec: MessageSpec, *, over: bool) -> None:
        hosted = self._hosted
        channel = self._client.get_partial_messageable(hosted.channel_id)
        if hosted.board_id is None and self.doubtful:
            await self._find()
        if hosted.board_id is not None:
            message = channel.get_partial_message(hosted.board_id)
            try:
                await message.edit(**spec.arguments())
            except discord.NotFound:
                pass
            else:
                if over:
                    with suppress(discord.Forbidden, discord.NotFound):
                        await message.unpin()
                return
        if not over:
            self._lost, hosted.board_id, self.doubtful = hosted.board_id or self._lost, None, True
            await self._store.set_board(hosted.id, None)
            posted = await channel.send(
                **spec.arguments(),
                nonce=nonce(self._client, hosted, f"board {hosted.channel_id} {self._lost}"),
            )
            await self._keep(posted)

    async def _find(self) -> None:
        hosted = self._hosted
        for message in await history.own_messages(self._client, hosted.channel_id, hosted.created_at):
            if message.embeds and action("panel", hosted.id) in history.actions_of(message):
                await self._keep(message)

    async def _keep(self, message: discord.Message) -> None:
        if not message.pinned:
            # A board that cannot be pinned, in a voice channel's chat or among too many pins, still works.
            with suppress(discord.HTTPException):
                await message.pin()
        await self._store.set_board(self._hosted.id, message.id)
        self._hosted.board_id, self.doubtful = message.id, False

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
        shares = await self._estimator.odds(terms.ruleset, cast, terms.mafia_wins)
        if cast == self._odds_for:
            self._odds = shares
            self.worker.wake()
