"""Sends one message of an outbox to Discord, and judges whether a failure is for good."""

import logging
from dataclasses import replace
from hashlib import blake2s

import discord

from bot.debrief.closing import debrief_files
from bot.delivery import history
from bot.delivery.access import ChannelLost, expect_channel
from bot.delivery.dms import DmChannels
from bot.discord import errors, patches
from bot.discord.moderators import is_moderator
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.runtime.metrics import DELIVERY_FAILURES, MESSAGES_SENT
from bot.runtime.pool import Pool
from bot.storage import UNDELIVERABLE, OutboxMessage
from bot.storage.outbox import OutboxRepository
from bot.ui.message_spec import MessageSpec
from bot.ui.messages import MODERATOR_SEAT
from bot.ui.text import TIMESTAMP, countdown

TRIES_AFTER_THE_END = 8
log = logging.getLogger(__name__)


def nonce(client: discord.Client, hosted: HostedGame, purpose: object) -> str:
    """Keyed, since all who read a message get its nonce, and messages' numbers tell how many were private."""
    key = blake2s(patches.token(client).encode()).digest()
    text = f"{hosted.guild_id} {hosted.id} {hosted.created_at:.3f} {purpose}"
    return blake2s(text.encode(), key=key, digest_size=12).hexdigest()


class Sender:
    def __init__(
        self,
        client: discord.Client,
        store: OutboxRepository,
        dms: DmChannels,
        games: GameService,
        guild_settings: GuildSettingsStore,
        pool: Pool,
        linger_seconds: float,
    ) -> None:
        self._client = client
        self._store = store
        self._dms = dms
        self._games = games
        self._guild_settings = guild_settings
        self._pool = pool
        self._linger_seconds = linger_seconds

    async def deliver(
        self, hosted: HostedGame, message: OutboxMessage, spec: MessageSpec, *, doubtful: bool, failures: int
    ) -> int:
        """Returns its id once it is noted as sent or given up. A `doubtful` one may be out already."""
        try:
            message_id = await self._send(hosted, message, spec, doubtful)
        except Exception as error:
            DELIVERY_FAILURES.inc()
            if not await self._is_hopeless(hosted, message.user_id, error, failures):
                raise
            message_id = UNDELIVERABLE
        if message.user_id is None:
            await self._store.mark_channel(hosted.id, message.number, message_id)
        else:
            dm_channel = self._dms.known.get(message.user_id)
            await self._store.mark(hosted.id, message.number, message_id, dm_channel, self._linger_seconds)
        return message_id

    async def _is_hopeless(
        self, hosted: HostedGame, user: int | None, error: Exception, failures: int
    ) -> bool:
        if user is not None:  # who can still read it through the board
            failure = isinstance(error, discord.HTTPException) and await self._dms.failed(user, error)
            return failure in ("closed", "quarantined", "refused")
        if isinstance(error, ChannelLost):
            trouble = error.trouble
        elif not (isinstance(error, discord.HTTPException) and errors.is_refusal(error)):
            return False
        elif isinstance(error, discord.Forbidden | discord.NotFound) and error.code not in errors.FILTERED:
            trouble = "permission"
        else:
            log.error("Discord refused an announcement of game %d with code %d", hosted.id, error.code)
            if error.code in errors.FILTERED:
                self._games.report_trouble(hosted, "refused")
            return True
        if trouble != "server":  # an outage of the guild mends itself
            self._games.report_trouble(hosted, trouble, stop=True)
        return hosted.evening.over and (trouble == "channel" or failures >= TRIES_AFTER_THE_END)

    async def _send(
        self, hosted: HostedGame, message: OutboxMessage, spec: MessageSpec, doubtful: bool
    ) -> int:
        client, user = self._client, message.user_id
        if user is None:
            expect_channel(client, hosted)
        elif message.seat == MODERATOR_SEAT and not await self._still_moderates(hosted, user):
            return UNDELIVERABLE
        channel_id = hosted.channel_id if user is None else await self._dms.open(user)
        if doubtful:
            last = await self._store.last_message_id(hosted.id, user)
            for posted in await history.own_messages(
                client, channel_id, message.created_at, last, follow_ups=user is not None
            ):
                used = user is not None and history.is_used_menu(spec, posted, hosted.id)
                if used or history.matches(spec, posted):
                    return posted.id
        if spec.step == hosted.evening.step_serial and hosted.clock.deadline:
            spec = replace(spec, text=TIMESTAMP.sub(countdown(hosted.clock.deadline), spec.text))
        if user is not None and (follow_up := await self._dms.follow_ups.send(channel_id, spec)):
            MESSAGES_SENT.inc()
            return follow_up.id
        files = []
        if spec.with_debrief_files or spec.with_picture:
            guild = client.get_guild(hosted.guild_id)
            files = await debrief_files(self._pool, guild, hosted, only_picture=spec.with_picture)
        channel = client.get_partial_messageable(channel_id)
        arguments = spec.arguments()
        arguments["nonce"] = nonce(client, hosted, message.number)
        try:
            sent = await channel.send(**arguments, files=files)
        except discord.HTTPException as error:
            if not files or error.code not in errors.UPLOAD_REFUSED:
                raise
            sent = await channel.send(**arguments)
        MESSAGES_SENT.inc()
        return sent.id

    async def _still_moderates(self, hosted: HostedGame, user: int) -> bool:
        guild = self._client.get_guild(hosted.guild_id)
        if guild is None or guild.unavailable:
            if hosted.evening.over:
                return False
            raise ChannelLost("server")
        return await is_moderator(guild, self._guild_settings[guild.id], user)
