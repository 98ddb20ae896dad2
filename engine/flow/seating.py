"""Who is in the room: players who drop out or are replaced, and a change of moderator."""

from collections.abc import Sequence

from engine.audience import MODERATOR, PUBLIC
from engine.flow import computers, conduct, course, lobby, talk
from engine.flow.draft import Draft
from engine.flow.events import EarlierTalk, HandedOver, PresenceChanged, Substituted
from engine.flow.names import visible
from engine.flow.state import SPEAKING_STEPS, Presence
from engine.flow.timing import end_step
from engine.moves import Refused
from engine.scribe import Scribe


def note_presence(draft: Draft, user: int, presence: Presence) -> None:
    """`away` has dropped from voice; `gone` has stayed away too long, or left the server."""
    evening, seat = draft.evening, draft.evening.seat_of(user)
    if seat is None:
        return
    before = evening.players[seat].presence
    if before == presence or (before, presence) == ("gone", "away"):
        course.follow_presence(draft)  # a substitute may have taken over an absent player's turn
        return
    if presence == "gone" and evening.game is None:
        lobby.leave(draft, user)
        return
    draft.emit(PresenceChanged(PUBLIC, draft.rules.clauses.presence, user, presence))
    if presence == "gone" and seat in draft.game.living:
        draft.announce(MODERATOR, draft.rules.clauses.presence, "player_gone", seat)
    course.follow_presence(draft)


def substitute(draft: Draft, seat: int, user: int, name: str, earlier_talk: Sequence[str] = ()) -> None:
    evening = draft.evening
    conduct.expect_living(draft, seat)
    if evening.has_played(user) or user in evening.insiders:
        raise Refused("knows_secrets")
    if not evening.may_substitute(user):
        raise Refused("been_in_graveyard", draft.rules.clauses.graveyard)
    draft.emit(Substituted(PUBLIC, "", seat, user, visible(name), evening.players[seat].name))
    start_afresh(draft, seat)
    if earlier_talk:
        draft.emit(EarlierTalk((seat,), draft.rules.clauses.lines, seat, tuple(earlier_talk)))
    if user == evening.moderator:
        talk.route_questions(draft)


def start_afresh(draft: Draft, seat: int) -> None:
    """The story marks where the seat changed hands, and the substitute inherits no missed vote."""
    draft.apply(Scribe.cause, draft.rules.clauses.host, "substituted", seat)
    draft.apply(draft.rules.forgive, seat)


def substitute_computer(draft: Draft, seat: int, names: Sequence[str]) -> None:
    substitute(draft, seat, *lobby.new_computer(draft.evening, names))
    step = draft.evening.step
    if step.seat == seat and step.kind in SPEAKING_STEPS:
        end_step(draft, "done")
    else:
        computers.move_all(draft)
        course.settle(draft)


def hand_over(draft: Draft, user: int) -> None:
    if user == draft.evening.moderator:
        raise Refused("already_moderator")
    draft.emit(HandedOver(PUBLIC, draft.rules.clauses.host, user))
    talk.route_questions(draft)
