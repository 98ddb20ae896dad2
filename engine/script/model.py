"""A checked script, with seats in place of names."""

from dataclasses import dataclass, field

from engine.moves import Move
from engine.state import Reason, Setup


@dataclass(frozen=True, slots=True)
class Close:
    """Closes the ballot, runoff or trial, if one is open."""

    deadline: bool = False  # also closes the forum's votes and a night's orders


@dataclass(frozen=True, slots=True)
class Remove:
    seat: int
    reason: Reason | None = None  # with one, the player may be dead already


@dataclass(frozen=True, slots=True)
class Forgive:
    """The seat's missed votes are forgotten, as they are when a substitute takes it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Hang:
    """The verdict of a day whose votes were not recorded."""

    seat: int | None


@dataclass(frozen=True, slots=True)
class Result:
    winner: str


Step = Move | Close | Remove | Forgive | Hang | Result


@dataclass(slots=True)
class ScriptPhase:
    steps: list[Step] = field(default_factory=list)
    luck: dict[str, tuple[int, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Script:
    setup: Setup
    names: tuple[str, ...]
    phases: tuple[ScriptPhase, ...]  # night 1, day 1, night 2, ...
    unfinished: bool = False  # the last phase stays open


def phase_at(turn: int) -> tuple[str, int]:
    """The phase and its number for a `Game.turn`, which counts a script's phases from 1."""
    return "night" if turn % 2 else "day", (turn + 1) // 2
