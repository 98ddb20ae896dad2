"""A ballot in which everyone votes at once, under one clock, after the discussion."""

from engine.audience import PUBLIC
from engine.flow import computers, legal
from engine.flow.draft import Draft
from engine.flow.events import TurnMissed
from engine.flow.state import Evening, Step


def awaited(evening: Evening) -> list[int]:
    """The people who could still vote. The ballot closes as soon as there are none."""
    return [
        seat
        for seat in legal.waiting_voters(evening)
        if not evening.players[seat].computer
        and evening.players[seat].presence != "gone"
        and legal.choices(evening, seat, voting=True).values
    ]


def present(evening: Evening) -> list[int]:
    """Those of the awaited who can be reminded, and then get a foul (R18)."""
    return [seat for seat in awaited(evening) if evening.players[seat].presence == "here"]


def begin(draft: Draft) -> bool:
    """Computer players vote first. False if that leaves nobody to wait for."""
    computers.vote_all(draft)
    if draft.game.winner:
        return False
    if not awaited(draft.evening):
        close(draft)
        return False
    draft.begin(Step("joint_vote"), draft.rules.format.voting.clause)
    return True


def close(draft: Draft) -> None:
    for seat in legal.waiting_voters(draft.evening):
        draft.emit(TurnMissed(PUBLIC, draft.rules.format.voting.missed_clause, seat))
