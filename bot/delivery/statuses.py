"""A voice channel's status shows its game's phase, and is left as it was found."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot.audio.jukebox import Jukebox, Wish
from bot.delivery.undo_log import REASON, GuildEdit, UndoLog
from bot.discord import patches
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.storage import Change
from bot.themes.theme import DEFAULT_MUSIC
from locales import LANGUAGES, translator

JOINING_SECONDS = 10
_POLL_SECONDS = 0.2
log = logging.getLogger(__name__)


def _status_of(hosted: HostedGame) -> str:
    say, game = translator(hosted.language), hosted.evening.game
    assert game
    phase = say("time-paused") if hosted.evening.paused else say(f"phase-{game.phase}", number=game.number)
    return f"{say('status-game')} · {phase}"


def _is_ours(status: str | None) -> bool:
    return (status or "").startswith(tuple(f"{translator(it)('status-game')} · " for it in LANGUAGES))


def _may_set(channel: discord.VoiceChannel) -> bool:
    """Only from inside the channel, unless the bot may manage it."""
    me = channel.guild.me
    allowed = channel.permissions_for(me)
    inside = me.voice is not None and me.voice.channel == channel
    return allowed.set_voice_channel_status and (inside or allowed.manage_channels)


class Statuses:
    def __init__(
        self, client: discord.Client, games: GameService, jukebox: Jukebox, undo_log: UndoLog
    ) -> None:
        self._client = client
        self._games = games
        self._jukebox = jukebox
        self._undo_log = undo_log
        self._sent: dict[int, str] = {}  # by channel

    def edits(self, guild: discord.Guild) -> Iterator[GuildEdit]:
        wanted = {it.voice_id: it for it in self._games.in_guild(guild.id) if it.voice_id and it.evening.game}
        for change in self._undo_log.of_kind("status"):
            if change.channel_id not in wanted:
                yield GuildEdit(("status", change.channel_id), partial(self._restore, guild, change))
        for channel_id, hosted in wanted.items():
            channel = guild.get_channel(channel_id)
            is_stale = self._sent.get(channel_id) != _status_of(hosted)
            if is_stale and isinstance(channel, discord.VoiceChannel) and _may_set(channel):
                yield GuildEdit(("status", channel_id), partial(self._show, channel, hosted))

    async def _show(self, channel: discord.VoiceChannel, hosted: HostedGame) -> None:
        if not self._undo_log.get((hosted.guild_id, 0, "status", channel.id)):
            found = await patches.voice_status(self._client, channel)
            before = None if _is_ours(found) else found
            await self._undo_log.record(
                Change(hosted.guild_id, 0, "status", channel.id, hosted.id, before, None)
            )
        if self._jukebox.holder(hosted.guild_id) == hosted.id:
            self._stay_in(channel)
        status = _status_of(hosted)
        await self._set(channel, status)
        self._sent[channel.id] = status

    async def _restore(self, guild: discord.Guild, change: Change) -> None:
        """A status that someone else has set meanwhile stays."""
        channel = guild.get_channel(change.channel_id)
        self._sent.pop(change.channel_id, None)
        try:
            if (
                isinstance(channel, discord.VoiceChannel)
                and channel.permissions_for(guild.me).set_voice_channel_status
                and _is_ours(await patches.voice_status(self._client, channel))
            ):
                await self._get_in(channel)
                await self._set(channel, change.before)
        finally:
            self._jukebox.release(guild.id, f"status {change.channel_id}")
        await self._undo_log.forget(change)

    def _stay_in(self, channel: discord.VoiceChannel) -> None:
        """The bot would otherwise leave with the game's end, and could not give the status back."""
        silence = Wish(channel.id, DEFAULT_MUSIC, DEFAULT_MUSIC, playing=False)
        self._jukebox.want(channel.guild.id, f"status {channel.id}", silence)

    async def _get_in(self, channel: discord.VoiceChannel) -> None:
        if not _may_set(channel):
            self._stay_in(channel)
            with suppress(TimeoutError):
                async with asyncio.timeout(JOINING_SECONDS):
                    while not _may_set(channel):  # noqa: ASYNC110
                        await asyncio.sleep(_POLL_SECONDS)

    async def _set(self, channel: discord.VoiceChannel, status: str | None) -> None:
        """A refusal is for good, and is no reason to trouble anyone."""
        try:
            if _may_set(channel):
                await channel.edit(status=status, reason=REASON)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.info("Discord refused a status on guild %d with code %d", channel.guild.id, error.code)
