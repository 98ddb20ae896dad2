"""Themes: the nicknames, wordings and music of an evening. The format is in docs/themes.md."""

from bot.themes.refusal import ThemeRefused
from bot.themes.shelf import ThemeShelf
from bot.themes.theme import MOMENTS, Moment, Theme, builtin_themes, neutral_theme

__all__ = ["MOMENTS", "Moment", "Theme", "ThemeRefused", "ThemeShelf", "builtin_themes", "neutral_theme"]
