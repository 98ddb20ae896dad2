"""Brings one server's voice connection in line with a wish, and knows whether it is heard."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import get_args

import discord

from bot.audio.builtin import Cue
from bot.audio.library import MusicLibrary
from bot.audio.mixer import Clip, Mixer
from bot.audio.packet_source import PacketSource
from bot.audio.sender import PacketSender, Stream
from bot.audio.tracks import Block
from bot.audio.trouble import Trouble, listeners, obstacle
from bot.discord.patches import StrictVoiceClient
from bot.runtime.tasks import stop
from locales import translator

log = logging.getLogger(__name__)

REJOIN_DELAYS = (1.0, 2.0, 4.0, 8.0, 16.0)
_STEADY_SECONDS = 120.0
_CONNECT_SECONDS = 10.0
_KEYS_SECONDS = 10.0
_LEAVE_SECONDS = 2.0
_POLL_SECONDS = 0.2
_CHECK_SECONDS = 1.0
_ENCRYPTION_REQUIRED = 4017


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
    """`on_change` is called when `heard` or `trouble` has changed."""

    def __init__(
        self,
        client: discord.Client,
        library: MusicLibrary,
        sender: PacketSender,
        guild_id: int,
        rejoin_delays: Sequence[float],
        on_change: Callable[[], None],
    ) -> None:
        self.trouble: Trouble | None = None
        self._client = client
        self._library = library
        self._sender = sender
        self._guild_id = guild_id
        self._delays = (0.0, *rejoin_delays)
        self._on_change = on_change
        self._source = PacketSource()
        self._mixer = Mixer(self._source)
        self._cues: dict[Cue, Block] = {}
        self._wish: Wish | None = None
        self._playlist_stale = False
        self._stream: Stream | None = None
        self._speaking = False
        self._joins = 0
        self._fresh_start = asyncio.Event()
        self._joined_at: float | None = None
        self._keyless_since: float | None = None
        self._reported: tuple[bool, Trouble | None] = (False, None)
        self._changed = False
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def heard(self) -> bool:
        """Whether a sound sent now would reach the people in the wish's channel."""
        voice = self._voice()
        if not (voice and voice.is_open and voice.has_keys and self._wish):
            return False
        state = voice.guild.me.voice
        if not (state and state.channel) or state.mute or state.suppress:
            return False
        return state.channel.id == self._wish.channel_id

    @property
    def seconds_streamed(self) -> float:
        """How long the present sound has gone out without a break."""
        return self._stream.seconds if self._stream else 0

    def want(self, wish: Wish | None) -> None:
        before, self._wish = self._wish, wish
        moved = not (before and wish and before.channel_id == wish.channel_id)
        if moved:
            self.trouble = None
        if wish is None:
            self._source.set(playing=False, volume=1, ends_at=None)
            self._fresh_start.set()
        else:
            nightfall = wish.playing and not (before and before.playing)
            if nightfall or moved:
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
        if cue in self._cues and self.heard:
            self._source.cue(self._cues[cue])
        self.wake()

    def say(self, clip: Clip) -> None:
        if self.heard:
            self._mixer.say(clip)
        self.wake()

    def hush(self) -> None:
        self._mixer.hush()

    def wake(self) -> None:
        self._changed = True
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work(), name=f"music-{self._guild_id}")

    async def idle(self) -> None:
        if self._worker:
            await asyncio.wait([self._worker])

    async def close(self) -> None:
        self.want(None)
        if self._timer:
            self._timer.cancel()
        if self._worker:
            await stop([self._worker])
        await self._leave()

    async def _work(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._changed:
            self._changed = False
            try:
                self._report()
                await self._reconcile()
                self._report()
            except Exception:
                log.exception("The music failed on server %s", self._guild_id)
        self._check_later()

    def _check_later(self) -> None:
        """discord.py has no event for keys that come or go, nor for a voice server that hangs up."""
        if self._wish:
            seconds = _CHECK_SECONDS if any(self._reported) else _POLL_SECONDS
            self._timer = asyncio.get_running_loop().call_later(seconds, self._check)

    def _check(self) -> None:
        if self.heard and self._reported == (True, None):
            self._check_later()
        else:
            self.wake()

    def _report(self) -> None:
        if heard := self.heard:
            self.trouble = self._keyless_since = None
        else:
            self._fall_silent()
        (_, trouble_before), status = self._reported, (heard, self.trouble)
        if status == self._reported:
            return
        self._reported = status
        self._changed |= heard  # the keys may have come after this round had its chance to start the sound
        if self.trouble and self.trouble != trouble_before:
            log.warning(
                "No sound on server %s: %s", self._guild_id, translator("en")(f"sound-{self.trouble}")
            )
        elif heard and trouble_before:
            log.info("The sound is back on server %s", self._guild_id)
        self._on_change()

    def _fall_silent(self) -> None:
        self._source.interrupt()
        self._mixer.interrupt()
        if self._stream:
            self._stream.cut()

    async def _reconcile(self) -> None:
        wish = self._wish
        if wish is None:
            await self._leave()
            await self._confirm_leaving()
            return
        voice = await self._settled_voice()
        if self._wish != wish:
            return
        if voice is None or voice.channel.id != wish.channel_id or self._must_rejoin(voice):
            await self._join(wish)
            return
        if self._playlist_stale:
            self._playlist_stale = False
            self._source.load(await self._library.playlist(self._guild_id, wish.theme_id, wish.fallback_id))
        self._report()
        if self._stream is None and self.heard:
            await self._announce(voice)
        for cue in get_args(Cue):
            self._cues[cue] = await self._library.cue(cue)

    def _must_rejoin(self, voice: StrictVoiceClient) -> bool:
        """Notes what keeps a connected bot from being heard. Only a new connection mends some of it."""
        state = voice.guild.me.voice
        if state and state.suppress:
            self.trouble = obstacle(voice.channel) or "suppressed"
            return True
        # Discord makes no keys for a bot that is alone.
        if voice.has_keys or not listeners(voice.channel):
            self._keyless_since = None
        elif self._keyless_since is None:
            self._keyless_since = time.monotonic()
        elif time.monotonic() - self._keyless_since > _KEYS_SECONDS:
            self.trouble = "encryption"
            return True
        if state and state.mute:
            self.trouble = "muted"
        elif self.trouble != "encryption":
            self.trouble = None
        return False

    def _voice(self) -> StrictVoiceClient | None:
        guild = self._client.get_guild(self._guild_id)
        voice = guild and guild.voice_client
        return voice if isinstance(voice, StrictVoiceClient) and voice.channel else None

    async def _settled_voice(self) -> StrictVoiceClient | None:
        """discord.py follows a change of voice server by itself: give it the time."""
        deadline = time.monotonic() + _CONNECT_SECONDS
        while (voice := self._voice()) and self._wish and time.monotonic() < deadline:
            if voice.is_open:
                return voice
            await asyncio.sleep(_POLL_SECONDS)
        return None

    async def _join(self, wish: Wish) -> None:
        if self._joined_at is not None and time.monotonic() - self._joined_at > _STEADY_SECONDS:
            self._joins = 0
        self._joined_at = self._keyless_since = None
        self._fresh_start.clear()
        self._report()
        await self._leave()
        if not self._wants(wish.channel_id):
            return
        if trouble := obstacle(self._client.get_channel(wish.channel_id)):
            self.trouble, self._joins = trouble, 0
            return
        if self._joins >= len(self._delays):
            if self._joins == len(self._delays):
                log.warning(
                    "No music on server %s until the next night: cannot stay in voice", self._guild_id
                )
                self.trouble = self.trouble or "dropped"
                self._joins += 1
            return
        self._changed = True
        delay = self._delays[self._joins]
        self._joins += 1
        if delay:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._fresh_start.wait(), delay)
        if self._wants(wish.channel_id):
            trouble = await self._connect(wish.channel_id)
            if trouble and self._wants(wish.channel_id):
                self.trouble = trouble

    def _wants(self, channel_id: int) -> bool:
        return self._wish is not None and self._wish.channel_id == channel_id

    async def _connect(self, channel_id: int) -> Trouble | None:
        channel = self._client.get_channel(channel_id)
        if (trouble := obstacle(channel)) or not isinstance(channel, discord.VoiceChannel):
            return trouble
        try:
            # discord.py's own reconnecting has no limit.
            await channel.connect(
                timeout=_CONNECT_SECONDS, reconnect=False, self_deaf=True, cls=StrictVoiceClient
            )
        except Exception as error:
            log.warning("Could not join voice channel %s: %r", channel_id, error)
            return obstacle(channel) or _trouble_of(error)
        self._joined_at = time.monotonic()
        return None

    async def _leave(self) -> None:
        self._fall_silent()
        # Not by the guild, which the client forgets when the bot is removed from it.
        for voice in self._client.voice_clients:
            if isinstance(voice, StrictVoiceClient) and voice.channel and voice.guild.id == self._guild_id:
                # discord.py waits for a confirmation, which never comes if the bot was not let in.
                with suppress(TimeoutError):
                    await asyncio.wait_for(voice.disconnect(force=True), _LEAVE_SECONDS)
                voice.cleanup()

    async def _confirm_leaving(self) -> None:
        """A request to leave is lost while the gateway reconnects, or waits for its rate limit."""
        for delay in self._delays[1:]:
            guild = self._client.get_guild(self._guild_id)
            if self._wish or not (guild and guild.me and guild.me.voice):
                return
            self._fresh_start.clear()
            with suppress(ConnectionError, discord.ConnectionClosed):
                await guild.change_voice_state(channel=None)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._fresh_start.wait(), delay)

    async def _announce(self, voice: StrictVoiceClient) -> None:
        """Tells Discord whether sound is coming, then starts it."""
        busy = self._mixer.busy
        if busy or self._speaking:
            self._speaking = busy
            await voice.set_speaking(busy)
        if busy:
            self._stream = Stream(voice, self._mixer.read, self._stream_ended)
            self._sender.add(self._stream)

    def _stream_ended(self, stream: Stream) -> None:
        self._stream = None
        if stream.error:
            # Starting again at once could fail in a tight loop; the next change will.
            log.error("The music stopped on server %s", self._guild_id, exc_info=stream.error)
        elif self._wish:
            self.wake()


def _trouble_of(error: Exception) -> Trouble | None:
    """None for an error that the next try may well not meet, such as a gateway that is reconnecting."""
    if isinstance(error, discord.ConnectionClosed) and error.code == _ENCRYPTION_REQUIRED:
        return "encryption"
    return "no_answer" if isinstance(error, TimeoutError) else None
