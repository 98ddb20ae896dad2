"""What a finished game's events show each seat to have done, for a season's awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import events as ev
from engine.moves import Move
from engine.rules.ruleset import TOWN
from engine.state import Game

_SAVING = ("healed", "poison-cured", "guarded", "reanimated", "revived")
_ACCUSING = ("vote", "red")


def saves(game: Game) -> Counter[int]:
    """Other players whom a seat kept alive or brought back. One player counts once in a phase."""
    saved = {
        (phase, *event.seats[:2])
        for phase, event in _by_phase(game)
        if isinstance(event, ev.Cause) and event.kind in _SAVING
    }
    return Counter(saver for _, saver, patient in saved if saver != patient)


def right_votes(game: Game, sides: Sequence[str]) -> Counter[int]:
    """The days on which a seat of the town cast a counted vote against an enemy of the town."""
    days = {
        (phase, vote.seat)
        for phase, vote in _counted_votes(game)
        if vote.verb in _ACCUSING and sides[vote.seat] == TOWN
        if any(sides[target] != TOWN for target in vote.targets)
    }
    return Counter(seat for _, seat in days)


def _by_phase(game: Game) -> Iterator[tuple[int, ev.Event]]:
    phase = 0
    for event in game.log:
        phase += isinstance(event, ev.PhaseBegan)
        yield phase, event


def _counted_votes(game: Game) -> Iterator[tuple[int, Move]]:
    votes: dict[int, Move] = {}
    for phase, event in _by_phase(game):
        match event:
            case ev.BallotOpened():
                votes = {}
            case ev.Voted():
                votes[event.move.seat] = event.move
            case ev.VoteDropped():
                votes.pop(event.seat, None)
            case ev.BallotClosed(counted=True):
                yield from ((phase, vote) for vote in votes.values())
