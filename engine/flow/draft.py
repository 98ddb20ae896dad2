"""Runs one command on a copy of an evening: `decide` gives the events and the new state, or a refusal."""

from collections.abc import Callable
from random import Random
from typing import Concatenate, NamedTuple, ParamSpec

from engine.audience import PUBLIC, SECRET, Audience
from engine.chance import Dice
from engine.events import Event
from engine.flow.events import Announced, MomentMarked, StepBegan, VoteLogged
from engine.flow.evolve import evolve, follow_game
from engine.flow.state import Evening, Step
from engine.moves import Move, Refusal, Refused
from engine.scribe import Scribe
from engine.state import Game

P = ParamSpec("P")
ENTERED = "entered"  # the cause that stands before a move which the moderator gave for a player


class Decision(NamedTuple):
    evening: Evening
    events: list[Event]


class Draft:
    """An evening as a command is changing it."""

    def __init__(self, evening: Evening, random: Random, now: float = 0) -> None:
        self.evening = evening
        self.rules = evening.rules
        self.random = random
        self.now = now
        self.events: list[Event] = []

    @property
    def game(self) -> Game:
        if self.evening.game is None:
            raise Refused("not_dealt", self.rules.clauses.deal)
        return self.evening.game

    def emit(self, event: Event) -> None:
        self.events.append(event)
        evolve(self.evening, event)

    def announce(self, audience: Audience, clause: str, kind: str, *seats: int) -> None:
        self.emit(Announced(audience, clause, kind, seats))

    def begin(self, step: Step, clause: str, interrupted: Step | None = None) -> None:
        self.emit(StepBegan(PUBLIC, clause, step, interrupted))

    def mark_moment(self, what: str, seat: int | None = None) -> None:
        if self.evening.game:
            self.emit(MomentMarked(SECRET, self.rules.clauses.host, what, seat))

    def apply(self, rule: Callable[Concatenate[Scribe, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Lets the ruleset change the game."""
        known = len(self.game.log)
        rule(Scribe(self.game, Dice(self.random)), *args, **kwargs)
        for event in self.game.log[known:]:
            self.events.append(event)
            follow_game(self.evening, event)

    def play(self, move: Move, *, entered: bool = False) -> None:
        """Makes a legal move. A vote joins the trail if it can be changed, or if the moderator entered it."""
        rules, ballot = self.rules, self.game.ballot
        is_vote = move.verb in rules.vote_verbs
        is_news = not rules.format.voting.final and not (ballot and ballot.votes.get(move.seat) == move)
        if entered and not is_vote:
            self.apply(Scribe.cause, rules.clauses.host, ENTERED, move.seat)
        self.apply(rules.play, move)
        if is_vote and (entered or is_news):
            self.emit(VoteLogged(PUBLIC, rules.format.voting.clause, move, int(self.now), entered))

    def seat_of(self, user: int) -> int:
        seat = self.evening.seat_of(user)
        if seat is None:
            raise Refused("not_playing", self.rules.clauses.table)
        return seat

    def living_seat_of(self, user: int) -> int:
        seat = self.seat_of(user)
        if seat not in self.game.living:
            raise Refused("you_are_dead", self.rules.clauses.dead)
        return seat

    def expect_step(self, serial: int) -> None:
        if serial != self.evening.step_serial:
            raise Refused("moved_on")


def decide(
    evening: Evening, command: Callable[[Draft], None], random: Random, now: float = 0
) -> Decision | Refusal:
    if evening.over:
        return Refusal("game_over", evening.rules.clauses.end)
    draft = Draft(evening.copy(), random, now)
    try:
        command(draft)
    except Refused as refused:
        return refused.refusal
    return Decision(draft.evening, draft.events)
