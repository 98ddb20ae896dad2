"""How a game script words a ruleset's tables and moves, whether or not the rules then allow them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.events import Event
from engine.moves import Word
from engine.rules.roles import Role
from engine.rules.words import Complaint, Vocabulary
from engine.state import Setup

Catalogue = Mapping[str, Role]
SeatOf = Callable[[str], int]
"""Finds a player by name, or raises ValueError."""

COMMON_ROLES = {
    "citizen": "мирный житель, мирная жительница, мирный, мирная, житель, мир, мж",
    "mafia": "мафия, мафиози, маф",
    "commissar": "комиссар, ком",
    "doctor": "доктор, врач, док",
    "journalist": "журналист",
    "town": "мирные, город, мирные жители",
    "draw": "ничья",
}
COMMON_VERBS = {
    "pass": "пас, пропустить",
    "kill": "убить, убивает, убийство, двойной, двойное убийство",
    "check": "проверить, проверяет, проверка",
    "heal": "лечить, вылечить, лечит, лечение",
    "seduce": "соблазнить, соблазняет",
    "guard": "охранять, охраняет, охранять маньяка",
    "block": "блокировать, заблокировать, блокирует, блок, блочить",
    "compare": "сравнить, сравнивает",
}
_SPARE_VERBS = {
    "find": "найти, ищет",
    "silence": "лишить голоса",
}  # standard, though no built-in role has them


@dataclass(frozen=True, kw_only=True)
class Grammar:
    """A ruleset fills in its words, and overrides the methods that it needs."""

    roles: Vocabulary = field(default_factory=Vocabulary)  # and sides
    clans: Vocabulary = field(default_factory=Vocabulary)
    verbs: Mapping[str, str] = field(default_factory=dict)  # each with its other spellings
    luck: Mapping[str, str] = field(default_factory=dict)  # the kinds of coins and lots, likewise
    keys: tuple[str, ...] = ()  # the keys of a script that other rulesets do not have
    other_words: tuple[str, ...] = ()  # arguments that are no player, role or verb

    @cached_property
    def _verbs(self) -> Vocabulary:
        return Vocabulary(**self.verbs, **_SPARE_VERBS)

    @cached_property
    def kind_of_luck(self) -> Vocabulary:
        return Vocabulary(**self.luck)

    def verb(self, written: str) -> str:
        """The id of a verb, which may name a clan, as in `kill:red`."""
        return self._with_clan(written, self._verbs)

    def knows(self, roles: Catalogue, verb: str) -> bool:
        plain = verb.partition(":")[0]
        return plain in self.verbs or any(
            it.verb == plain for role in roles.values() for it in role.abilities
        )

    def side(self, written: str) -> str:
        """The id of a side, which may name a clan, as in `mafia:red`."""
        return self._with_clan(written, self.roles)

    def _with_clan(self, text: str, vocabulary: Vocabulary) -> str:
        word, colon, clan = text.partition(":")
        if colon and vocabulary(word) == vocabulary(clan):  # a button's whole label, as in «Синий: защитить»
            return vocabulary(word)
        return f"{vocabulary(word)}:{self.clans(clan)}" if colon else vocabulary(word)

    def arguments(
        self, roles: Catalogue, verb: str, args: Sequence[str], seat_of: SeatOf
    ) -> tuple[Word, ...]:
        """What follows a known verb, in the engine's words. Raises ValueError if it does not fit."""
        return tuple(map(seat_of, args))

    def check_setup(self, roles: Catalogue, setup: Setup) -> Complaint | None:
        """Why a script cannot seat this table."""
        return None

    def clues(self, events: Sequence[Event], names: Sequence[str]) -> dict[str, object]:
        """The keys that these rules add to a phase in the JSON report of a script."""
        return {}
