"""The moderator's word on players and on the game: fouls, removal, the result."""

from engine.audience import MODERATOR, PUBLIC
from engine.flow import computers, course
from engine.flow.draft import Draft
from engine.flow.events import Fouled
from engine.moves import Refused
from engine.rules.ruleset import DRAW
from engine.views import cast_of

FOULS_TO_LOSE_SPEECH = 3
FOULS_TO_REMOVAL = 4


def foul(draft: Draft, seat: int) -> None:
    expect_living(draft, seat)
    draft.mark_moment("foul", seat)
    add_foul(draft, seat, draft.rules.format.speaking.order_clause)


def add_foul(draft: Draft, seat: int, clause: str) -> None:
    fouls = draft.evening.players[seat].fouls + 1
    costs_speech = draft.rules.format.speaking.in_turn and fouls == FOULS_TO_LOSE_SPEECH
    draft.emit(Fouled(PUBLIC, clause, seat, fouls, costs_speech))
    if fouls >= FOULS_TO_REMOVAL:
        draft.announce(MODERATOR, draft.rules.clauses.fouls, "propose_removal", seat)


def remove(draft: Draft, seat: int) -> None:
    expect_living(draft, seat)
    game = draft.game
    draft.mark_moment("removal", seat)
    if game.convicted is not None:
        course.sentence(draft)
    if seat in game.living and not game.winner:
        draft.apply(draft.rules.remove, seat)
    computers.move_all(draft)
    course.settle(draft)


def call_result(draft: Draft, winner: str) -> None:
    if winner not in (*draft.rules.sides(cast_of(draft.game)), DRAW):
        raise Refused("unknown_side", draft.rules.clauses.end)
    if draft.game.convicted is not None:
        draft.apply(draft.rules.sentence)
    if not draft.game.winner:
        draft.apply(draft.rules.call_result, winner)
    course.proceed(draft)


def expect_living(draft: Draft, seat: int) -> None:
    if seat not in draft.game.living:
        raise Refused("not_alive", draft.rules.clauses.removal)
