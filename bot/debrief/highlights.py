"""The two or three moments on which a game turned."""

from collections import Counter

from bot.debrief.entries import Chapter, Deed, Entry
from engine.rulesets import rules_of
from engine.state import Game

MOST = 3
_FOR_A_MOVE = 0.2  # a player who acts at night is a greater loss than their share of the side
_FOR_A_RESCUE = 0.8  # of what the death would have weighed
_FOR_A_FINDING = 0.25


def turning_points(game: Game, story: list[Chapter]) -> list[tuple[int, Entry]]:
    """With their turns, in order. The last death of a decided game is always among them.

    A death weighs the player's share of their side. One phase gives two only if no other has any.
    """
    rules = rules_of(game.setup)
    sides = [rules.side(game, seat) for seat in range(len(game.roles))]
    sizes, weighed = Counter(sides), list[tuple[float, int, Entry]]()

    def loss(entry: Entry, seat: int) -> float:
        return 1 / sizes[sides[seat]] + _FOR_A_MOVE * bool(rules.roles[entry.roles[seat]].abilities)

    for turn, entries in story:
        for entry in entries:
            weight = sum(loss(entry, seat) for seat in _gone(entry))
            weight += _FOR_A_RESCUE * sum(loss(entry, seat) for seat in _spared(entry))
            weight += _FOR_A_FINDING * any(getattr(it.message, "answer", "") == "mafia" for it in entry.notes)
            if weight:
                weighed.append((weight, turn, entry))
    chosen = [it for it in weighed if _gone(it[2])][-1:] if game.winner else []
    for spread in (True, False):
        for candidate in sorted(weighed, key=lambda it: -it[0]):
            _, turn, entry = candidate
            repeats = any(turn == it[1] and (spread or _overlap(entry, it[2])) for it in chosen)
            if len(chosen) < MOST and not repeats:
                chosen.append(candidate)
    return [(turn, entry) for weight, turn, entry in weighed if (weight, turn, entry) in chosen]


def _gone(entry: Entry) -> list[int]:
    return list(entry.seats) if entry.kind.startswith("removed") else entry.killed


def _spared(entry: Entry) -> list[int]:
    blocked = isinstance(entry, Deed) and entry.category == "attack" and entry.notes[-1].kind == "blocked"
    return list(entry.seats[1:]) if blocked else entry.saved


def _overlap(one: Entry, other: Entry) -> bool:
    return one is other or not set(_gone(one)).isdisjoint(_gone(other))
