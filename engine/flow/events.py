"""What happens around the game. Like the game's own events, these are stored by class name and field."""

from dataclasses import dataclass
from typing import Literal

from engine.events import Event
from engine.flow.schedule import Schedule
from engine.flow.state import Presence, SeriesTally, Step, StepKind, Tempo, Terms, ThemeOption, Writers
from engine.moves import Move
from engine.state import Cast


@dataclass(slots=True)
class EveningEvent(Event):
    pass


@dataclass(slots=True)
class Opened(EveningEvent):
    terms: Terms
    moderator: int


@dataclass(slots=True)
class SeriesContinued(EveningEvent):
    tally: SeriesTally


@dataclass(slots=True)
class Reseated(EveningEvent):
    order: tuple[int, ...]  # for each seat, the one that its player comes from


@dataclass(slots=True)
class Joined(EveningEvent):
    user: int
    name: str


@dataclass(slots=True)
class Left(EveningEvent):
    user: int
    name: str
    why: Literal["left", "kicked", "nickname"]
    refilled: bool = False  # the last player takes the seat, so that nobody else's number changes


@dataclass(slots=True)
class CastChosen(EveningEvent):
    cast: Cast | None
    made_for: int = 0


@dataclass(slots=True)
class MayorNamed(EveningEvent):
    user: int


@dataclass(slots=True)
class ThemesOffered(EveningEvent):
    options: tuple[ThemeOption, ...]


@dataclass(slots=True)
class ThemeVoted(EveningEvent):
    user: int
    option: int


@dataclass(slots=True)
class ThemeChosen(EveningEvent):
    theme: ThemeOption
    by_lot: bool
    kept: bool = False  # from the last game


@dataclass(slots=True)
class Renamed(EveningEvent):
    user: int
    name: str
    usual: bool  # before any theme, so it is the name to change from
    assigned: bool = False  # taken through the bot
    kept: bool = False  # from the last game


@dataclass(slots=True)
class NicknamesOutdated(EveningEvent):
    """The table wants new ones. The old stay on show until then, which spares each member an edit."""


@dataclass(slots=True)
class NicknameJudged(EveningEvent):
    user: int
    waived: bool


@dataclass(slots=True)
class StepBegan(EveningEvent):
    step: Step
    interrupted: Step | None = None


@dataclass(slots=True)
class QueueFormed(EveningEvent):
    occasion: StepKind
    queue: tuple[int, ...]
    opener: int


@dataclass(slots=True)
class TurnCame(EveningEvent):
    """The head of the queue leaves it, to speak or to be passed over."""

    forfeited: bool = False


@dataclass(slots=True)
class FloorAsked(EveningEvent):
    seat: int


@dataclass(slots=True)
class Remarked(EveningEvent):
    """A computer player's line."""

    seat: int
    kind: str
    about: tuple[int, ...]


@dataclass(slots=True)
class TurnMissed(EveningEvent):
    seat: int


@dataclass(slots=True)
class Fouled(EveningEvent):
    seat: int
    fouls: int
    costs_speech: bool


@dataclass(slots=True)
class LeftAhead(EveningEvent):
    move: Move
    slot: str
    replaces_all: bool
    entered: bool = False  # by the moderator


@dataclass(slots=True)
class SaveListLeft(EveningEvent):
    """Whom to save at tonight's call, the dearest first. A pass takes the list back."""

    move: Move
    entered: bool


@dataclass(slots=True)
class VoteLogged(EveningEvent):
    move: Move
    at: int  # Unix time
    entered: bool


@dataclass(slots=True)
class MoveEntered(EveningEvent):
    """It tells a player what the moderator has done in their name."""

    move: Move


@dataclass(slots=True)
class ResultProposed(EveningEvent):
    why: str
    winners: tuple[str, ...]  # the results to offer


@dataclass(slots=True)
class AheadTaken(EveningEvent):
    pass


@dataclass(slots=True)
class QuestionAnswered(EveningEvent):
    number: int
    question: str
    answer: Literal["yes", "no", "refused"]


@dataclass(slots=True)
class TimeAdded(EveningEvent):
    seconds: int


@dataclass(slots=True)
class Aborted(EveningEvent):
    why: Literal["moderator", "empty", "expired", "deserted", "removed"]


@dataclass(slots=True)
class Announced(EveningEvent):
    """Something to tell that changes no state. Its text is `announce-<kind>`."""

    kind: str
    seats: tuple[int, ...] = ()


@dataclass(slots=True)
class MomentMarked(EveningEvent):
    """What follows, up to the next of these, is one step to `Undone`."""

    what: str
    seat: int | None = None


@dataclass(slots=True)
class Lasting(EveningEvent):
    """A fact about the people in the room, which no undo takes back."""


@dataclass(slots=True)
class Paused(Lasting):
    paused: bool
    released: bool = False  # nobody is muted for as long as this pause lasts


@dataclass(slots=True)
class NarratorSwitched(Lasting):
    on: bool


@dataclass(slots=True)
class TempoChosen(Lasting):
    tempo: Tempo


@dataclass(slots=True)
class GameNamed(Lasting):
    game_name: str


@dataclass(slots=True)
class ScheduleSet(Lasting):
    schedule: Schedule
    previous: Schedule


@dataclass(slots=True)
class WritersChosen(Lasting):
    writers: Writers


@dataclass(slots=True)
class LineReadingSwitched(Lasting):
    on: bool


@dataclass(slots=True)
class StoryWritten(Lasting):
    user: int
    story: str


@dataclass(slots=True)
class LinedUp(Lasting):
    user: int
    name: str


@dataclass(slots=True)
class LeftLine(Lasting):
    user: int


@dataclass(slots=True)
class PresenceChanged(Lasting):
    user: int
    presence: Presence


@dataclass(slots=True)
class Substituted(Lasting):
    seat: int
    user: int
    name: str
    former_name: str


@dataclass(slots=True)
class HandedOver(Lasting):
    moderator: int


@dataclass(slots=True)
class SecretsSeen(Lasting):
    user: int


@dataclass(slots=True)
class GraveyardVisited(Lasting):
    user: int
    name: str
    inside: bool  # or else they leave its chat


@dataclass(slots=True)
class Guessed(Lasting):
    user: int
    name: str
    seat: int
    named: bool  # as mafia; or else that is taken back


@dataclass(slots=True)
class Undone(Lasting):
    serial: int  # the highest one given out so far
    what: str
    seat: int | None
    shown: tuple[tuple[int, str], ...] = ()  # seats and roles that it hides again


@dataclass(slots=True)
class Relayed(EveningEvent):
    """Someone's own words, on a private line or, with no line, to the moderator. It is not kept."""

    seat: int | None  # None for a spectator
    line: str
    text: str
    user: int = 0  # who speaks in the graveyard
    name: str = ""  # of a spectator who writes to the moderator


@dataclass(slots=True)
class EarlierTalk(EveningEvent):
    """What a seat has said and heard on its lines, as it was sent then, for a substitute. It is not kept."""

    seat: int
    texts: tuple[str, ...]
