"""Reads `locales/<language>/*.ftl` and formats their messages."""

import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# Fluent guards against hostile translations. Ours are not, and the names of a full table can pass its limit.
resolver.MAX_PART_LENGTH = sys.maxsize


class Translator:
    """The messages of one language. A key is `message` or `message.attribute`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._locale = Locale.parse("en_GB" if language == "en" else language)
        self._remembered = lru_cache(maxsize=4096, typed=True)(self._format)
        for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **variables: str | int) -> str:
        # Numbers recur and are slow to format. Text may be someone's words, and is not kept.
        has_text = str in map(type, variables.values())
        return (self._format if has_text else self._remembered)(key, **variables)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def join(self, items: Iterable[str]) -> str:
        """A list as it is said: "A, B and C"."""
        return format_list(list(items), locale=self._locale)

    def _format(self, key: str, /, **variables: str | int) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors[0]}")
        return str(text)


@cache
def translator(language: Language) -> Translator:
    return Translator(language)
