"""Words that the bot passes on in private: on a line, in the graveyard, and to the moderator."""

from typing import Literal

from engine.audience import MODERATOR, SECRET
from engine.flow import graveyard
from engine.flow.draft import Draft
from engine.flow.events import QuestionAnswered, Relayed, SecretsSeen
from engine.flow.names import visible
from engine.moves import Refused

TEXT_LIMIT = 1500


def whisper(draft: Draft, user: int, line: str | None, text: str) -> None:
    """With no line named, the user's only one."""
    if line == graveyard.LINE or (line is None and graveyard.is_inside(draft.evening, user)):
        _talk_in_graveyard(draft, user, text)
        return
    seat, clause = draft.living_seat_of(user), draft.rules.clauses.lines
    lines = draft.rules.lines(draft.game, seat)
    if line is None and len(lines) == 1:
        line = next(iter(lines))
    if line is None or line not in lines:
        raise Refused("no_line", clause)
    listeners = tuple(member for member in lines[line] if member != seat)
    if not listeners:
        raise Refused("line_is_empty", clause)
    draft.emit(Relayed(listeners, clause, seat, line, _checked(text)))
    if draft.evening.lines_are_read and draft.evening.may_see_secrets(draft.evening.moderator):
        see_secrets(draft, draft.evening.moderator)
        draft.emit(Relayed(MODERATOR, clause, seat, line, _checked(text)))


def _talk_in_graveyard(draft: Draft, user: int, text: str) -> None:
    """It is addressed to no seat, so that no view of the game, and no substitute, can ever get it."""
    evening, clause = draft.evening, draft.rules.clauses.graveyard
    graveyard.expect_out(draft, user)
    if not graveyard.is_inside(evening, user):
        raise Refused("graveyard_outside")
    if not graveyard.listeners(evening, user):
        raise Refused("graveyard_empty")
    draft.emit(Relayed(SECRET, clause, evening.seat_of(user), graveyard.LINE, _checked(text), user))


def tell_moderator(draft: Draft, user: int, text: str, name: str = "") -> None:
    """The name is for a spectator, who has no seat to go by."""
    seat, clause = draft.evening.seat_of(user), draft.rules.clauses.notes
    draft.emit(Relayed(MODERATOR, clause, seat, "", _checked(text), user, visible(name)))


def _checked(text: str) -> str:
    if not 0 < len(text.strip()) <= TEXT_LIMIT:
        raise Refused("bad_text", number=TEXT_LIMIT)
    return text.strip()


def route_questions(draft: Draft) -> None:
    """B4: open questions go to the moderator, and are refused for one who plays."""
    evening = draft.evening
    if not evening.questions:
        return
    if evening.has_played(evening.moderator):
        for number in list(evening.questions):
            _answer(draft, number, "refused")
    else:
        draft.announce(MODERATOR, draft.rules.clauses.questions, "questions")
        see_secrets(draft, evening.moderator)  # that there was a bribe is one


def answer(draft: Draft, user: int, number: int, reply: Literal["yes", "no", "refused"]) -> None:
    see_secrets(draft, user)
    if number not in draft.evening.questions:
        raise Refused("moved_on")
    _answer(draft, number, reply)


def _answer(draft: Draft, number: int, reply: Literal["yes", "no", "refused"]) -> None:
    asked = draft.evening.questions[number]
    living = tuple(seat for seat in asked.askers if seat in draft.game.living)
    draft.emit(QuestionAnswered(living, draft.rules.clauses.questions, number, asked.question, reply))


def see_secrets(draft: Draft, user: int) -> None:
    """Only the game's own moderator may, if they have never held a seat in it. It is remembered."""
    evening, clause = draft.evening, draft.rules.clauses.host
    if evening.has_played(user):
        raise Refused("moderator_plays", clause)
    if user != evening.moderator:
        raise Refused("not_this_games_moderator", clause)
    if evening.game and user not in evening.insiders:
        draft.emit(SecretsSeen(SECRET, clause, user))
