"""What a role is made of. The stages of the night ask about effects and traits, not about names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.moves import Refusal, Word

if TYPE_CHECKING:
    from engine.rulesets.forum.table import Table

Args = tuple[Word, ...]
Kind = Literal["verb", "seat", "role", "word", "number", "text"]
COPY = "copy"


class Effect(StrEnum):
    DRINK = auto()
    BLOCK = auto()
    CHEAT = auto()  # the block needs luck
    HANDS_ON = auto()  # at work on the target, where a bloody attack strikes it
    HUSH = auto()  # the target may lose the vote
    SHIELD = auto()
    WARD = auto()  # keeps a new infection off
    BLOODY = auto()
    TRACEABLE = auto()  # the kill may leave a trace and unmask its victim
    CLEAN = auto()  # the victim's role is hidden
    LOUD = auto()  # B3, when it names two
    BOMB = auto()
    INFECT = auto()
    HEAL = auto()
    HEAL_FROM = auto()
    TIRING = auto()  # H1
    GUARD = auto()
    SAVE = auto()
    CHECK = auto()
    KEEN = auto()  # the check tells the sniper apart
    COMPARE = auto()
    WATCH = auto()
    PEEK = auto()
    HIRE = auto()
    POST = auto()
    FIND_MANIAC = auto()
    INVESTIGATE = auto()
    BRIBE = auto()
    INTERVIEW = auto()
    SERUM = auto()
    SCARE = auto()  # B3, when it names half of the living
    DRUG = auto()
    TORTURE = auto()
    ALIBI = auto()
    PROSECUTE = auto()
    NOOSE = auto()
    CONFESS = auto()


class Trait(StrEnum):
    SHOOTER = auto()
    RANK = auto()  # may give the boss's orders
    TWO_CLANS = auto()
    FOR_HIRE = auto()  # the side is drawn by lot
    COPYCAT = auto()
    INIMITABLE = auto()
    UNCHEATABLE = auto()
    FIRST_SHOT = auto()
    AVENGES = auto()
    CHARMING = auto()
    FRAGILE = auto()
    IMMORTAL = auto()
    OUTLASTS_SHOOTERS = auto()


class Aim(StrEnum):
    """What naming a player in this place of an order does to them."""

    VISIT = auto()
    ATTACK = auto()
    SILENCE = auto()
    MENTION = auto()  # nobody goes to them


@dataclass(frozen=True, slots=True)
class Param:
    kind: Kind
    prompt: str
    pool: "Callable[[Table], Sequence[Word]] | None"  # None for free text
    outside: Refusal  # for a word that is not in the pool
    aim: Aim = Aim.MENTION
    oneself: bool = False


Limit = Callable[["Draft", Args], Refusal | None]
"""Judges an order's arguments so far, from none on. What it refuses, no further word may put right."""


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    verb: str
    params: tuple[Param, ...] = ()
    effects: tuple[Effect, ...] = ()
    limits: tuple[Limit, ...] = ()
    optional: int = 0  # how many of the last params may be left out
    topic: str = ""  # a word after the verb, where several abilities share it
    when: Literal["night", "day", "any"] = "night"
    instant: bool = False  # takes effect at once, and is not the night's order

    @property
    def required(self) -> int:
        return len(self.params) - self.optional


@dataclass(frozen=True, slots=True, eq=False)
class Role:
    id: str
    side: str
    abilities: tuple[Ability, ...] = ()
    traits: tuple[Trait, ...] = ()
    heir_of: str = ""  # the role that this one becomes when its holder dies
    poses_as: str = ""  # what the holder is told, and everyone sees
    buried_as: str = ""  # what G2 shows
    verdict: str = ""  # what a keen check answers
    line: str = ""  # the private line of a linked pair
    needs: tuple[str, ...] = ()  # roles without which a hosted cast cannot have it
    red: int = 1
    blue: int = 1

    @property
    def clause(self) -> str:
        return self.id

    @property
    def face(self) -> str:
        return self.poses_as or self.id

    def can(self, effect: Effect) -> bool:
        return any(effect in ability.effects for ability in self.abilities)


class Form(NamedTuple):
    """An ability as one player words it: `kill`, `kill:red`, `copy maniac kill`, `bribe count`."""

    head: tuple[str, ...]
    ability: Ability
    role: str  # whose ability it is; `mafia` for the boss's
    clan: str = ""

    @property
    def copied(self) -> bool:
        return self.head[0] == COPY


class Draft(NamedTuple):
    """An order in the making."""

    table: "Table"
    seat: int
    form: Form
