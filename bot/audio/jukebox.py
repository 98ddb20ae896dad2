"""Games say what they want to hear; the jukebox gets there in the background."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import discord

from bot.audio.builtin import Cue
from bot.audio.library import MusicLibrary
from bot.audio.mixer import Clip
from bot.audio.sender import PacketSender
from bot.audio.trouble import Trouble, listeners, obstacle
from bot.audio.voice_session import REJOIN_DELAYS, VoiceSession, Wish
from bot.themes.theme import DEFAULT_MUSIC

__all__ = ["Cue", "Jukebox", "Wish"]

GameId = int | str

TRIAL_SECONDS = 3
_TRIAL = "trial"
_TRIAL_PATIENCE_SECONDS = 25
_POLL_SECONDS = 0.1


class Jukebox:
    """Only `try_out` and `close` wait. With `enabled=False` it keeps the wishes and connects nowhere."""

    def __init__(
        self,
        client: discord.Client,
        library: MusicLibrary,
        *,
        enabled: bool = True,
        rejoin_delays: Sequence[float] = REJOIN_DELAYS,
    ) -> None:
        self._client = client
        self._library = library
        self._sender = PacketSender()
        self._enabled = enabled
        self._rejoin_delays = rejoin_delays
        # For each server, its games in the order in which they first asked.
        self._wishes: dict[int, dict[GameId, Wish]] = {}
        self._sessions: dict[int, VoiceSession] = {}
        self._watchers: dict[tuple[int, GameId], list[Callable[[], None]]] = {}

    def want(self, guild_id: int, game_id: GameId, wish: Wish) -> None:
        self._wishes.setdefault(guild_id, {})[game_id] = wish
        if self._enabled and guild_id not in self._sessions:
            on_change = partial(self._call_watchers, guild_id)
            self._sessions[guild_id] = VoiceSession(
                self._client, self._library, self._sender, guild_id, self._rejoin_delays, on_change
            )
        self._pass_on_wish(guild_id)

    def release(self, guild_id: int, game_id: GameId) -> None:
        self._watchers.pop((guild_id, game_id), None)
        self.withdraw(guild_id, game_id)

    def withdraw(self, guild_id: int, game_id: GameId) -> None:
        """For a game that may want the connection again, and so keeps its watchers."""
        games = self._wishes.get(guild_id, {})
        games.pop(game_id, None)
        if not games:
            self._wishes.pop(guild_id, None)
        self._pass_on_wish(guild_id)

    def holder(self, guild_id: int) -> GameId | None:
        """The game that has the server's one voice connection."""
        return next(iter(self._wishes.get(guild_id, {})), None)

    def wish(self, guild_id: int) -> Wish | None:
        """What the game that holds this guild's voice wants to be played."""
        return next(iter(self._wishes.get(guild_id, {}).values()), None)

    def heard(self, guild_id: int, game_id: GameId) -> bool:
        """Whether a sound of this game would reach its table right now."""
        session = self._session_of(guild_id, game_id)
        return session is not None and session.heard

    def trouble(self, guild_id: int, game_id: GameId) -> Trouble | None:
        """What keeps the game from being heard. An empty channel, or waiting for its turn, is no trouble."""
        session = self._session_of(guild_id, game_id)
        return session.trouble if session else None

    def watch(self, guild_id: int, game_id: GameId, callback: Callable[[], None]) -> None:
        """Calls back whenever `heard` or `trouble` changes, until the game is released."""
        self._watchers.setdefault((guild_id, game_id), []).append(callback)

    async def try_out(self, channel: discord.VoiceChannel) -> Trouble | Literal["busy", "alone"] | None:
        """Joins, plays a few seconds of music and leaves. Gives the cause if they did not go out."""
        guild_id = channel.guild.id
        if self.holder(guild_id) is not None:
            return "busy"
        if cause := obstacle(channel):
            return cause
        if not listeners(channel):
            return "alone"
        if not self._enabled:
            return "no_answer"
        self.want(guild_id, _TRIAL, Wish(channel.id, DEFAULT_MUSIC, DEFAULT_MUSIC, playing=True))
        session = self._sessions[guild_id]
        try:
            async with asyncio.timeout(_TRIAL_PATIENCE_SECONDS):
                while not session.trouble and session.seconds_streamed < TRIAL_SECONDS:  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_SECONDS)
            return session.trouble
        except TimeoutError:
            return "dropped" if listeners(channel) else "alone"
        finally:
            self.release(guild_id, _TRIAL)
            if self.holder(guild_id) is None:
                await session.idle()

    def skip(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.skip()

    def cue(self, guild_id: int, game_id: GameId, cue: Cue) -> None:
        """A cue that cannot sound now is dropped: late, it would mislead."""
        if session := self._session_of(guild_id, game_id):
            session.cue(cue)

    def say(self, guild_id: int, game_id: GameId, clip: Clip) -> None:
        """Speech follows the speech before it, over whatever music or cue there is."""
        if session := self._session_of(guild_id, game_id):
            session.say(clip)

    def hush(self, guild_id: int, game_id: GameId) -> None:
        if session := self._session_of(guild_id, game_id):
            session.hush()

    def voice_changed(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.wake()

    async def close(self) -> None:
        self._enabled = False
        sessions, self._sessions = self._sessions, {}
        await asyncio.gather(*(session.close() for session in sessions.values()), return_exceptions=True)

    def _session_of(self, guild_id: int, game_id: GameId) -> VoiceSession | None:
        return self._sessions.get(guild_id) if self.holder(guild_id) == game_id else None

    def _call_watchers(self, guild_id: int) -> None:
        if (holder := self.holder(guild_id)) is not None:
            for callback in tuple(self._watchers.get((guild_id, holder), ())):
                callback()

    def _pass_on_wish(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.want(self.wish(guild_id))
