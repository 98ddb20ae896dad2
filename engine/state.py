"""The state of a game from the deal on. Only `engine.evolve` changes it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.audience import Event
from engine.moves import Move, Word
from engine.rules.house import House

Phase = Literal["opening", "night", "day"]
BallotKind = Literal["ballot", "runoff", "trial", "colours"]
Reason = Literal["conduct", "absence"]
"""Why a player was removed."""
Mark = tuple[Word, ...]
OrderKey = tuple[int, str]
"""A seat and a slot. The slot is empty, but for a player with an order in each of two clans."""


@dataclass(frozen=True, slots=True)
class Setup:
    """Who was dealt what: all that a game script says before its phases."""

    ruleset: str
    roles: tuple[str, ...]
    mayor: int | None = None
    mafia_wins: Literal["majority", "parity"] = "majority"
    linked: bool = False
    detective_side: str = "town"
    detective_seeks: str = "boss"
    clans: tuple[tuple[str, tuple[int, ...]], ...] = ()
    house: House | None = None  # how its rules differ from the built-in ones


@dataclass(frozen=True, slots=True)
class Cast:
    """The roles of a game before anyone holds them. All of it is public."""

    roles: tuple[str, ...]
    linked: bool = False


@dataclass(slots=True)
class Ballot:
    kind: BallotKind
    candidates: tuple[int, ...]  # the tied of a runoff, the suspect of a trial; else empty
    votes: dict[int, Move] = field(default_factory=dict)


@dataclass(slots=True)
class Game:
    setup: Setup
    roles: list[str]
    living: list[int]  # in seat order
    phase: Phase = "opening"
    number: int = 0
    orders: dict[OrderKey, Move] = field(default_factory=dict)
    past_orders: dict[int, dict[OrderKey, Move]] = field(default_factory=dict)  # by night, as given
    orders_closed: bool = False
    ballot: Ballot | None = None
    convicted: int | None = None  # waits for the sentence
    silenced: tuple[int, ...] = ()  # announced as having no vote today
    removed: tuple[int, ...] = ()
    revealed: dict[int, str] = field(default_factory=dict)  # the roles that the town was told
    marks: dict[tuple[str, int], Mark] = field(default_factory=dict)  # a ruleset's memory, by name and seat
    coins: dict[tuple[int, str, int], bool] = field(default_factory=dict)  # by turn, kind and seat
    lots: dict[tuple[int, str], tuple[int, ...]] = field(default_factory=dict)  # by turn and kind
    last_death_turn: int = 0
    winner: str | None = None
    log: list[Event] = field(default_factory=list)
    removed_for: dict[int, Reason] = field(default_factory=dict)  # of those whose removal has a reason

    @property
    def turn(self) -> int:
        """The phases counted from 1: night 1 is 1, day 1 is 2, and the opening is 0."""
        return self.number * 2 - (self.phase == "night")

    def copy(self) -> "Game":
        ballot = self.ballot and replace(self.ballot, votes=dict(self.ballot.votes))
        return replace(
            self,
            roles=list(self.roles),
            living=list(self.living),
            orders=dict(self.orders),
            past_orders=dict(self.past_orders),
            ballot=ballot,
            revealed=dict(self.revealed),
            marks=dict(self.marks),
            coins=dict(self.coins),
            lots=dict(self.lots),
            log=list(self.log),
            removed_for=dict(self.removed_for),
        )
