"""Applies an event to a game. It knows no rules, so a corrected rule never rewrites an old game."""

from bisect import insort
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from engine import events as ev
from engine.state import Ballot, Game

E = TypeVar("E", bound=ev.Event)
_APPLY: dict[type[ev.Event], Callable[[Game, Any], None]] = {}


def begin(dealt: ev.Dealt) -> Game:
    roles = dealt.setup.roles
    return Game(dealt.setup, list(roles), list(range(len(roles))), log=[dealt])


def evolve(game: Game, event: ev.Event) -> None:
    game.log.append(event)
    if apply := _APPLY.get(type(event)):
        apply(game, event)


def rebuild(events: Iterable[ev.Event]) -> Game:
    dealt, *rest = events
    if not isinstance(dealt, ev.Dealt):
        raise ValueError("a game begins with its deal")
    game = begin(dealt)
    for event in rest:
        evolve(game, event)
    return game


def _applies(apply: Callable[[Game, E], None]) -> Callable[[Game, E], None]:
    _APPLY[apply.__annotations__["event"]] = apply
    return apply


@_applies
def _phase_began(game: Game, event: ev.PhaseBegan) -> None:
    if game.phase == "night":
        game.past_orders[game.number] = game.orders
    game.phase, game.number = event.phase, event.number
    game.orders, game.orders_closed = {}, False
    game.ballot = game.convicted = None
    if event.phase == "night":
        game.silenced = ()


@_applies
def _ordered(game: Game, event: ev.Ordered) -> None:
    game.orders[event.move.seat, event.slot] = event.move


@_applies
def _order_dropped(game: Game, event: ev.OrderDropped) -> None:
    del game.orders[event.seat, event.slot]


@_applies
def _orders_closed(game: Game, event: ev.OrdersClosed) -> None:
    game.orders_closed = True


@_applies
def _ballot_opened(game: Game, event: ev.BallotOpened) -> None:
    game.ballot = Ballot(event.kind, event.candidates)


@_applies
def _voted(game: Game, event: ev.Voted) -> None:
    assert game.ballot
    game.ballot.votes[event.move.seat] = event.move


@_applies
def _vote_dropped(game: Game, event: ev.VoteDropped) -> None:
    assert game.ballot
    del game.ballot.votes[event.seat]


@_applies
def _candidate_dropped(game: Game, event: ev.CandidateDropped) -> None:
    assert game.ballot
    game.ballot.candidates = tuple(seat for seat in game.ballot.candidates if seat != event.seat)


@_applies
def _ballot_closed(game: Game, event: ev.BallotClosed) -> None:
    game.ballot = None


@_applies
def _convicted(game: Game, event: ev.Convicted) -> None:
    game.convicted = event.seat


@_applies
def _died(game: Game, event: ev.Died) -> None:
    game.living.remove(event.seat)
    game.last_death_turn = game.turn
    if event.role:
        game.revealed[event.seat] = event.role
    if event.removed:
        game.removed += (event.seat,)
    if event.reason:
        game.removed_for[event.seat] = event.reason
    if game.convicted == event.seat:
        game.convicted = None
    if event.seat in game.silenced:
        game.silenced = tuple(seat for seat in game.silenced if seat != event.seat)


@_applies
def _struck_off(game: Game, event: ev.StruckOff) -> None:
    game.removed_for[event.seat] = event.reason
    if event.seat not in (*game.removed, *game.living):
        game.removed += (event.seat,)


@_applies
def _revived(game: Game, event: ev.Revived) -> None:
    insort(game.living, event.seat)


@_applies
def _revealed(game: Game, event: ev.Revealed) -> None:
    game.revealed[event.seat] = event.role


@_applies
def _silenced(game: Game, event: ev.Silenced) -> None:
    game.silenced = event.seats


@_applies
def _role_changed(game: Game, event: ev.RoleChanged) -> None:
    game.roles[event.seat] = event.role


@_applies
def _marked(game: Game, event: ev.Marked) -> None:
    if event.value is None:
        game.marks.pop((event.name, event.seat), None)
    else:
        game.marks[event.name, event.seat] = event.value


@_applies
def _coin_fell(game: Game, event: ev.CoinFell) -> None:
    game.coins[event.turn, event.kind, event.seat] = event.came_up


@_applies
def _lot_drawn(game: Game, event: ev.LotDrawn) -> None:
    game.lots[event.turn, event.kind] = event.ranking


@_applies
def _ended(game: Game, event: ev.Ended) -> None:
    game.winner = event.winner
