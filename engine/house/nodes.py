"""Reads the values of a document one at a time, and notes each mistake in place of stopping at it."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Self

from engine.documents import line_of
from engine.house import words
from engine.house.mistakes import CAUSES, Mistake, Path
from engine.rules.words import fold
from engine.rules.written import Text
from engine.text import tidy

_NOTHING = ("", "~", "null")
_MERGE = "<<"
_LANGUAGES = ("en", "ru")
_LONGEST_SHOWN = 40
_MOST_HINTS = 50  # a hint costs a search, and nobody reads so many


def as_id(text: str) -> str:
    return re.sub(r"[\s-]+", "_", fold(tidy(text)))


@dataclass(frozen=True, slots=True)
class Node:
    """A value at its place. A reader gives None for a value that is absent or wrong."""

    value: object
    path: Path
    document: object
    mistakes: list[Mistake]

    @property
    def is_blank(self) -> bool:
        return isinstance(self.value, str) and self.value.strip().lower() in _NOTHING

    def blank(self) -> Self:
        return replace(self, value="")

    def fail(self, kind: str, **details: str | int) -> None:
        if len(text := str(details.get("text", ""))) > _LONGEST_SHOWN and kind != "impossible":
            details["text"] = f"{text[:_LONGEST_SHOWN]}…"
        line = line_of(self.document, self.path) or 1
        self.mistakes.append(Mistake(kind, CAUSES[kind].format(**details), line, self.path, details))

    def fail_among(self, kind: str, text: str, known: Collection[str]) -> None:
        is_worth = len(self.mistakes) < _MOST_HINTS
        if is_worth and (close := get_close_matches(as_id(text[:_LONGEST_SHOWN]), known, 1, 0.7)):
            self.fail(f"{kind}-close", text=text, known=close[0])
        else:
            self.fail(kind, text=text, known=", ".join(known))

    def entries(self) -> dict[str, Self]:
        """By the keys as they are written. What YAML's `<<` merges in gives way to the mapping's own."""
        if not isinstance(self.value, dict):
            if not self.is_blank and self.value != []:
                self.fail("not-mapping")
            return {}
        own = {key: replace(self, value=it, path=(*self.path, key)) for key, it in self.value.items()}
        merged = own.pop(_MERGE).items() if _MERGE in own else []
        return {key: it for other in reversed(merged) for key, it in other.entries().items()} | own

    def items(self) -> list[Self]:
        """One item needs no brackets."""
        if not isinstance(self.value, list):
            return [] if self.is_blank else [self]
        return [replace(self, value=it, path=(*self.path, place)) for place, it in enumerate(self.value)]

    def keyed(
        self, known: Collection[str], unknown: str = "", elsewhere: Iterable[str] = ()
    ) -> dict[str, Self]:
        """Every known key, with a blank for one that is absent. Those known `elsewhere` are let through."""
        found: dict[str, Self] = {}
        for written, node in self.entries().items():
            key = _spelled(written, words.KEYS, (*known, *elsewhere))
            if key in found:
                node.fail("twice", text=key)
            elif key:
                found[key] = node
            elif unknown:
                node.fail(unknown, text=written)
            else:
                node.fail_among("unknown-key", written, known)
        return dict.fromkeys(known, self.blank()) | found

    def word(self) -> str | None:
        if not isinstance(self.value, str):
            self.fail("not-text")
            return None
        return None if self.is_blank else tidy(self.value)

    def choice(self, known: Collection[str], vocabulary: Callable[[str], str] = words.VALUES) -> str | None:
        written = self.word()
        chosen = None if written is None else _spelled(written, vocabulary, known)
        if written is not None and chosen is None:
            self.fail_among("unknown-value", written, known)
        return chosen

    def switch(self) -> bool | None:
        chosen = self.choice(("true", "false"))
        return None if chosen is None else chosen == "true"

    def number(self, allowed: range) -> int | None:
        written = self.word()
        whole = re.fullmatch(r"\+?(\d{1,9})(?:\.0*)?", written or "")
        if whole and int(whole[1]) in allowed:
            return int(whole[1])
        if written is not None:
            self.fail("not-number", text=written, least=allowed[0], most=allowed[-1])
        return None

    def text(self, longest: int) -> Text:
        nodes = self.keyed(_LANGUAGES, "not-language").values() if isinstance(self.value, dict) else [self]
        texts = []
        for node in nodes:
            texts.append(text := node.word() or "")
            if len(text) > longest:
                node.fail("too-long", count=len(text), limit=longest)
        en, ru = texts[0] or texts[-1], texts[-1] or texts[0]
        return Text(en, ru)


def _spelled(written: str, vocabulary: Callable[[str], str], known: Iterable[str]) -> str | None:
    exact, loose = as_id(written), vocabulary(tidy(written))
    by_bare = {it.replace("_", ""): it for it in known}
    return by_bare.get(exact.replace("_", "")) or by_bare.get(loose.replace("_", ""))
