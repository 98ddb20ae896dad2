"""Tells the moderator when the bot is not heard, or the voice channel does not suit the table."""

from collections.abc import Collection, Iterator, Sequence

import discord

from bot.audio.jukebox import Jukebox
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from engine.events import Event
from engine.flow.events import Joined, Substituted

_SOUND = "sound_"


def channel_troubles(
    channel: discord.VoiceChannel, people: Collection[int], places: int = 0
) -> Iterator[str]:
    """What would keep these people out or unheard, at a table of at least `places` of them."""
    if channel == channel.guild.afk_channel:
        yield "voice_afk"
    # The bot counts against the limit, even where Move Members lets it into a full channel.
    if 0 < channel.user_limit <= max(len(people), places):
        yield "voice_limit"
    if not all(_may_speak(channel, member) for user in people if (member := channel.guild.get_member(user))):
        yield "voice_players"


def _may_speak(channel: discord.VoiceChannel, member: discord.Member) -> bool:
    return channel.permissions_for(member).speak  # false too without View Channel or Connect


class VoiceWatch:
    def __init__(
        self, hosted: HostedGame, client: discord.Client, games: GameService, jukebox: Jukebox
    ) -> None:
        self._hosted = hosted
        self._client = client
        self._games = games
        self._jukebox = jukebox
        if hosted.voice_id and not hosted.evening.over:
            jukebox.watch(hosted.guild_id, hosted.id, self._sound_changed)

    def follow(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Joined | Substituted) for event in events):
            self.check_channel()

    def check_channel(self) -> None:
        hosted, evening = self._hosted, self._hosted.evening
        channel = self._client.get_channel(hosted.voice_id) if hosted.voice_id else None
        if isinstance(channel, discord.VoiceChannel):
            for kind in channel_troubles(channel, {evening.moderator, *(it.user for it in evening.people)}):
                self._games.report_trouble(hosted, kind)

    def _sound_changed(self) -> None:
        hosted = self._hosted
        trouble = self._jukebox.trouble(hosted.guild_id, hosted.id)
        if self._jukebox.heard(hosted.guild_id, hosted.id):
            # Should it come again, it is news again.
            hosted.troubles -= {kind for kind in hosted.troubles if kind.startswith(_SOUND)}
        elif trouble and trouble != "gone":  # a deleted channel stops the game, with a notice of its own
            self._games.report_trouble(hosted, _SOUND + trouble)
