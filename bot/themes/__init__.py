"""Themes: the nicknames, wordings and music of an evening. The format is in docs/themes.md."""

from bot.themes.refusal import ThemeRefused
from bot.themes.store import ThemeStore
from bot.themes.theme import MOMENTS, Moment, Theme, builtin_themes, neutral_theme

ThemeShelf = ThemeStore  # the name that was released

__all__ = [
    "MOMENTS",
    "Moment",
    "Theme",
    "ThemeRefused",
    "ThemeShelf",
    "ThemeStore",
    "builtin_themes",
    "neutral_theme",
]
