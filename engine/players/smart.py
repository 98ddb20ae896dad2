"""The smart player: which of its moves are open now, and its line in the queue."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.moves import Move
from engine.players.memory import Notes
from engine.players.mind import Mind
from engine.players.orders import Words, best_move, night_orders
from engine.players.record import PublicRecord
from engine.players.votes import candidate, vote
from engine.views import View

WORDINGS = 11


class Remark(NamedTuple):
    """A line for the speaking queue. Its text is `remark-<kind>`, with $a for the first seat."""

    kind: str
    seats: tuple[int, ...] = ()


def smart_moves(view: View, record: PublicRecord, notes: Notes, random: Random) -> tuple[Move, ...]:
    verbs = view.choices().values
    if not verbs:
        return ()
    rules, ballot = view.rules, view.ballot
    votes, orders, instant = _by_kind(verbs, rules.vote_verbs, rules.instant_verbs)
    mind = Mind(view, record, notes, random)
    moves: tuple[Move, ...] = ()
    if ballot and votes:
        moves = (vote(mind, ballot, votes),)
    elif view.phase == "night":
        moves = night_orders(mind, orders)
    # Last, as it ends its maker's game.
    if instant and (move := best_move(mind, [(verb,) for verb in instant])):
        return (*moves, move)
    return moves


@lru_cache(maxsize=1024)
def _by_kind(verbs: Words, voting: frozenset[str], instant: frozenset[str]) -> tuple[Words, Words, Words]:
    """A menu's votes, its orders for the night, and its moves at any hour."""
    return (
        tuple(verb for verb in verbs if verb in voting),
        tuple(verb for verb in verbs if verb not in voting | instant),
        tuple(verb for verb in verbs if verb in instant),
    )


def smart_remark(mind: Mind) -> Remark:
    kind, seats = _topic(mind)
    return Remark(f"{kind}-{mind.random.randint(1, WORDINGS)}", seats)


def _topic(mind: Mind) -> tuple[str, tuple[int, ...]]:
    """Every side has the same topics, and a sure word comes from a hunch as well as from a check."""
    view, ballot = mind.view, mind.view.ballot
    if view.phase != "day":
        return "hello", ()
    if mind.seat == mind.record.convicted or mind.seat not in mind.living:
        return "farewell", ()
    accused = ballot.candidates if ballot else ()
    if mind.seat in accused:
        return "defend", ()
    others = [seat for seat in accused or mind.living if seat != mind.seat and seat not in view.silenced]
    mood = mind.random.random()
    if not others or mood < 0.15:
        return "unsure", ()
    if mood < 0.3 and not accused:
        return "trust", (min(others, key=lambda seat: mind.suspicion[seat] + 0.1 * mind.random.random()),)
    suspect = candidate(mind, ballot, others)
    return "accuse" if mind.random.random() < 0.2 + mind.suspicion[suspect] / 2 else "suspect", (suspect,)
