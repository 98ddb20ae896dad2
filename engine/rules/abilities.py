"""A role's moves as plain data: what each takes, what it does, and when it is refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from engine.moves import Refusal, Word
from engine.rules.effects import Aim, Effect

Args = tuple[Word, ...]
Kind = Literal["verb", "seat", "role", "word", "number", "text"]

# A game holds its abilities, so the `Attempt` and the table that these are called with cannot be named here.
LimitFunction = Callable[[Any, Args], Refusal | None]
PoolFunction = Callable[[Any], Sequence[Word]]


@dataclass(frozen=True, slots=True)
class Limit:
    """A reason to refuse a move, by the name of a function in `Ruleset.limits`.

    It judges the arguments so far, from none on. What it refuses, no further word may put right.
    """

    name: str
    clause: str = ""  # empty for the usual one, which is mostly the role's own
    number: int = 0
    from_name: int = 0  # it applies only to a move that names at least so many

    def __call__(self, draft: Any, args: Args) -> Refusal | None:
        if len(args) < self.from_name:
            return None
        refusal: Refusal | None = draft.table.rules.limits[self.name](self, draft, args)
        return refusal


@dataclass(frozen=True, slots=True)
class WordPool:
    """The words that an argument may be, by the name of a function in `Ruleset.pools`."""

    name: str

    def __call__(self, table: Any) -> Sequence[Word]:
        words: Sequence[Word] = table.rules.pools[self.name](table)
        return words


LIVING = WordPool("living")


@dataclass(frozen=True, slots=True)
class Param:
    """One argument of a move. A menu asks for it with the text `prompt-<prompt>`."""

    kind: Kind
    prompt: str
    pool: WordPool | PoolFunction | None  # None for free text
    outside: Refusal  # for a word that is not in the pool; with no clause, it cites that of night orders
    aim: Aim = Aim.MENTION
    oneself: bool = False

    def words(self, table: Any) -> Sequence[Word]:
        """Its pool in a game as it stands; empty for free text."""
        if self.pool is LIVING:  # nearly every argument, so it is kept short
            living: Sequence[Word] = table.game.living
            return living
        return self.pool(table) if self.pool else ()


def player(prompt: str, aim: Aim = Aim.VISIT, *, oneself: bool = False, clause: str = "") -> Param:
    return Param("seat", prompt, LIVING, Refusal("not-living", clause), aim, oneself)


_STANDARD: dict[str, tuple[tuple[Param, ...], tuple[Effect, ...]]] = {
    "kill": ((player("kill", Aim.ATTACK),), (Effect.KILL,)),
    "heal": ((player("heal"),), (Effect.HEAL,)),
    "block": ((player("block"),), (Effect.BLOCK, Effect.HUSH, Effect.HANDS_ON)),
    "guard": ((player("guard"),), (Effect.GUARD,)),
    "check": ((player("check"),), (Effect.CHECK,)),
    "compare": ((player("compare"), player("compare-with")), (Effect.COMPARE,)),
    "find": ((player("find"),), (Effect.FIND,)),
    "silence": ((player("silence", Aim.SILENCE),), (Effect.SILENCE,)),
}
STANDARD_VERBS = tuple(_STANDARD)
STANDARD_EFFECTS = frozenset(effect for _, effects in _STANDARD.values() for effect in effects)


@dataclass(frozen=True, slots=True)
class Ability:
    """One move of a role. A standard verb needs nothing more: `Ability("heal")` heals in any ruleset."""

    verb: str
    params: tuple[Param, ...] = ()
    effects: tuple[Effect, ...] = ()
    limits: tuple[Limit | LimitFunction, ...] = ()  # a function works too, but cannot be stored
    optional: int = 0  # how many of the last params may be left out
    topic: str = ""  # a word after the verb, where several abilities share it
    when: Literal["night", "day", "any"] = "night"
    instant: bool = False  # takes effect at once, and is not the night's order
    seeks: str = ""  # the role that `find` asks about

    def __post_init__(self) -> None:
        if self.verb in _STANDARD and not self.params and not self.effects:
            params, effects = _STANDARD[self.verb]
            object.__setattr__(self, "params", params)
            object.__setattr__(self, "effects", effects)

    @property
    def required(self) -> int:
        return len(self.params) - self.optional

    @property
    def targets(self) -> int:
        """How many players it can name."""
        return sum(param.kind == "seat" for param in self.params)

    @property
    def any_hour(self) -> bool:
        return self.when == "any"


def on_player(verb: str, *effects: Effect, aim: Aim = Aim.VISIT, oneself: bool = False) -> Ability:
    """An order that names one player. Its prompt is named after its verb."""
    for aimed, effect in ((Aim.ATTACK, Effect.KILL), (Aim.SILENCE, Effect.SILENCE)):
        if aim is aimed or effect in effects:  # these are two ways to say one thing
            aim, effects = aimed, tuple(dict.fromkeys((*effects, effect)))
    return Ability(verb, (player(verb, aim, oneself=oneself),), effects)


def limited(ability: Ability, *more: Limit | LimitFunction) -> Ability:
    return replace(ability, limits=(*ability.limits, *more))


def having(ability: Ability, *more: Effect) -> Ability:
    return replace(ability, effects=(*ability.effects, *more))


def on_oneself_too(ability: Ability) -> Ability:
    return replace(ability, params=tuple(replace(param, oneself=True) for param in ability.params))
