"""The state of an evening. Only `engine.flow.evolve` changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.events import Asked
from engine.flow.schedule import USUAL_SCHEDULE, Schedule
from engine.moves import Move
from engine.rules.house import House
from engine.rules.ruleset import Ruleset
from engine.rulesets import ruleset
from engine.state import Cast, Game, OrderKey

Pace = Literal["live", "daily"]
Tempo = Literal["quick", "standard", "relaxed"]
Presence = Literal["here", "away", "gone"]
Writers = Literal["everyone", "not_replaced", "players"]
"""Who may write in a game's channel. The dead never may."""
StepKind = Literal[
    "lobby",
    "theme",
    "nicknames",
    "nicknames_warned",
    "nicknames_settled",
    "seating",
    "roles",
    "introduction",
    "night",
    "call",
    "report",
    "dawn",
    "speech",
    "discussion",
    "vote",
    "vote_reminded",
    "joint_vote",
    "joint_vote_reminded",
    "runoff_speech",
    "defence",
    "last_word",
    "parting",
    "open_vote",
    "floor",
    "free_talk",
    "over",
]

NICKNAME_STEPS = frozenset({"nicknames", "nicknames_warned", "nicknames_settled"})
QUEUE_STEPS = frozenset({"introduction", "speech", "runoff_speech", "defence"})
SPEAKING_STEPS = QUEUE_STEPS | {"last_word", "floor"}
VOTING_STEPS = frozenset({"vote", "vote_reminded"})
JOINT_VOTING_STEPS = frozenset({"joint_vote", "joint_vote_reminded"})
NIGHT_STEPS = frozenset({"night", "call", "report"})
INTERLUDES = frozenset({"floor", "free_talk"})
TEMPOS: tuple[Tempo, ...] = ("quick", "standard", "relaxed")
ABORTED = "aborted"


@dataclass(frozen=True, slots=True)
class Terms:
    """What is fixed when the lobby opens."""

    ruleset: str
    pace: Pace = "live"
    voice: bool = True
    mafia_wins: Literal["majority", "parity"] = "majority"
    house: House | None = None  # how its rules differ from the built-in ones

    @property
    def rules(self) -> Ruleset:
        return ruleset(self.ruleset, self.house)


@dataclass(frozen=True, slots=True)
class Player:
    user: int  # below zero for a computer player
    name: str
    usual_name: str  # what the nickname check compares with
    renamed_at: int = 0  # of two players with one nickname, the first keeps it
    waived: bool = False
    rejected_name: str = ""
    presence: Presence = "here"
    fouls: int = 0
    owes_speech: bool = False
    assigned: bool = False  # the bot is to set this name on Discord
    kept: bool = False  # the name is the last game's
    substitute: bool = False

    @property
    def computer(self) -> bool:
        return self.user < 0


@dataclass(frozen=True, slots=True)
class ThemeOption:
    id: str  # empty for a player's own suggestion
    label: str
    suggested_by: int | None = None


@dataclass(frozen=True, slots=True)
class Step:
    kind: StepKind
    seat: int | None = None  # who speaks or votes
    guest: int | None = None  # the user who was given the floor, seated or not
    seconds: int | None = None  # None leaves the length to the server's timers


@dataclass(frozen=True, slots=True)
class Moment:
    """A point that the moderator can go back to, and what happened right after it."""

    serial: int
    what: str
    seat: int | None


@dataclass(frozen=True, slots=True)
class ModeratorReply:
    """The moderator's word on a free question (B4), and the phase in which it was given."""

    seats: tuple[int, ...]
    phase: tuple[str, int]
    question: str
    answer: str


@dataclass(frozen=True, slots=True)
class LoggedVote:
    """One line of the public trail of votes."""

    day: int
    stage: int  # the serial of its ballot
    at: int  # Unix time
    move: Move
    entered: bool  # by the moderator
    substitutions: int  # before it, which says who held each seat
    dropped: bool = False  # by a removal


@dataclass(frozen=True, slots=True)
class Score:
    user: int
    name: str
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class SeriesTally:
    """How a series of games, which players call an evening, has gone so far."""

    first_game: int = 0  # its id
    winners: tuple[str, ...] = ()  # a side for each game that had a result
    scores: tuple[Score, ...] = ()


@dataclass(frozen=True, slots=True)
class Onlooker:
    """A dead player or a spectator who has used the graveyard."""

    name: str = ""
    inside: bool = False  # in its chat
    has_entered: bool = False
    guess: tuple[int, ...] = ()  # the seats named as mafia
    changes: int = 0


@dataclass(slots=True)
class Evening:
    terms: Terms
    moderator: int
    players: list[Player] = field(default_factory=list)  # in seat order
    step: Step = Step("lobby")
    # Buttons and timers carry one of these numbers, which are never used twice, so stale ones are refused.
    serial: int = 0
    step_serial: int = 0
    stage_serial: int = 0  # of the night, call or ballot that is open
    paused: bool = False
    released: bool = False
    interrupted: Step | None = None
    moment: Moment | None = None
    cast: Cast | None = None  # the moderator's own
    named_mayor: int | None = None
    theme_options: tuple[ThemeOption, ...] = ()
    theme_votes: dict[int, int] = field(default_factory=dict)  # user -> option
    theme: ThemeOption | None = None
    queue: tuple[int, ...] = ()  # who is still to speak
    occasion: StepKind = "introduction"
    opener: int = -1  # today's first speaker
    asked_again: frozenset[int] = frozenset()
    missed_turn: frozenset[int] = frozenset()
    ahead: dict[OrderKey, Move] = field(default_factory=dict)  # moves that wait for their hour
    questions: dict[int, Asked] = field(default_factory=dict)
    replies: tuple[ModeratorReply, ...] = ()
    insiders: frozenset[int] = frozenset()  # users who have seen a secret
    past_players: frozenset[int] = frozenset()
    former_names: tuple[tuple[int, str], ...] = ()  # a seat and a name for each substitution
    onlookers: Mapping[int, Onlooker] = field(default_factory=dict)  # by user
    shown_before_undo: tuple[tuple[int, str], ...] = ()  # seats and roles
    told_dead_can_write: bool = False  # the moderator is told once
    game: Game | None = None
    aborted: bool = False
    narrator: bool = True  # the moderator may do the announcing instead
    tempo: Tempo = "standard"
    tally: SeriesTally = SeriesTally()  # of the games before this one
    line: tuple[tuple[int, str], ...] = ()  # who waits for the next game, by user and name
    cast_made_for: int = 0  # if set, the moderator's cast follows a table that differs from this size
    remarks: tuple[str, ...] = ()  # what computer players have said
    name: str = ""
    schedule: Schedule = USUAL_SCHEDULE
    writers: Writers = "everyone"
    lines_are_read: bool = False  # by the moderator
    story: str = ""  # the moderator's own, for the next report
    story_by: int = 0
    trail: tuple[LoggedVote, ...] = ()
    dawn_serial: int = 0  # a menu from then on holds for the coming night
    save_lists: Mapping[int, Move] = field(default_factory=dict)  # by seat, for tonight's call
    entered: frozenset[Move] = frozenset()  # the waiting moves that the moderator gave for a player
    proposed: tuple[str, int] | None = None  # why a result was last proposed, and with how many alive

    @property
    def rules(self) -> Ruleset:
        return self.terms.rules

    @property
    def over(self) -> bool:
        return self.step.kind == "over"

    @property
    def outcome(self) -> str | None:
        if self.aborted:
            return ABORTED
        return self.game.winner if self.game else None

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.computer]

    @property
    def is_solo(self) -> bool:
        """Whether the moderator plays alone with computer players."""
        users = [*self.past_players, *(player.user for player in self.players)]
        return [user for user in users if user >= 0] == [self.moderator]

    def seat_of(self, user: int) -> int | None:
        for seat, player in enumerate(self.players):
            if player.user == user:
                return seat
        return None

    def has_played(self, user: int) -> bool:
        return user in self.past_players or self.seat_of(user) is not None

    def may_see_secrets(self, user: int) -> bool:
        return user == self.moderator and not self.has_played(user)

    def may_substitute(self, user: int) -> bool:
        has_entered = user in self.onlookers and self.onlookers[user].has_entered
        return not (self.has_played(user) or user in self.insiders or has_entered)

    def copy(self) -> "Evening":
        return replace(
            self,
            players=list(self.players),
            theme_votes=dict(self.theme_votes),
            ahead=dict(self.ahead),
            questions=dict(self.questions),
            game=self.game and self.game.copy(),
        )
