"""The parts of a story: an entry is one line, and its notes say how it ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.events import Answered, Cause, Notice
from engine.moves import Move

Category = Literal["hinder", "attack", "protect", "learn", "other"]
"""What a move is for. A night's moves are told in this order."""

_KINDS: dict[Category, str] = {
    "attack": "kill kill_scare bloody hunt poison infect boom",
    "protect": "heal heal_from guard save revive alibi confess",
    "learn": "check compare find watch peek search interview serum post bribe",
    "hinder": "block seduce drink silence scare drug torture prosecute",
}
_CATEGORIES = {kind: category for category, kinds in _KINDS.items() for kind in kinds.split()}


class Note(NamedTuple):
    """Its text is `outcome-<kind>`."""

    kind: str
    seats: tuple[int, ...] = ()
    role: str = ""
    number: int = 0
    about: int | None = None  # the player whom it concerns, who is named unless they are the only target
    by_luck: bool = False
    message: Answered | Notice | None = None

    @classmethod
    def of(cls, event: Cause | Notice) -> "Note":
        return cls(event.kind, event.seats, event.role, event.number)


@dataclass(eq=False, slots=True)
class Entry:
    """Its text is `story-<kind>`."""

    kind: str
    seats: tuple[int, ...]
    roles: Sequence[str]  # of every seat, at that moment
    notes: list[Note] = field(default_factory=list)
    clauses: list[str] = field(default_factory=list)
    killed: list[int] = field(default_factory=list)
    saved: list[int] = field(default_factory=list)  # whom it was about to kill
    votes: tuple[Move, ...] = ()
    cause: Cause | None = None  # of a kind that the story does not know, which has a text `cause-<kind>`
    later_substitutions: int = 0  # it is told with the names of its own time

    @property
    def concerns(self) -> set[int]:
        noted = (seat for note in self.notes for seat in (*note.seats, note.about) if seat is not None)
        return {*self.seats, *noted}


@dataclass(eq=False, slots=True, kw_only=True)
class Deed(Entry):
    """A move and what became of it. Its text is `deed-<kind>`, for the first of its `kinds` that has one."""

    move: Move
    kinds: tuple[str, ...]  # the verb, and then its effects
    by: int  # who carries it out: the boss does, for a deputy
    words: tuple[str, ...] = ()  # the arguments that are no players
    copied: str = ""
    clan: str = ""
    for_clan: bool = False  # it is given for the whole mafia
    asides: list[Note] = field(default_factory=list)  # said before the outcome
    failed: bool = False
    stopped: bool = False  # it failed before it was carried out

    @property
    def category(self) -> Category:
        return next((_CATEGORIES[kind] for kind in self.kinds if kind in _CATEGORIES), "other")

    def does(self, *kinds: str) -> bool:
        return any(kind in self.kinds for kind in kinds)

    def fail(self, note: Note, clause: str = "", *, stopped: bool = False) -> None:
        """Only the first reason is told."""
        self.clauses.append(clause)
        if not self.failed:
            self.notes.append(note)
            self.failed, self.stopped = True, stopped


class Chapter(NamedTuple):
    turn: int  # as `Game.turn`
    entries: list[Entry]
