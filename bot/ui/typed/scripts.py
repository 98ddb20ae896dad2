"""The players' own words and declined names, for game scripts."""

from collections.abc import Iterable, Sequence

from bot.ui.typed.mentions import Roster
from bot.ui.typed.morphology import letters
from bot.ui.typed.vocabulary import common, find_word
from engine.rules.ruleset import Ruleset


class ScriptLexicon:
    """What `engine.script.Lexicon` asks for. It never guesses, since a script has nobody to ask."""

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        return find_word(rules, kind, written, among)

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        if own is not None and letters(written) in common("oneself"):
            return (own,)
        return Roster(names).called(written)
