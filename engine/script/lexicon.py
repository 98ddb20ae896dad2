"""More ways to word a script than the format's own, which a program may bring along."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from engine.rules.ruleset import Ruleset


class Lexicon(Protocol):
    """It is asked only about what the format does not know."""

    def word(self, rules: Ruleset, kind: str, written: str, among: Iterable[str]) -> str | None:
        """The id of a `verb`, `role`, `side`, kind of `luck` or other `word`, if the text spells just one."""

    def players(self, written: str, names: Sequence[str], own: int | None) -> Sequence[int]:
        """Every seat that the text may name. `own` is that of the player whose move it is in."""
