"""Cleans and compares the short texts that a theme is made of."""

import re
import unicodedata
from collections.abc import Iterable

from bot.themes.refusal import ThemeRefused
from engine.text import tidy

_QUOTED_LENGTH = 40


def folded(text: str) -> str:
    """The same for two texts that differ only in case, spacing, punctuation or the dots on ё."""
    plain = unicodedata.normalize("NFKC", tidy(text)).casefold().replace("ё", "е")
    return " ".join(re.findall(r"[^\W_]+", plain)) or plain


def tidy_lines(lines: Iterable[str], *, most: int, longest: int) -> tuple[str, ...]:
    """The lines without blanks and repeats."""
    distinct: dict[str, str] = {}
    for line in filter(None, map(tidy, lines)):
        if len(line) > longest:
            raise ThemeRefused("theme-refused-too-long", text=quoted(line), limit=longest)
        distinct.setdefault(folded(line), line)
        if len(distinct) > most:
            raise ThemeRefused("theme-refused-too-many-lines", text=quoted(line), limit=most)
    return tuple(distinct.values())


def quoted(text: str) -> str:
    """Enough of a text to recognise it in a refusal."""
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"
