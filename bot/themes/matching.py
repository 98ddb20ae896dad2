"""Finds the theme that fits what somebody typed."""

import re
from collections.abc import Iterable

from bot.themes.lines import folded
from bot.themes.theme import Theme


def named(typed: str, themes: Iterable[Theme]) -> Theme | None:
    """The theme with this id, or this name in any language."""
    wanted = folded(typed)
    return next((theme for theme in themes if wanted in map(folded, (theme.id, *theme.names.values()))), None)


def best_fit(typed: str, themes: Iterable[Theme]) -> Theme | None:
    """The theme whose keywords occur most often in the text; among equals, the one met first."""
    text = folded(typed)
    fits = [(places, theme) for theme in themes if (places := _places(theme, text))]
    return max(fits, key=lambda fit: (len(fit[0]), -min(fit[0])))[1] if fits else None


def _places(theme: Theme, text: str) -> set[int]:
    places = set()
    for keyword in (*theme.keywords, *theme.names.values()):
        ending = "" if keyword.endswith("*") else r"\b"
        stem = folded(keyword)
        if stem in text and (match := re.search(rf"\b{re.escape(stem)}{ending}", text)):
            places.add(match.start())
    return places
