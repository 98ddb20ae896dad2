"""The nickname check (1.4, R3)."""

from collections.abc import Iterable
from typing import Literal

from engine.audience import PUBLIC
from engine.flow import casting
from engine.flow.draft import Draft
from engine.flow.events import Left, NicknameJudged, Renamed
from engine.flow.names import NAME_LIMIT, skeleton, visible
from engine.flow.state import NICKNAME_STEPS, Evening, Player, Step
from engine.moves import Refused

Fault = Literal["invisible", "unchanged", "rejected", "taken"]


def fault(evening: Evening, player: Player) -> Fault | None:
    """What is wrong with a player's nickname."""
    if player.waived or player.computer:
        return None
    earlier = [other for other in evening.players if other.renamed_at <= player.renamed_at]
    return _fault(player, player.name, earlier)


def _fault(player: Player, name: str, rivals: Iterable[Player]) -> Fault | None:
    shape = skeleton(name)
    if not shape:
        return "invisible"
    if shape == skeleton(player.rejected_name):
        return "rejected"
    if shape == skeleton(player.usual_name):
        return "unchanged"
    if any(rival.user != player.user and skeleton(rival.name) == shape for rival in rivals):
        return "taken"
    return None


def unready(evening: Evening) -> list[int]:
    return [seat for seat, player in enumerate(evening.players) if fault(evening, player)]


def free_among(evening: Evening, names: Iterable[str]) -> list[str]:
    held = [(player.name, player.usual_name, player.rejected_name) for player in evening.players]
    taken = {skeleton(name) for group in held for name in group}
    return [name for name in names if skeleton(name) not in taken]


def propose(draft: Draft, user: int, name: str) -> None:
    """Changes nothing, and refuses a nickname that would not pass, before the bot sets it."""
    player = draft.evening.players[draft.seat_of(user)]
    _expect_check(draft)
    if len(name) > NAME_LIMIT:
        raise Refused("nickname_too_long", draft.rules.format.nicknames.clause, number=NAME_LIMIT)
    if problem := _fault(player, name, draft.evening.players):
        raise Refused(f"nickname_{problem}", draft.rules.format.nicknames.judging_clause)


def rename(draft: Draft, user: int, name: str) -> None:
    """Notes a member's new name. From the deal on, the table keeps the names it has."""
    evening, seat = draft.evening, draft.evening.seat_of(user)
    if seat is None or evening.game or evening.players[seat].name == visible(name):
        return
    usual = evening.theme is None and evening.step.kind == "lobby"
    draft.emit(Renamed(PUBLIC, draft.rules.format.nicknames.clause, user, visible(name), usual))
    review(draft)


def judge(draft: Draft, user: int, waived: bool) -> None:
    _expect_check(draft)
    seat = draft.evening.seat_of(user)
    if seat is None:
        raise Refused("not_seated")
    if draft.evening.players[seat].computer:
        raise Refused("computers_nickname")
    draft.emit(NicknameJudged(PUBLIC, draft.rules.format.nicknames.judging_clause, user, waived))
    if not waived:
        draft.announce(PUBLIC, draft.rules.format.nicknames.judging_clause, "nickname_rejected", seat)
        if draft.evening.step.kind == "nicknames_warned":  # a late rejection still leaves time
            draft.begin(Step("nicknames_warned"), draft.rules.format.nicknames.clause)
    review(draft)


def begin_check(draft: Draft) -> None:
    draft.begin(Step("nicknames"), draft.rules.format.nicknames.clause)
    review(draft)


def review(draft: Draft) -> None:
    """When all have changed, a short last look is left to the moderator."""
    kind = draft.evening.step.kind
    if kind not in NICKNAME_STEPS:
        return
    settled = not unready(draft.evening)
    if settled != (kind == "nicknames_settled"):
        draft.begin(
            Step("nicknames_settled" if settled else "nicknames_warned"), draft.rules.format.nicknames.clause
        )


def close_check(draft: Draft) -> None:
    evening = draft.evening
    if evening.step.kind == "nicknames":
        draft.begin(Step("nicknames_warned"), draft.rules.format.nicknames.clause)
        return
    for player in [evening.players[seat] for seat in unready(evening)]:
        draft.emit(Left(PUBLIC, draft.rules.format.nicknames.clause, player.user, player.name, "nickname"))
    if casting.obstacle(evening):
        draft.announce(PUBLIC, draft.rules.clauses.table, "back_to_lobby")
        draft.begin(Step("lobby"), draft.rules.clauses.table)
    else:
        casting.deal(draft)


def _expect_check(draft: Draft) -> None:
    if draft.evening.step.kind not in NICKNAME_STEPS:
        raise Refused("no_nickname_check", draft.rules.format.nicknames.clause)
