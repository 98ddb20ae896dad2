"""What happens in a game. Events are stored by class name and field, and are never changed once made.

They are not frozen only because that makes them three times as slow to build.
"""

from dataclasses import dataclass

from engine.audience import Event as Event
from engine.moves import Move, Word
from engine.state import BallotKind, Mark, Phase, Reason, Setup


@dataclass(slots=True)
class Dealt(Event):
    setup: Setup


@dataclass(slots=True)
class PhaseBegan(Event):
    phase: Phase
    number: int


@dataclass(slots=True)
class Ordered(Event):
    """A night order, or a pass, replaces the one in its slot."""

    move: Move
    slot: str = ""


@dataclass(slots=True)
class OrderDropped(Event):
    seat: int
    slot: str = ""


@dataclass(slots=True)
class OrdersClosed(Event):
    """The night's orders stand; only a call that follows them may still be answered."""


@dataclass(slots=True)
class Acted(Event):
    """A move that takes effect at once. What it did follows as other events."""

    move: Move


@dataclass(slots=True)
class BallotOpened(Event):
    kind: BallotKind
    candidates: tuple[int, ...] = ()


@dataclass(slots=True)
class Voted(Event):
    move: Move


@dataclass(slots=True)
class VoteDropped(Event):
    seat: int


@dataclass(slots=True)
class CandidateDropped(Event):
    seat: int


@dataclass(slots=True)
class BallotClosed(Event):
    counted: bool = True  # False where a death ended the voting


@dataclass(slots=True)
class Convicted(Event):
    seat: int
    last_word: bool


@dataclass(slots=True)
class Died(Event):
    """The public fact of a death, with the role that is shown, if any. Its cause is a `Cause`."""

    seat: int
    role: str | None
    removed: bool = False
    reason: Reason | None = None  # of a removal; one without a reason wins with its side


@dataclass(slots=True)
class StruckOff(Event):
    """A removal that is no death: the player is dead already, or the game has just ended."""

    seat: int
    reason: Reason


@dataclass(slots=True)
class Forgiven(Event):
    """The votes that a seat has missed so far no longer count against it."""

    seat: int


@dataclass(slots=True)
class Revived(Event):
    seat: int


@dataclass(slots=True)
class Revealed(Event):
    """The town learns a role other than with a death."""

    seat: int
    role: str


@dataclass(slots=True)
class Silenced(Event):
    """Who has no vote today. It replaces the earlier list, and nightfall clears it."""

    seats: tuple[int, ...]


@dataclass(slots=True)
class RoleChanged(Event):
    seat: int
    role: str


@dataclass(slots=True)
class Answered(Event):
    """A private answer, in the terms of a script's `answers`. Its text is `answer-<verb>`.

    The text may use $a, $b, $names, $count (of `about`), $answer (the word; `none` for no answer; for a
    tuple `some` or `empty`) and $said (a tuple, written out).
    """

    to: int
    verb: str
    about: tuple[int, ...]
    answer: str | tuple[Word, ...] | None


@dataclass(slots=True)
class Notice(Event):
    """Something to tell its audience that changes no state. Its text is `notice-<kind>`.

    The text may use the variables of a `Refusal`.
    """

    kind: str
    seats: tuple[int, ...] = ()
    role: str = ""
    number: int = 0


@dataclass(slots=True)
class Asked(Event):
    """A question in free words that only the moderator can answer, for the seats in `askers`."""

    askers: tuple[int, ...]
    question: str


@dataclass(slots=True)
class Cause(Event):
    """A secret link in the story that is told after the game.

    `bot.debrief` folds it into the line of a move or a day. A kind that it does not know needs a sentence of
    its own, the text `cause-<kind>`.

    `seats` are all whom it concerns, the one who acted first. The text may use the variables of a
    `Refusal`, and $c for a third seat.
    """

    kind: str
    seats: tuple[int, ...]
    role: str = ""
    number: int = 0


@dataclass(slots=True)
class Marked(Event):
    """A ruleset remembers something about a seat, or with None forgets it."""

    name: str
    seat: int
    value: Mark | None


@dataclass(slots=True)
class CoinFell(Event):
    turn: int
    kind: str
    seat: int
    came_up: bool


@dataclass(slots=True)
class LotDrawn(Event):
    turn: int
    kind: str
    ranking: tuple[int, ...]


@dataclass(slots=True)
class Ended(Event):
    winner: str
    called: bool = False  # by the moderator
