"""Cuts typed text into words, and knows which Russian words are forms of one another."""

import asyncio
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engine.flow.names import visible

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_APOSTROPHE = re.compile(r"(?<=\w)['’`ʼ](?=\w)")
_WORD = r"<@!?\d{1,20}>|\d+-(?:о?го|о?му|[ыои]?й|ы?м|ую|ю)\b|[^\W_]+"
# The dictionary's guesses miss many invented names, so these are also declined by their last letters.
_ENDINGS = {
    ("ый", "ий", "ой"): "ого его ому ему ым им ом ем",
    ("ая", "яя"): "ую юю ой ей",
    ("а", "я"): "у ю ы и е ой ей",
    ("ь", "й"): "я ю е ем и ью",
    ("",): "а у е ом ем",
}
_loading = asyncio.Lock()


class Token(NamedTuple):
    text: str  # in lower case, with е for ё
    gap: str  # what stands between it and the word before


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, _fold(text)))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text.replace("№", "#")).casefold().replace("ё", "е")


def tokens(text: str, symbols: Iterable[str] = ()) -> list[Token]:
    """Quotes, emoji and markdown only part words, except for `symbols`, which count as words."""
    text = _APOSTROPHE.sub("", _fold(visible(text.replace("\n", ", "))))
    pattern = "|".join([_WORD, *(re.escape(symbol) for symbol in sorted(symbols, key=len, reverse=True))])
    parts = re.split(f"({pattern})", text)
    return [Token(word, gap) for gap, word in zip(parts[::2], parts[1::2], strict=False)]


@cache
def _analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # 30 MB, which a bot that never meets Russian does not need

    return MorphAnalyzer()


async def prepare(text: str) -> None:
    """Loads the dictionary, if this text needs it, while the event loop goes on."""
    async with _loading:  # later words wait too, so that none overtakes these
        if not _analyzer.cache_info().currsize and _CYRILLIC.search(text):
            await asyncio.to_thread(_analyzer)


@lru_cache(maxsize=2048)
def _parses(word: str) -> tuple[Any, ...]:
    return tuple(_analyzer().parse(word)) if _CYRILLIC.match(word) and len(word) <= 32 else ()


@lru_cache(maxsize=2048)
def lemmas(word: str) -> frozenset[str]:
    """The word itself, and each dictionary form that it may have."""
    return frozenset({word, *(_fold(parse.normal_form) for parse in _parses(word))})


@lru_cache(maxsize=2048)
def commanding_lemmas(word: str) -> frozenset[str]:
    """Like `lemmas`, without the forms that only report: «лечу» and «лечи» have one, and «лечил» has none."""
    orders = (it for it in _parses(word) if not _reports(it.tag))
    return frozenset({word, *(_fold(parse.normal_form) for parse in orders)})


def _reports(tag: Any) -> bool:
    return tag.POS in ("PRTF", "PRTS", "GRND") or (tag.POS == "VERB" and not ("1per" in tag or "impr" in tag))


def is_report(word: str) -> bool:
    """Whether it can only be a verb that tells what was done, or what others do."""
    return bool(_parses(word)) and all(_reports(parse.tag) for parse in _parses(word))


def is_in_dictionary(word: str) -> bool:
    return any(parse.is_known for parse in _parses(word))


def first_persons(verb: str) -> set[str]:
    """«лечить» with «лечу» and «лечим»."""
    infinitives = [parse for parse in _parses(verb) if parse.tag.POS == "INFN"][:1]
    return {verb, *(_fold(form.word) for it in infinitives for form in it.lexeme if "1per" in form.tag)}


@lru_cache(maxsize=4096)
def declensions(name: str) -> frozenset[str]:
    """A name with the case endings that it may take."""
    end, endings = next((end, it) for ends, it in _ENDINGS.items() for end in ends if name.endswith(end))
    stem = name.removesuffix(end)
    if len(stem) < 2 or name[-1] in "еиоуыэю":
        return frozenset({name})
    return frozenset({name, *(stem + ending for ending in endings.split())})


def is_form(typed: str, name: str) -> bool:
    """Whether a typed word is this noun or adjective in some case."""
    if typed in declensions(name):
        return True
    if typed[0] != name[0] or not _parses(typed):
        return False
    nominatives = {_fold(parse.normal_form) for parse in _parses(name) if "nomn" in parse.tag}
    return not lemmas(typed).isdisjoint(nominatives)
