"""The moderator's word on players and on the game: fouls, removal, the result."""

from engine.audience import MODERATOR, PUBLIC
from engine.flow import computers, course, outlook, save_lists
from engine.flow.draft import Draft
from engine.flow.events import Fouled, NarratorSwitched
from engine.flow.state import Evening
from engine.moves import Refused
from engine.rules.ruleset import DRAW
from engine.state import Reason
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


def remove(draft: Draft, seat: int, reason: Reason | None = None) -> None:
    """Only buttons that were sent before removals had reasons come without one."""
    expect_removable(draft, seat, reason)
    game = draft.game
    draft.mark_moment("removal", seat)
    if game.convicted is not None:
        course.sentence(draft)
    if reason:
        draft.apply(draft.rules.remove_for, seat, reason)
        draft.announce((seat,), draft.rules.clauses.reasons, f"removed_for_{reason}")
    elif seat in game.living and not game.winner:
        draft.apply(draft.rules.remove, seat)
    save_lists.answer_the_call(draft)
    computers.move_all(draft)
    course.settle(draft)
    outlook.preview_report(draft)
    outlook.propose_result(draft)


def forgive(draft: Draft, seat: int) -> None:
    expect_living(draft, seat)
    if not draft.rules.missed_votes(draft.game, seat):
        raise Refused("nothing_to_forgive", "", seat)
    draft.mark_moment("forgiveness", seat)
    draft.apply(draft.rules.forgive, seat)


def reasons_to_remove(evening: Evening, seat: int) -> tuple[Reason, ...]:
    """The likelier first. The dead have no turns to miss, so only their conduct can count against them."""
    game, player = evening.game, evening.players[seat]
    if game is None or game.removed_for.get(seat) == "conduct":
        return ()
    if seat not in game.living:
        return ("conduct",)
    seems_absent = player.presence != "here" or evening.rules.is_last_chance(game, seat)
    return ("absence", "conduct") if seems_absent else ("conduct", "absence")


def expect_removable(draft: Draft, seat: int, reason: Reason | None) -> None:
    if reason not in reasons_to_remove(draft.evening, seat):
        expect_living(draft, seat)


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
        raise Refused("not_alive")


def switch_narrator(draft: Draft, on: bool) -> None:
    if not draft.evening.terms.voice:
        raise Refused("no_voice")
    if on != draft.evening.narrator:
        draft.emit(NarratorSwitched(PUBLIC, draft.rules.clauses.host, on))
