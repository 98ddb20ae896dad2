"""The rulebooks in `locales/<language>/rules/`, clause by clause.

A clause is a list item that starts with `**id**` or `**id · Title**`, with the lines indented under it.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from locales.loader import LANGUAGES, Language

BOOKS = tuple(sorted(path.stem for path in (Path(__file__).parent / "en" / "rules").glob("*.md")))

_CLAUSE = re.compile(
    r"^- \*\*(?P<id>[\w.]+)(?: · (?P<title>.+?))?\*\* (?P<text>.+(?:\n+  .+)*)", re.MULTILINE
)
_LEADING_WORD = re.compile(r"^(?:clause|rule|пункт|правило)")
# A Cyrillic letter stands for the Latin one that it looks like or, failing that, sounds like.
_READINGS = (str.maketrans("рвн", "pbh"), str.maketrans("рнгдбфп", "rngdbfp"))


class _Clause(NamedTuple):
    title: str | None
    text: str


def source(book: str, language: Language) -> str:
    """The whole rulebook, as markdown."""
    return (Path(__file__).parent / language / "rules" / f"{book}.md").read_text(encoding="utf-8")


@cache
def clauses(book: str, language: Language) -> Mapping[str, str]:
    """Discord markdown by clause id, in the book's order. A role's text starts with its name."""
    parsed = _parsed(book, language).items()
    return MappingProxyType({key: f"**{title}** {text}" if title else text for key, (title, text) in parsed})


def find_clause(book: str, typed: str) -> str | None:
    """The id that someone means by "r 8", "Р8", "п. 3,4" or a role's name in either language."""
    wanted = _LEADING_WORD.sub("", _spelling(typed))
    # "п. 3" is short for "пункт 3", so it is tried without the letter too.
    guesses = (wanted, *(wanted.translate(reading) for reading in _READINGS), wanted.removeprefix("п"))
    known = _spellings(book)
    return next((known[guess] for guess in guesses if guess in known), None)


@cache
def _parsed(book: str, language: Language) -> dict[str, _Clause]:
    return {
        match["id"]: _Clause(match["title"], match["text"].replace("\n  ", "\n"))
        for match in _CLAUSE.finditer(source(book, language))
    }


@cache
def _spellings(book: str) -> dict[str, str]:
    return {
        _spelling(name): key
        for language in LANGUAGES
        for key, clause in _parsed(book, language).items()
        for name in (key, *(clause.title.split(", ") if clause.title else ()))
    }


def _spelling(text: str) -> str:
    """Only letters and digits, with a dot between two numbers."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")
    return re.sub(r"(?<=\d) (?=\d)", ".", " ".join(re.findall(r"[^\W_]+", plain))).replace(" ", "")
