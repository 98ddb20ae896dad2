"""The message that is a game's board: editing it, posting it anew, and deleting those that it replaces."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.delivery import history
from bot.delivery.follow_ups import TOKEN_SECONDS
from bot.delivery.sender import nonce
from bot.games.hosted import HostedGame
from bot.runtime import now
from bot.runtime.tasks import Tasks, Worker
from bot.storage.games import GameRepository
from bot.ui.message_spec import MessageSpec

EDITABLE_SECONDS = 55 * 60  # Discord caps the edits of messages that are over an hour old
PATIENCE = 10  # seconds, twice the longest wait for a channel's rate limit
TRIES_AFTER_THE_END = 3
_UNKNOWN_MESSAGE = 10008
_TOO_MANY_OLD_EDITS = 30046
log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Posted:
    channel_id: int
    id: int
    at: float
    press: discord.Interaction | None = None  # what goes through its token counts against no rate limit
    pressed_at: float = 0
    spoilt: bool = False  # an edit that hung may yet land on it, over a newer one

    @classmethod
    def found(cls, channel_id: int, message_id: int) -> "_Posted":
        return cls(channel_id, message_id, discord.utils.snowflake_time(message_id).timestamp())

    @property
    def token(self) -> discord.Interaction | None:
        return self.press if now() - self.pressed_at < TOKEN_SECONDS else None


class BoardMessage:
    """Its caller makes one change at a time.

    The id on disk moves on only when all older boards are deleted. So after a crash every board that
    is left is the stored one or comes after it.
    """

    def __init__(
        self,
        hosted: HostedGame,
        client: discord.Client,
        store: GameRepository,
        tasks: Tasks,
        on_idle: Callable[[], None],
    ) -> None:
        self._hosted = hosted
        self._client = client
        self._store = store
        self._latest = _Posted.found(hosted.channel_id, hosted.board_id) if hosted.board_id else None
        self._replaced: list[_Posted] = []
        self._sweeper = Worker(tasks, self._sweep, on_idle)
        self._retiring = False
        self.shown: MessageSpec | None = None  # None when it is not known
        self.doubtful = False  # a board may have been posted and never noted
        self.gone = False  # the game is over, and its boards are deleted or given up

    @property
    def _present(self) -> _Posted | None:
        """None too when the game has moved to another channel."""
        return self._latest if self._latest and self._latest.channel_id == self._hosted.channel_id else None

    @property
    def id(self) -> int:
        return self._present.id if self._present else 0

    @property
    def posted_at(self) -> float:
        return self._present.at if self._present else 0

    @property
    def edits_are_free(self) -> bool:
        return bool(self._present and self._present.token)

    async def answer(
        self, press: discord.Interaction, spec: MessageSpec, update: Callable[[MessageSpec], Awaitable[None]]
    ) -> None:
        """Shows the spec by the answer to a press on this board, and keeps the press's token."""
        board = self._present
        assert board
        if await self._change(board, spec, update(spec)):
            board.press, board.pressed_at = press, now()

    async def edit(self, spec: MessageSpec) -> bool:
        """False if this board can no longer be edited, and a new one is needed."""
        board = self._present
        if board is None or board.spoilt or now() - board.at > EDITABLE_SECONDS:
            return False
        try:
            return await self._change(board, spec, self._edit(board, spec))
        except discord.HTTPException as error:
            if isinstance(error, discord.NotFound) or error.code == _TOO_MANY_OLD_EDITS:
                return False
            raise

    async def _change(self, board: _Posted, spec: MessageSpec, request: Awaitable[None]) -> bool:
        self.shown = None
        try:
            async with asyncio.timeout(PATIENCE):
                await request
        except TimeoutError:
            board.spoilt = True
            return False
        self.shown = spec
        return True

    async def _edit(self, board: _Posted, spec: MessageSpec) -> None:
        if press := board.token:
            try:
                await press.edit_original_response(**spec.arguments())
            except discord.HTTPException:
                board.press = None
            else:
                return
        await self._handle(board).edit(**spec.arguments())

    async def post(self, spec: MessageSpec, *, notify: bool) -> None:
        """A new board at the bottom of the channel. It is silent, unless it notifies those whom it calls."""
        hosted, channel_id = self._hosted, self._hosted.channel_id
        self.doubtful = True
        posted = await self._client.get_partial_messageable(channel_id).send(
            **(spec if notify else replace(spec, pings=())).arguments(),
            silent=not (notify and spec.pings),
            nonce=nonce(self._client, hosted, f"board {channel_id} {self._latest and self._latest.id}"),
        )
        self._adopt(_Posted(channel_id, posted.id, now()))
        # For a nonce that it has seen, Discord gives back the earlier message.
        self.shown, self.doubtful = spec if history.matches(spec, posted) else None, False

    async def recover(self) -> int:
        """Takes up any board that was posted and never noted. Gives the id of the channel's last message."""
        hosted, last = self._hosted, self.id
        channel_id = hosted.channel_id
        async for message in history.after(self._client, channel_id, hosted.created_at, self.id):
            last = message.id
            if history.is_board(self._client, message, hosted.id):
                self._adopt(_Posted.found(channel_id, message.id))
                self.shown = None
        self.doubtful = False
        return last

    def retire(self) -> None:
        self._retiring = True
        self._sweeper.wake()

    def _adopt(self, board: _Posted) -> None:
        self._replaced += filter(None, [self._latest])
        self._latest, self._hosted.board_id = board, board.id
        self._sweeper.wake()

    async def _sweep(self) -> None:
        retiring = self._retiring
        if retiring and self._sweeper.failures >= TRIES_AFTER_THE_END:
            log.warning("The board of game %d could not be deleted, and stays", self._hosted.id)
            self.gone = True
            return
        if retiring:
            if self.doubtful and self._may_see(self._hosted.channel_id):
                await self.recover()
            self._replaced += filter(None, [self._latest])
            self._latest = None
        while self._replaced:
            async with asyncio.timeout(PATIENCE):
                await self._delete(self._replaced[0])
            del self._replaced[0]
        if retiring:
            self.gone = True
        elif self.id:
            await self._store.set_board(self._hosted.id, self.id)

    async def _delete(self, board: _Posted) -> None:
        if not self._may_see(board.channel_id):
            return
        if press := board.token:
            board.press = None
            with suppress(discord.HTTPException):
                await press.delete_original_response()
                return
        try:
            await self._handle(board).delete()
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            if error.code != _UNKNOWN_MESSAGE:
                log.warning(
                    "Discord will not delete a board of game %d: code %d", self._hosted.id, error.code
                )

    def _may_see(self, channel_id: int) -> bool:
        guild = self._client.get_guild(self._hosted.guild_id)
        channel = guild and guild.get_channel(channel_id)
        return bool(channel and channel.permissions_for(channel.guild.me).view_channel)

    def _handle(self, board: _Posted) -> discord.PartialMessage:
        return self._client.get_partial_messageable(board.channel_id).get_partial_message(board.id)
