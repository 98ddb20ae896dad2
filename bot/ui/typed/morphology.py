"""Cuts typed text into words, and tells an order from a report by a verb's form."""

import asyncio
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from engine.declension import CYRILLIC, analyzer, parses
from engine.flow.names import visible

_APOSTROPHE = re.compile(r"(?<=\w)['’`ʼ](?=\w)")
_WORD = r"<@!?\d{1,20}>|\d+-(?:о?го|о?му|[ыои]?й|ы?м|ую|ю)\b|[^\W_]+"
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


async def prepare(text: str) -> None:
    """Loads the dictionary, if this text needs it, while the event loop goes on."""
    async with _loading:  # later words wait too, so that none overtakes these
        if not analyzer.cache_info().currsize and CYRILLIC.search(text):
            await asyncio.to_thread(analyzer)


@lru_cache(maxsize=2048)
def commanding_lemmas(word: str) -> frozenset[str]:
    """Like `lemmas`, without the forms that only report: «лечу» and «лечи» have one, and «лечил» has none."""
    orders = (it for it in parses(word) if not _reports(it.tag))
    return frozenset({word, *(_fold(parse.normal_form) for parse in orders)})


def _reports(tag: Any) -> bool:
    return tag.POS in ("PRTF", "PRTS", "GRND") or (tag.POS == "VERB" and not ("1per" in tag or "impr" in tag))


def is_report(word: str) -> bool:
    """Whether it can only be a verb that tells what was done, or what others do."""
    if word.isascii():
        return len(word) > 4 and word.endswith("ed")
    return bool(parses(word)) and all(_reports(parse.tag) for parse in parses(word))


def is_own_deed(word: str) -> bool:
    """Whether it is a verb such as «лечу» or «лечить», which cannot have another's name for its subject."""
    return any(it.tag.POS == "INFN" or "1per" in it.tag or "incl" in it.tag for it in parses(word))


def is_in_dictionary(word: str) -> bool:
    return any(parse.is_known for parse in parses(word))


def first_persons(verb: str) -> set[str]:
    """«лечить» with «лечу» and «лечим»."""
    infinitives = [parse for parse in parses(verb) if parse.tag.POS == "INFN"][:1]
    return {verb, *(_fold(form.word) for it in infinitives for form in it.lexeme if "1per" in form.tag)}
