"""The nickname check (1.4, R3)."""

from collections.abc import Iterable
from typing import Literal

from engine.audience import PUBLIC
from engine.flow import casting
from engine.flow.draft import Draft
from engine.flow.events import Left, NicknameJudged, Renamed
from engine.flow.names import NAME_LIMIT, seat_in, skeleton, visible, with_seat, without_seat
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
        return "unchanged" if player.kept else "rejected"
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


def is_before_theme(evening: Evening) -> bool:
    """Whether a new name is still the player's usual one."""
    return evening.theme is None and evening.step.kind == "lobby"


def is_open(evening: Evening) -> bool:
    """Whether the table's names still follow Discord's."""
    return evening.game is None and evening.step.kind not in ("seating", "over")


def can_draw(evening: Evening) -> bool:
    """The bot has no nicknames that are sure to fit a theme that somebody typed."""
    return evening.theme is None or bool(evening.theme.id)


def draw(draft: Draft, lists: Iterable[Iterable[str]]) -> str:
    """A free nickname from the first list that has one."""
    _expect_check(draft)
    if not can_draw(draft.evening):
        raise Refused("no_fitting_nickname", draft.rules.format.nicknames.clause)
    for names in lists:
        if free := free_among(draft.evening, names):
            return draft.random.choice(free)
    raise Refused("no_free_nickname")


def take(draft: Draft, user: int, name: str) -> None:
    """A nickname taken through the bot, which then sets it."""
    player, rule = draft.evening.players[draft.seat_of(user)], draft.rules.format.nicknames
    _expect_check(draft)
    if len(name) > NAME_LIMIT:
        raise Refused("nickname_too_long", rule.clause, number=NAME_LIMIT)
    if name == player.name and not player.waived and not fault(draft.evening, player):
        return
    if problem := _fault(player, name, draft.evening.players):
        raise Refused(f"nickname_{problem}", rule.judging_clause)
    draft.emit(Renamed(PUBLIC, rule.clause, user, name, usual=False, assigned=True))
    review(draft)


def rename(draft: Draft, user: int, name: str, assigned: bool = False) -> None:
    """Notes the name that Discord shows for a member. From the seating on, the table keeps its names."""
    evening, seat, rule = draft.evening, draft.evening.seat_of(user), draft.rules.format.nicknames
    if seat is None or not is_open(evening):
        return
    player, usual, name = evening.players[seat], is_before_theme(evening), visible(name)
    if name == player.usual_name and player.assigned:
        return  # the one that they took is still to be set
    if rule.required and not usual and name != player.usual_name:
        name = without_seat(name)
    if name != player.name:
        draft.emit(Renamed(PUBLIC, rule.clause, user, name, usual, assigned and not usual))
        review(draft)


def note_refusal(draft: Draft, user: int, nickname: str) -> None:
    """Discord would not set a nickname, as when the server's AutoMod forbids a word in it."""
    evening, seat = draft.evening, draft.evening.seat_of(user)
    if seat is None or evening.step.kind not in NICKNAME_STEPS:
        return
    if with_seat(seat_in(nickname) or 0, evening.players[seat].name) == nickname:
        _reject(draft, seat, "nickname_refused")


def judge(draft: Draft, user: int, waived: bool) -> None:
    _expect_check(draft)
    seat = draft.evening.seat_of(user)
    if seat is None:
        raise Refused("not_seated")
    if draft.evening.players[seat].computer:
        raise Refused("computers_nickname")
    if waived:
        draft.emit(NicknameJudged(PUBLIC, draft.rules.format.nicknames.judging_clause, user, waived=True))
        review(draft)
    else:
        _reject(draft, seat, "nickname_rejected")


def _reject(draft: Draft, seat: int, announcement: str) -> None:
    rule = draft.rules.format.nicknames
    draft.emit(NicknameJudged(PUBLIC, rule.judging_clause, draft.evening.players[seat].user, waived=False))
    draft.announce(PUBLIC, rule.judging_clause, announcement, seat)
    if draft.evening.step.kind == "nicknames_warned":  # a late rejection still leaves time
        draft.begin(Step("nicknames_warned"), rule.clause)
    review(draft)


def begin_check(draft: Draft) -> None:
    if draft.evening.is_solo and draft.evening.step.kind in ("lobby", "theme"):
        casting.deal(draft)  # there is nobody to hide one's name from
        return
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
    evening, clause = draft.evening, draft.rules.format.nicknames.clause
    if evening.step.kind == "nicknames":
        draft.begin(Step("nicknames_warned"), clause)
        return
    for player in [evening.players[seat] for seat in reversed(unready(evening))]:
        draft.emit(Left(PUBLIC, clause, player.user, player.name, "nickname", refilled=True))
    draft.begin(Step("seating"), clause)
    if casting.obstacle(evening):
        finish_seating(draft)


def finish_seating(draft: Draft) -> None:
    """The seats stand, and the bot has set the nicknames with their numbers."""
    if draft.evening.step.kind != "seating":
        return
    if casting.obstacle(draft.evening):
        draft.announce(PUBLIC, draft.rules.clauses.table, "back_to_lobby")
        draft.begin(Step("lobby"), draft.rules.clauses.table)
    else:
        casting.deal(draft)


def _expect_check(draft: Draft) -> None:
    if draft.evening.step.kind not in NICKNAME_STEPS:
        raise Refused("no_nickname_check", draft.rules.format.nicknames.clause)
