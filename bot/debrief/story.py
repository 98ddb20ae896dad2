"""What happened in a game, secrets and all, phase by phase. `telling` puts it into words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import PASS, Move
from engine.script.reporter import events_by_turn
from engine.state import BallotKind, Game


class Order(NamedTuple):
    move: Move
    role: str


class Count(NamedTuple):
    kind: BallotKind
    votes: tuple[Move, ...]
    clause: str


class Death(NamedTuple):
    event: ev.Died
    role: str  # the true one


@dataclass(frozen=True, slots=True)
class Fact:
    what: Order | Count | Death | ev.Event
    seats: tuple[int, ...]  # whom it concerns, the one who acted first


class Chapter(NamedTuple):
    turn: int  # as `Game.turn`
    facts: list[Fact]


def chapters(game: Game) -> list[Chapter]:
    turns = events_by_turn(game)
    roles = list(game.setup.roles)
    # Luck outlasts an undo, so the log may hold it before its phase.
    luck: dict[int, list[ev.CoinFell | ev.LotDrawn]] = defaultdict(list)
    for event in game.log:
        if isinstance(event, ev.CoinFell | ev.LotDrawn):
            luck[event.turn].append(event)
    told = []
    for turn, events in enumerate(turns):
        orders = [
            Fact(Order(move, roles[move.seat]), (move.seat, *move.targets))
            for move in orders_of(game, turn)
            if not any(isinstance(it, ev.Cause) and it.kind.startswith("order-") for it in events)
        ]
        dice = [Fact(thrown, _thrown_for(thrown, events)) for thrown in luck[turn]]
        told.append(Chapter(turn, orders + _in_reading_order(list(_facts(events, roles)), dice)))
    if not game.winner and len(told) > 1 and not told[-1].facts and not (game.ballot and game.ballot.votes):
        told.pop()  # it has only just begun
    return told


def orders_of(game: Game, turn: int) -> list[Move]:
    """The orders that were left standing when a night closed."""
    orders = game.orders if turn == game.turn else game.past_orders.get((turn + 1) // 2, {})
    return [move for _, move in sorted(orders.items()) if turn % 2 and move.verb != PASS]


def _facts(events: list[ev.Event], roles: list[str]) -> Iterator[Fact]:
    """Keeps `roles` up to date."""
    votes: dict[int, Move] = {}
    ballot = None
    for previous, event in zip([None, *events], events, strict=False):
        # The rules often follow a secret cause with a notice of the same thing.
        echo = isinstance(previous, ev.Cause) and previous.clause == event.clause
        match event:
            case ev.BallotOpened():
                ballot, votes = event, {}
            case ev.Voted():
                votes[event.move.seat] = event.move
            case ev.VoteDropped():
                votes.pop(event.seat, None)
            case ev.BallotClosed(counted=True) if ballot and votes:
                yield Fact(Count(ballot.kind, tuple(sorted(votes.values())), ballot.clause), ())
            case ev.Died():
                yield Fact(Death(event, roles[event.seat]), (event.seat,))
            case ev.RoleChanged():
                roles[event.seat] = event.role
                if not echo:
                    yield Fact(event, (event.seat,))
            case ev.Cause() | ev.Silenced() if event.seats or isinstance(event, ev.Cause):
                yield Fact(event, event.seats)
            case ev.Revealed() | ev.Revived() | ev.StruckOff() | ev.Forgiven():
                yield Fact(event, (event.seat,))
            case ev.Answered():
                yield Fact(event, (event.to,))
            case ev.Notice() if not echo:
                yield Fact(event, event.audience if isinstance(event.audience, tuple) else event.seats)
            case ev.Ended(called=True):
                yield Fact(event, ())


def _thrown_for(thrown: ev.CoinFell | ev.LotDrawn, events: list[ev.Event]) -> tuple[int, ...]:
    """A coin's player, or the one whom a lot took. The lot for showing roles takes several."""
    if isinstance(thrown, ev.CoinFell):
        return (thrown.seat,)
    if thrown.kind == "reveal":
        return tuple(it.seat for it in events if isinstance(it, ev.Died) and it.role)
    outcomes = [it for it in events if isinstance(it, ev.Cause) and it.kind.endswith(thrown.kind)]
    return tuple(
        it.seats[1 if thrown.kind == "reflected" else 0] for it in outcomes if it.clause == thrown.clause
    )


def _in_reading_order(facts: list[Fact], dice: list[Fact]) -> list[Fact]:
    """The rules write answers before their causes. Here they come last, after the dice."""
    letters = [fact for fact in facts if is_private(fact)]
    return [fact for fact in facts if not is_private(fact)] + dice + letters


def is_private(fact: Fact) -> bool:
    return isinstance(fact.what, ev.Answered | ev.Notice) and fact.what.audience != PUBLIC
