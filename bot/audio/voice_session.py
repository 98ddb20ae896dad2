"""Brings one server's voice connection in line with a wish."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import get_args

import discord

from bot.audio.builtin import Cue
from bot.audio.library import MusicLibrary
from bot.audio.packet_source import PacketSource
from bot.audio.sender import Sender, Stream
from bot.audio.tracks import Block
from bot.runtime.tasks import stop

log = logging.getLogger(__name__)

REJOIN_DELAYS = (1.0, 2.0, 4.0, 8.0, 16.0)
_STEADY_SECONDS = 120.0
_CONNECT_SECONDS = 10.0
_LEAVE_SECONDS = 2.0
_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class Wish:
    """`volume` is 0, 1 or 2; `ends_at` is the Unix time of dawn, if it is known."""

    channel_id: int
    theme_id: str
    fallback_id: str
    playing: bool = False
    volume: int = 1
    ends_at: float | None = None


class VoiceSession:
    def __init__(
        self,
        client: discord.Client,
        library: MusicLibrary,
        sender: Sender,
        guild_id: int,
        rejoin_delays: Sequence[float],
    ) -> None:
        self._client = client
        self._library = library
        self._sender = sender
        self._guild_id = guild_id
        self._delays = (0.0, *rejoin_delays)
        self._source = PacketSource()
        self._cues: dict[Cue, Block] = {}
        self._wish: Wish | None = None
        self._playlist_stale = False
        self._stream: Stream | None = None
        self._speaking = False
        self._joins = 0
        self._fresh_start = asyncio.Event()
        self._joined_at: float | None = None
        self._changed = False
        self._worker: asyncio.Task[None] | None = None

    def want(self, wish: Wish | None) -> None:
        before, self._wish = self._wish, wish
        if wish is None:
            self._source.set(playing=False, volume=1, ends_at=None)
            self._fresh_start.set()
        else:
            nightfall = wish.playing and not (before and before.playing)
            if nightfall or not before or before.channel_id != wish.channel_id:
                self._joins = 0
                self._fresh_start.set()
            if not before or (before.theme_id, before.fallback_id) != (wish.theme_id, wish.fallback_id):
                self._source.load([])
                self._playlist_stale = True
            self._playlist_stale |= nightfall
            self._source.set(playing=wish.playing, volume=wish.volume, ends_at=wish.ends_at)
        self.wake()

    def skip(self) -> None:
        self._source.skip()
        self._playlist_stale = True
        self.wake()

    def cue(self, cue: Cue) -> None:
        voice = self._voice()
        if cue in self._cues and voice and voice.is_connected():
            self._source.cue(self._cues[cue])
        self.wake()

    def wake(self) -> None:
        self._changed = True
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work(), name=f"music-{self._guild_id}")

    async def close(self) -> None:
        self.want(None)
        if self._worker:
            await stop([self._worker])
        await self._leave()

    async def _work(self) -> None:
        while self._changed:
            self._changed = False
            try:
                await self._reconcile()
            except Exception:
                log.exception("The music failed on server %s", self._guild_id)

    async def _reconcile(self) -> None:
        wish = self._wish
        if wish is None:
            await self._leave()
            return
        voice = await self._settled_voice()
        if self._wish != wish:
            return
        if voice is None or voice.channel.id != wish.channel_id:
            await self._join(wish)
            return
        if self._playlist_stale:
            self._playlist_stale = False
            self._source.load(await self._library.playlist(self._guild_id, wish.theme_id, wish.fallback_id))
        if self._stream is None and voice.is_connected():
            await self._announce(voice)
        for cue in get_args(Cue):
            self._cues[cue] = await self._library.cue(cue)

    def _voice(self) -> discord.VoiceClient | None:
        for voice in self._client.voice_clients:
            if isinstance(voice, discord.VoiceClient) and voice.channel and voice.guild.id == self._guild_id:
                return voice
        return None

    async def _settled_voice(self) -> discord.VoiceClient | None:
        """discord.py follows a change of voice server by itself: give it the time."""
        deadline = time.monotonic() + _CONNECT_SECONDS
        while (voice := self._voice()) and self._wish and time.monotonic() < deadline:
            # After a kick that it never heard of, discord.py takes a closed socket for a connection.
            if voice.is_connected() and voice.ws.ws.close_code is None:
                return voice
            await asyncio.sleep(_POLL_SECONDS)
        return None

    async def _join(self, wish: Wish) -> None:
        if self._joined_at is not None and time.monotonic() - self._joined_at > _STEADY_SECONDS:
            self._joins = 0
        self._joined_at = None
        self._fresh_start.clear()
        await self._leave()
        if self._joins >= len(self._delays):
            if self._joins == len(self._delays):
                log.warning(
                    "No music on server %s until the next night: cannot stay in voice", self._guild_id
                )
                self._joins += 1
            return
        self._changed = True
        delay = self._delays[self._joins]
        self._joins += 1
        if delay:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._fresh_start.wait(), delay)
        if self._wish is None or self._wish.channel_id != wish.channel_id:
            return
        try:
            await self._connect(wish.channel_id)
        except Exception as error:
            log.warning("Could not join voice channel %s: %r", wish.channel_id, error)

    async def _connect(self, channel_id: int) -> None:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            raise LookupError("the bot sees no such voice channel")
        if not channel.permissions_for(channel.guild.me).connect:
            raise PermissionError("the bot needs the Connect permission there")
        # discord.py's own reconnecting has no limit.
        await channel.connect(timeout=_CONNECT_SECONDS, reconnect=False, self_deaf=True)
        self._joined_at = time.monotonic()
        if isinstance(channel, discord.StageChannel):
            await channel.guild.me.edit(suppress=False)

    async def _leave(self) -> None:
        self._source.interrupt()
        if voice := self._voice():
            # discord.py waits for a confirmation, which never comes if the bot was not let in.
            with suppress(TimeoutError):
                await asyncio.wait_for(voice.disconnect(force=True), _LEAVE_SECONDS)
            voice.cleanup()

    async def _announce(self, voice: discord.VoiceClient) -> None:
        """Tells Discord whether sound is coming, then starts it."""
        busy = self._source.busy
        if busy or self._speaking:
            self._speaking = busy
            await voice.ws.speak(discord.SpeakingState.voice if busy else discord.SpeakingState.none)
        if busy:
            self._stream = Stream(voice, self._source.read, self._stream_ended)
            self._sender.add(self._stream)

    def _stream_ended(self, stream: Stream) -> None:
        self._stream = None
        if stream.error:
            # Starting again at once could fail in a tight loop; the next change will.
            log.error("The music stopped on server %s", self._guild_id, exc_info=stream.error)
        elif self._wish:
            self.wake()
