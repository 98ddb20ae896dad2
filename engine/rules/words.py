"""Words as people type them: in any case, with stray spaces, and in Russian."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self

_LONGEST_SHOWN = 40


def fold(text: str) -> str:
    """A name without its case, extra spaces and dots on ё."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…")


class Complaint(str):
    """A cause and its remedy in English. `kind` and `details` let a program say them in another language."""

    kind: str
    details: dict[str, str | int]
    known: tuple[str, ...] = ()  # what could have stood in the place of an unknown word

    def __new__(cls, kind: str, english: str = "", /, **details: str | int) -> Self:
        complaint = super().__new__(cls, english or kind)  # a copy is made from the text alone
        complaint.kind, complaint.details = kind, details
        return complaint


def unknown(what: str, text: str, known: Iterable[str]) -> Complaint:
    """The cause and the remedy for a word that is not among the known ones."""
    options = list(known)[:100]
    close = get_close_matches(text[:_LONGEST_SHOWN], options, 1)
    hint = f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(options)}"
    complaint = Complaint("unknown", f"unknown {what} {quoted(text)}; {hint}", what=what, text=text)
    complaint.known = tuple(options)
    return complaint


class Vocabulary:
    """Turns any accepted spelling into the id. A word that it does not know comes back in lower case."""

    def __init__(self, /, **spellings: str) -> None:
        self.spellings = {
            word: [it.strip() for it in others.split(",")] for word, others in spellings.items()
        }
        self._ids = {
            self._bare(spelling): word
            for word, others in spellings.items()
            for spelling in (word, *others.split(","))
            if spelling
        }

    def __call__(self, text: str) -> str:
        return self._ids.get(self._bare(text)) or fold(text)

    @staticmethod
    def _bare(text: str) -> str:
        return fold(text).replace(" ", "").replace("_", "").replace("-", "").removesuffix(".")
