"""Which Russian words are forms of one another. Words come in lower case, with е for ё."""

import re
from functools import cache, lru_cache
from typing import Any

CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
# The dictionary's guesses miss many invented names, so these are also declined by their last letters.
_ENDINGS = {
    ("ый", "ий", "ой"): "ого его ому ему ым им ом ем",
    ("ая", "яя"): "ую юю ой ей",
    ("а", "я"): "у ю ы и е ой ей",
    ("ь", "й"): "я ю е ем и ью",
    ("",): "а у е ом ем",
}


@cache
def analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # 30 MB, which a bot that never meets Russian does not need

    return MorphAnalyzer()


@lru_cache(maxsize=2048)
def parses(word: str) -> tuple[Any, ...]:
    return tuple(analyzer().parse(word)) if CYRILLIC.match(word) and len(word) <= 32 else ()


@lru_cache(maxsize=2048)
def lemmas(word: str) -> frozenset[str]:
    """The word itself, and each dictionary form that it may have."""
    return frozenset({word, *(parse.normal_form.replace("ё", "е") for parse in parses(word))})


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
    if typed[0] != name[0] or not parses(typed):
        return False
    nominatives = {parse.normal_form.replace("ё", "е") for parse in parses(name) if "nomn" in parse.tag}
    return not lemmas(typed).isdisjoint(nominatives)
