"""Looser ways to word a script: the format's own, and those that a program may bring along."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from engine.declension import is_form, lemmas
from engine.rules.ruleset import Ruleset
from engine.rules.words import Vocabulary, fold
from engine.script.words import ONESELF


class Lexicon(Protocol):
    """It is asked only about what the format does not know."""

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        """The id of a `verb`, `role`, `side`, kind of `luck` or other `word`, if the text spells just one."""

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        """Every seat that the text may name. `own` is that of the player whose move it is in."""


class Inflections:
    """The format's own words and the players' names, in any grammatical form. It never guesses at a typo."""

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        grammar = rules.grammar
        vocabulary = Vocabulary(**grammar.verbs) if kind == "verb" else grammar.roles
        if kind == "luck":
            vocabulary = grammar.kind_of_luck
        found = [
            word
            for word in among
            if any(_inflects(written, it, as_name=False) for it in vocabulary.spellings.get(word, ()))
        ]
        return found[0] if len(found) == 1 else None

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        if own is not None and fold(written) in ONESELF:
            return (own,)
        return [seat for seat, name in enumerate(names) if _inflects(written, name, as_name=True)]


def _inflects(written: str, spelled: str, *, as_name: bool) -> bool:
    typed, words = fold(written[:200]).split(), fold(spelled).split()
    return 0 < len(typed) == len(words) and all(
        is_form(given, word) or (not as_name and word in lemmas(given))
        for given, word in zip(typed, words, strict=True)
    )
