"""Keeps a game's one board posted, pinned and up to date."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import discord

from bot import lean, odds
from bot.delivery import history
from bot.delivery.access import ChannelLost, expect_channel
from bot.delivery.courier import nonce
from bot.games.hosted import Hosted
from bot.runtime import now
from bot.tasks import Worker
from bot.ui.actions import action
from bot.ui.board import board
from bot.ui.screen import Screen
from engine.flow import casting
from engine.flow.state import QUEUE_STEPS, VOTING_STEPS, Evening
from engine.state import Cast

if TYPE_CHECKING:
    from bot.client import Nocturne

# Edits count against the bot's rate limit. While people speak and vote in turn, the channel's latest message
# has the turn, its buttons and the tally, so a bot with many games does not follow every quick turn.
QUIET_SECONDS = 2
QUIET_SECONDS_AMONG_TURNS = 30
_TURNS = QUEUE_STEPS | VOTING_STEPS | {"dawn", "last_word"}


def _stage(evening: Evening, *, sparing: bool) -> object:
    """When this changes, the board is edited at once."""
    game = evening.game
    if game is None or not sparing:
        return evening.step_serial, evening.paused
    voting_began = evening.step.kind not in ("dawn", "introduction", "speech")
    return game.number, voting_began, len(game.living), evening.paused


class BoardKeeper:
    __slots__ = (
        "_bot",
        "_edited_at",
        "_game",
        "_lost",
        "_odds",
        "_odds_for",
        "_shown",
        "_stage",
        "done",
        "doubtful",
        "worker",
    )

    def __init__(self, bot: "Nocturne", game: Hosted, on_idle: Callable[[], None]) -> None:
        self._bot = bot
        self._game = game
        self._shown: Screen | None = None
        self._stage: object = None
        self._edited_at = 0.0
        self._lost: int | None = None  # the board before this one
        self._odds_for: Cast | None = None
        self._odds: dict[str, float] = {}
        self.doubtful = False  # a board may have been posted and never noted
        self.done = False
        self.worker = Worker(bot.tasks, self._update)
        self.worker.on_idle = on_idle

    def draw(self) -> Screen:
        return board(self._bot.delivery.scene(self._game), self._odds)

    def redraw(self) -> None:
        """After the board was deleted or its channel changed."""
        self._shown = self._stage = None
        self.worker.wake_now()

    def game_changed(self) -> None:
        due_anyway = self._sparing and self.worker.alarm_set
        if not due_anyway or _stage(self._game.evening, sparing=True) != self._stage:
            self.worker.wake()

    @property
    def _sparing(self) -> bool:
        return self._game.evening.step.kind in _TURNS and self._bot.games.crowded

    async def _update(self) -> None:
        evening, sparing = self._game.evening, self._sparing
        stage = _stage(evening, sparing=sparing)
        quiet = QUIET_SECONDS_AMONG_TURNS if sparing else QUIET_SECONDS
        wait = self._edited_at + quiet - now()
        self._ask_for_odds()
        if self._game.floor_wait_began:
            return
        if stage == self._stage and wait > 0.01:
            self.worker.wake_in(wait)
            return
        screen = self.draw()
        if screen != self._shown:
            try:
                expect_channel(self._bot, self._game)
                await self._show(screen, over=evening.over)
            except (ChannelLost, discord.Forbidden):
                if not evening.over:
                    raise
            self._shown, self._edited_at = screen, now()
        self._stage, self.done = stage, evening.over

    async def _show(self, screen: Screen, *, over: bool) -> None:
        game = self._game
        channel = self._bot.get_partial_messageable(game.channel_id)
        if game.board_id is None and self.doubtful:
            await self._find()
        if game.board_id is not None:
            message = channel.get_partial_message(game.board_id)
            try:
                await lean.edit(self._bot, game.channel_id, message.id, **screen.arguments())
            except discord.NotFound:
                pass
            else:
                if over:
                    with suppress(discord.Forbidden, discord.NotFound):
                        await message.unpin()
                return
        if not over:
            self._lost, game.board_id, self.doubtful = game.board_id or self._lost, None, True
            await self._bot.database.games.set_board(game.id, None)
            posted = await channel.send(
                **screen.arguments(), nonce=nonce(self._bot, game, f"board {game.channel_id} {self._lost}")
            )
            await self._keep(posted)

    async def _find(self) -> None:
        game = self._game
        for message in await history.own_messages(self._bot, game.channel_id, game.created_at):
            if message.embeds and action("panel", game.id) in history.actions_of(message):
                await self._keep(message)

    async def _keep(self, message: discord.Message) -> None:
        if not message.pinned:
            # A board that cannot be pinned, in a voice channel's chat or among too many pins, still works.
            with suppress(discord.HTTPException):
                await message.pin()
        await self._bot.database.games.set_board(self._game.id, message.id)
        self._game.board_id, self.doubtful = message.id, False

    def _ask_for_odds(self) -> None:
        evening = self._game.evening
        wanted = self._bot.runtime.odds and evening.step.kind == "lobby"
        if not wanted or (evening.cast is None and casting.obstacle(evening)):
            self._odds_for, self._odds = None, {}
        elif (cast := casting.planned_cast(evening)) != self._odds_for:
            self._odds_for, self._odds = cast, {}
            self._bot.tasks.start(self._work_out_odds(cast))

    async def _work_out_odds(self, cast: Cast) -> None:
        terms = self._game.evening.terms
        shares = await odds.odds(terms.ruleset, cast, terms.mafia_wins)
        if cast == self._odds_for:
            self._odds = shares
            self.worker.wake()
