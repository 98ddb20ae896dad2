"""Games say what they want to hear; the jukebox gets there in the background."""

import asyncio
from collections.abc import Sequence

import discord

from bot.audio.builtin import Cue
from bot.audio.library import MusicLibrary
from bot.audio.sender import Sender
from bot.audio.voice_session import REJOIN_DELAYS, VoiceSession, Wish

__all__ = ["Cue", "Jukebox", "Wish"]

GameId = int | str


class Jukebox:
    """Only `close` waits. With `enabled=False` it keeps the wishes and connects nowhere."""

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
        self._sender = Sender()
        self._enabled = enabled
        self._rejoin_delays = rejoin_delays
        # For each server, its games in the order in which they first asked.
        self._wishes: dict[int, dict[GameId, Wish]] = {}
        self._sessions: dict[int, VoiceSession] = {}

    def want(self, guild_id: int, game_id: GameId, wish: Wish) -> None:
        self._wishes.setdefault(guild_id, {})[game_id] = wish
        if self._enabled and guild_id not in self._sessions:
            self._sessions[guild_id] = VoiceSession(
                self._client, self._library, self._sender, guild_id, self._rejoin_delays
            )
        self._tune(guild_id)

    def release(self, guild_id: int, game_id: GameId) -> None:
        games = self._wishes.get(guild_id, {})
        games.pop(game_id, None)
        if not games:
            self._wishes.pop(guild_id, None)
        self._tune(guild_id)

    def holder(self, guild_id: int) -> GameId | None:
        """The game that has the server's one voice connection."""
        return next(iter(self._wishes.get(guild_id, {})), None)

    def wish(self, guild_id: int) -> Wish | None:
        """The holder's wish."""
        return next(iter(self._wishes.get(guild_id, {}).values()), None)

    def skip(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.skip()

    def cue(self, guild_id: int, game_id: GameId, cue: Cue) -> None:
        """A cue that cannot sound now is dropped: late, it would mislead."""
        if self.holder(guild_id) == game_id and (session := self._sessions.get(guild_id)):
            session.cue(cue)

    def voice_changed(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.wake()

    async def close(self) -> None:
        self._enabled = False
        sessions, self._sessions = self._sessions, {}
        await asyncio.gather(*(session.close() for session in sessions.values()), return_exceptions=True)

    def _tune(self, guild_id: int) -> None:
        if session := self._sessions.get(guild_id):
            session.want(self.wish(guild_id))
