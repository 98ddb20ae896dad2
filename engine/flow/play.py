"""What players do once the roles are dealt: move, vote, finish speaking, ask for the floor."""

from engine.audience import PUBLIC
from engine.flow import computers, course, legal, talk, timing
from engine.flow.draft import Draft
from engine.flow.events import FloorAsked, LeftAhead, MoveEntered, SaveListLeft
from engine.flow.state import SPEAKING_STEPS, VOTING_STEPS
from engine.moves import PASS, Move, Refused, Word


def make_move(draft: Draft, user: int, stage: int, words: tuple[Word, ...]) -> None:
    _make(draft, Move(draft.seat_of(user), str(words[0]), words[1:]), stage, entered=False)


def enter_move(draft: Draft, moderator: int, seat: int, stage: int, words: tuple[Word, ...]) -> None:
    """The moderator votes or moves for a player, who is told, and may change it like their own."""
    talk.see_secrets(draft, moderator)
    move = Move(seat, str(words[0]), words[1:])
    draft.emit(MoveEntered((seat,), draft.rules.clauses.host, move))
    _make(draft, move, stage, entered=True)


def _make(draft: Draft, move: Move, stage: int, *, entered: bool) -> None:
    evening, rules = draft.evening, draft.rules
    game, instant = draft.game, move.verb in rules.instant_verbs
    if not legal.is_current(evening, stage, move.verb):
        raise Refused("too_late", rules.clauses.day if move.verb in rules.vote_verbs else rules.clauses.night)
    if refusal := legal.check(evening, game, move):
        raise Refused(refusal)
    is_list = legal.is_save_list(evening, move)
    if is_list or (move.verb == PASS and move.seat in evening.save_lists):
        draft.emit(SaveListLeft((move.seat,), rules.clauses.night, move, entered))
    if is_list:
        return
    # Nothing comes between a conviction and its role (1.8), so a move waits for the last word to end.
    if legal.is_ahead(evening, move.verb) or game.convicted is not None:
        slot = move.verb.partition(":")[2]
        draft.emit(LeftAhead((move.seat,), rules.clauses.night, move, slot, move.verb == PASS, entered))
        return
    # The undo button names the last moment, so a move that nobody else sees must make none.
    if (
        rules.format.voting.final
        and (move.verb in rules.vote_verbs or instant)
        and not rules.is_secret(game, move)
    ):
        draft.mark_moment("move" if instant else "vote", move.seat)
    living = list(game.living)
    draft.play(move, entered=entered)
    if game.living != living:
        computers.move_all(draft)  # theirs may be among the orders that were dropped
    course.settle(draft)


def finish_speaking(draft: Draft, user: int, serial: int) -> None:
    draft.expect_step(serial)
    step = draft.evening.step
    speaks = step.guest == user or (step.seat is not None and step.seat == draft.evening.seat_of(user))
    if step.kind not in SPEAKING_STEPS or not speaks:
        raise Refused("not_your_floor", draft.rules.format.speaking.order_clause)
    timing.end_step(draft, "done")


def ask_floor(draft: Draft, user: int) -> None:
    """Once in a discussion, at the end of the queue."""
    evening, seat = draft.evening, draft.living_seat_of(user)
    if evening.step.kind in VOTING_STEPS:
        raise Refused("queue_is_fixed", draft.rules.format.voting.queue_clause)
    if evening.step.kind == "discussion":
        raise Refused("floor_is_free")
    if evening.step.kind not in ("introduction", "speech"):
        raise Refused("no_discussion", draft.rules.clauses.day)
    if seat in evening.queue:
        raise Refused("already_queued", draft.rules.format.speaking.clause)
    if seat in evening.asked_again:
        raise Refused("asked_once", draft.rules.format.speaking.clause)
    draft.emit(FloorAsked(PUBLIC, draft.rules.format.speaking.clause, seat))
