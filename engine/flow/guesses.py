"""The dead and the spectators guess who the mafia are, and are scored at the end."""

from typing import NamedTuple

from engine.audience import SECRET
from engine.flow import graveyard
from engine.flow.draft import Draft
from engine.flow.events import Guessed
from engine.flow.names import visible
from engine.flow.state import Evening, Onlooker
from engine.moves import Refused
from engine.rules.ruleset import MAFIA


class GuessScore(NamedTuple):
    user: int
    right: int


def shown_roles(evening: Evening) -> dict[int, str]:
    """By seat, all that the table has seen, whether or not an undo took it back."""
    return dict(evening.shown_before_undo) | (evening.game.revealed if evening.game else {})


def guess_of(evening: Evening, user: int) -> tuple[int, ...]:
    return evening.onlookers.get(user, Onlooker()).guess


def knows_the_mafia(evening: Evening, user: int) -> bool:
    """A player is judged by their own card, so that the answer tells them nothing new."""
    seat = evening.seat_of(user)
    if seat is None or evening.game is None:
        return user in evening.insiders or evening.has_played(user)
    return _is_mafia(evening, evening.rules.card(evening.game, seat).role)


def candidates(evening: Evening, user: int) -> list[int]:
    """Once a role has been shown, its seat can be neither named nor taken out of a guess."""
    shown = shown_roles(evening)
    return [seat for seat, player in enumerate(evening.players) if seat not in shown and player.user != user]


def names_left(evening: Evening, user: int) -> int:
    """A guess has a name for each mafioso of the cast, and no more open ones than are still hidden."""
    assert evening.game
    shown, guess = shown_roles(evening), guess_of(evening, user)
    dealt = sum(_is_mafia(evening, role) for role in evening.game.setup.roles)
    hidden = dealt - sum(_is_mafia(evening, role) for role in shown.values())
    return max(min(dealt - len(guess), hidden - sum(seat not in shown for seat in guess)), 0)


def guess(draft: Draft, user: int, name: str, seat: int, named: bool) -> None:
    """Names one seat as mafia, or takes that back."""
    evening = draft.evening
    if evening.seat_of(user) in draft.game.living:
        raise Refused("graveyard_living")
    if knows_the_mafia(evening, user):
        raise Refused("guess_knows")
    if seat not in candidates(evening, user):
        raise Refused("guess_shown")
    if named == (seat in guess_of(evening, user)):
        return
    if named and not names_left(evening, user):
        raise Refused("guess_is_full")
    graveyard.expect_room(draft, user)
    draft.emit(Guessed(SECRET, draft.rules.clauses.graveyard, user, visible(name), seat, named))


def mafia_seats(evening: Evening) -> set[int]:
    """A secret until the game is over."""
    assert evening.game
    return {seat for seat, role in enumerate(evening.game.roles) if _is_mafia(evening, role)}


def scores(evening: Evening) -> list[GuessScore]:
    """The scores of the onlookers' guesses, the best first."""
    mafia = mafia_seats(evening)
    guesses = {user: onlooker.guess for user, onlooker in evening.onlookers.items() if onlooker.guess}
    found = [GuessScore(user, len(mafia.intersection(seats))) for user, seats in guesses.items()]
    return sorted(found, key=lambda score: -score.right)


def _is_mafia(evening: Evening, role: str) -> bool:
    return evening.rules.roles[role].side == MAFIA
