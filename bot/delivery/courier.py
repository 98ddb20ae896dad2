"""Sends a game's letters, each exactly once, and in order for each reader."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import blake2s
from typing import TYPE_CHECKING

import discord

from bot import lean
from bot.debrief.closing import debrief_files
from bot.delivery import history
from bot.delivery.access import ChannelLost, expect_channel
from bot.games.hosted import Hosted
from bot.moderators import is_moderator
from bot.ops.metrics import DELIVERY_FAILURES, LETTERS_SENT
from bot.storage import UNDELIVERABLE, Letter
from bot.tasks import Worker
from bot.ui.narration import MODERATOR_SEAT
from bot.ui.screen import Screen, read_screen
from bot.ui.text import TIMESTAMP, countdown

if TYPE_CHECKING:
    from bot.client import Nocturne

OPENING_DMS_TOO_FAST = 40003
TRIES_AFTER_THE_END = 8
log = logging.getLogger(__name__)


class Lane:
    """The letters for one reader. A slow or failing reader holds up no other."""

    __slots__ = ("_bot", "_game", "_user", "doubtful", "letters", "worker")

    def __init__(self, bot: "Nocturne", game: Hosted, user: int | None, on_idle: Callable[[], None]) -> None:
        self._bot = bot
        self._game = game
        self._user = user
        self.letters: deque[Letter] = deque()
        self.doubtful = False  # the first letter may have gone out already
        self.worker = Worker(bot.tasks, self._deliver)
        self.worker.on_idle = on_idle

    async def _deliver(self) -> None:
        while self.letters:
            letter = self.letters[0]
            screen = read_screen(letter.payload)
            if (
                self._user is None
                and screen.step == self._game.evening.step_serial
                and self._game.floor_wait_began
            ):
                return  # a speaker is called only once they can be heard
            message_id = await self._attempt(letter, screen)
            self.doubtful = True
            await self._mark(letter, message_id)
            self.doubtful = False
            self.letters.popleft()

    async def _mark(self, letter: Letter, message_id: int) -> None:
        bot = self._bot
        dms = None if self._user is None else bot.delivery.dm_channels.get(self._user)
        linger = bot.runtime.linger_seconds if bot.games.crowded else 0
        await bot.database.letters.mark(self._game.id, letter.number, message_id, dms, linger)

    async def _attempt(self, letter: Letter, screen: Screen) -> int:
        try:
            return await self._send(letter, screen)
        except Exception as error:
            DELIVERY_FAILURES.inc()
            self.doubtful = True
            if self._is_hopeless(error):
                return UNDELIVERABLE
            raise

    def _is_hopeless(self, error: Exception) -> bool:
        refused = isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        if self._user is None and isinstance(error, ChannelLost | discord.Forbidden | discord.NotFound):
            trouble = error.trouble if isinstance(error, ChannelLost) else "permission"
            if trouble != "server":  # an outage of the server mends itself
                self._bot.games.report_trouble(self._game, trouble, stop=True)
            return self._game.evening.over and (
                trouble == "channel" or self.worker.failures >= TRIES_AFTER_THE_END
            )
        if refused and isinstance(error, discord.HTTPException) and error.code != OPENING_DMS_TOO_FAST:
            # Closed DMs are not logged: whoever is written to at night has a role.
            if self._user is None:
                log.error(
                    "Discord refused an announcement of game %d with code %d", self._game.id, error.code
                )
            return True
        return False

    async def _send(self, letter: Letter, screen: Screen) -> int:
        bot, game = self._bot, self._game
        if self._user is None:
            expect_channel(bot, game)
        elif letter.seat == MODERATOR_SEAT and not await self._still_moderates(self._user):
            return UNDELIVERABLE
        channel_id = game.channel_id if self._user is None else await bot.delivery.dm_channel(self._user)
        if self.doubtful:
            last = await bot.database.letters.last_message_id(game.id, self._user)
            for message in await history.own_messages(bot, channel_id, letter.created_at, last):
                used = self._user is not None and history.is_used_menu(screen, message, game.id)
                if used or history.matches(screen, message):
                    return message.id
        if screen.step == game.evening.step_serial and game.clock.deadline:
            screen = replace(screen, text=TIMESTAMP.sub(countdown(game.clock.deadline), screen.text))
        files = await debrief_files(bot, game) if screen.with_debrief_files else []
        sent = await lean.send(
            bot, channel_id, **screen.arguments(), files=files, nonce=nonce(bot, game, letter.number)
        )
        LETTERS_SENT.inc()
        return sent

    async def _still_moderates(self, user: int) -> bool:
        guild = self._bot.get_guild(self._game.guild_id)
        if guild is None or guild.unavailable:
            if self._game.evening.over:
                return False
            raise ChannelLost("server")
        return await is_moderator(guild, self._bot.servers[guild.id], user)


def nonce(client: discord.Client, game: Hosted, purpose: object) -> str:
    """Keyed, since all who read a message get its nonce, and letters' numbers tell how many were private."""
    key = blake2s((client.http.token or "").encode()).digest()
    text = f"{game.guild_id} {game.id} {game.created_at:.3f} {purpose}"
    return blake2s(text.encode(), key=key, digest_size=12).hexdigest()


class Courier:
    __slots__ = ("_bot", "_game", "_lanes", "_on_idle")

    def __init__(self, bot: "Nocturne", game: Hosted, on_idle: Callable[[], None]) -> None:
        self._bot = bot
        self._game = game
        self._on_idle: Callable[[], None] | None = on_idle
        self._lanes: dict[int | None, Lane] = {}

    @property
    def done(self) -> bool:
        return not self._lanes

    def queue(self, letters: Sequence[Letter], *, doubtful: bool = False) -> None:
        for letter in letters:
            if letter.user_id not in self._lanes:
                self._lanes[letter.user_id] = Lane(self._bot, self._game, letter.user_id, self._tidy)
            lane = self._lanes[letter.user_id]
            lane.letters.append(letter)
            lane.doubtful |= doubtful

    def wake(self) -> None:
        for lane in self._lanes.values():
            lane.worker.wake()

    def retry_now(self) -> None:
        for lane in self._lanes.values():
            lane.worker.wake_now()

    def retire(self) -> None:
        """Lets go of its owner, as a `Worker` does."""
        self._on_idle = None

    def _tidy(self) -> None:
        for user, lane in list(self._lanes.items()):
            if not lane.letters and not lane.worker.busy:
                self._lanes.pop(user).worker.retire()
        if self._on_idle:
            self._on_idle()
