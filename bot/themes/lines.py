"""Cleans and compares the short texts that a theme is made of."""

import re
import unicodedata
from collections.abc import Iterable

from bot.themes.refusal import ThemeRefused

# Control characters, lone surrogates and what a paste leaves unseen. Joiners stay: emoji need them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_QUOTED_LENGTH = 40


def tidy(text: str) -> str:
    visible = _UNSEEN.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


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
