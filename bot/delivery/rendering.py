"""Gathers what a game's messages are drawn from."""

from functools import lru_cache

from bot.audio.jukebox import Jukebox
from bot.games.clock import Clock
from bot.games.guild_settings import GuildSettingsStore
from bot.games.hosted import HostedGame
from bot.themes import Theme, ThemeStore
from bot.ui.render_context import RenderContext
from bot.ui.wording import Wording
from engine.flow.state import Evening


class Rendering:
    def __init__(self, guild_settings: GuildSettingsStore, themes: ThemeStore, jukebox: Jukebox) -> None:
        self._guild_settings = guild_settings
        self._themes = themes
        self._jukebox = jukebox
        self._improvised = lru_cache(maxsize=1024)(themes.improvised)

    def context(
        self, hosted: HostedGame, evening: Evening | None = None, clock: Clock | None = None
    ) -> RenderContext:
        """The game as it stands, or as it will once `evening` and `clock` are stored."""
        evening = evening or hosted.evening
        settings = self._guild_settings[hosted.guild_id]
        heard = self._jukebox.heard(hosted.guild_id, hosted.id)
        return RenderContext(
            hosted,
            evening,
            clock or hosted.clock,
            settings,
            self._theme(hosted, evening),
            Wording.of(hosted.language, evening),
            has_music=self._jukebox.holder(hosted.guild_id) in (None, hosted.id),
            narrated=heard and settings.narrator and evening.narrator,
        )

    def _theme(self, hosted: HostedGame, evening: Evening) -> Theme:
        chosen = evening.theme
        if chosen is None:
            return self._themes.neutral()
        return (chosen.id and self._themes.get(hosted.guild_id, chosen.id)) or self._improvised(chosen.label)
