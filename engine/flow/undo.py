"""Taking back the last step. Nothing stored is erased: `Undone` is one more event."""

from collections.abc import Sequence
from itertools import pairwise

from engine.audience import PUBLIC
from engine.events import Acted, Cause, Event, Ordered, Voted
from engine.flow import computers, course, outlook, seating
from engine.flow.draft import ENTERED, Draft
from engine.flow.events import LeftAhead, SaveListLeft, Substituted, Undone, VoteLogged
from engine.flow.evolve import last_moment, rebuild, standing
from engine.moves import Refused


def undo(draft: Draft, serial: int, history: Sequence[Event]) -> None:
    """`history` is all that is stored of this evening, and `serial` the moment that was confirmed."""
    before, moment = draft.evening, draft.evening.moment
    if moment is None:
        raise Refused("nothing_to_undo")
    if moment.serial != serial:
        raise Refused("moved_on")
    kept = standing(history)
    undone = Undone(PUBLIC, draft.rules.clauses.host, before.serial, moment.what, moment.seat)
    evening = rebuild([*history, undone])
    assert evening.game
    undone.shown = tuple(it for it in draft.game.revealed.items() if it[0] not in evening.game.revealed)
    evening.shown_before_undo += undone.shown
    draft.events.append(undone)
    draft.evening = evening
    if evening.step_serial != before.step_serial:
        draft.begin(evening.step, draft.rules.clauses.host, evening.interrupted)
    for event in kept[last_moment(kept) :]:
        if isinstance(event, Substituted):  # the substitute stays, and so does their clean start
            seating.start_afresh(draft, event.seat)
    if evening.stage_serial == before.stage_serial:
        _keep_moves(draft, kept[last_moment(kept) :])
    computers.move_all(draft)
    course.settle(draft)
    outlook.preview_report(draft)


def _keep_moves(draft: Draft, since: Sequence[Event]) -> None:
    """Moves that were accepted after the undone step were no part of it, and stand if they still can."""
    rules, final = draft.rules, draft.rules.format.voting.final
    for before, event in pairwise(since):
        ballot = draft.game.ballot
        vote_stands = isinstance(event, VoteLogged) and ballot and event.move in ballot.votes.values()
        if vote_stands or isinstance(event, LeftAhead | SaveListLeft):
            draft.emit(event)
        elif isinstance(event, Ordered) or (
            isinstance(event, Voted | Acted) and not (final and event.audience == PUBLIC)
        ):
            if rules.check(draft.game, event.move):
                draft.announce((event.move.seat,), rules.clauses.night, "move_lapsed")
            else:
                if isinstance(before, Cause) and before.kind == ENTERED:
                    draft.emit(before)
                draft.apply(rules.play, event.move)
