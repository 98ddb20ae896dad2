"""Taking and leaving seats before the deal, and the way from the lobby to it."""

from collections.abc import Sequence
from typing import Literal

from engine.audience import PUBLIC
from engine.events import Event
from engine.flow import casting, nicknames, theme
from engine.flow.draft import Decision, Draft
from engine.flow.events import Aborted, Joined, Left, Opened, ScheduleSet, SeriesContinued
from engine.flow.names import visible
from engine.flow.schedule import Schedule
from engine.flow.state import Evening, SeriesTally, Step, Terms, ThemeOption
from engine.moves import Refused

_OPEN_STEPS = ("lobby", "theme")


def open_evening(
    terms: Terms, moderator: int, tally: SeriesTally | None = None, schedule: Schedule | None = None
) -> Decision:
    evening = Evening(terms, moderator, tally=tally or SeriesTally())
    clause = evening.rules.clauses.host
    events: list[Event] = [Opened(PUBLIC, clause, terms, moderator)]
    if tally:
        events.append(SeriesContinued(PUBLIC, clause, tally))
    if schedule and terms.pace == "daily":
        events.append(ScheduleSet(PUBLIC, clause, schedule, evening.schedule))
        evening.schedule = schedule
    return Decision(evening, events)


def join(draft: Draft, user: int, name: str) -> None:
    evening, clause = draft.evening, draft.rules.clauses.table
    if evening.seat_of(user) is not None:
        raise Refused("already_seated")
    if evening.game:
        raise Refused("lobby_closed", clause)
    if len(evening.players) >= draft.rules.sizes[-1]:
        raise Refused("table_full", clause, number=draft.rules.sizes[-1])
    if user in evening.insiders:
        raise Refused("knows_secrets")
    draft.emit(Joined(PUBLIC, clause, user, visible(name)))
    if evening.step.kind not in _OPEN_STEPS:
        nicknames.begin_check(draft)  # with its whole time, for the late-comer


def new_computer(evening: Evening, names: Sequence[str]) -> tuple[int, str]:
    """An id and a name that nobody at this table has had."""
    user = min([0, *evening.past_players, *(player.user for player in evening.players)]) - 1
    return user, next(iter(nicknames.free_among(evening, names)), f"#{-user}")


def add_computers(draft: Draft, count: int, names: Sequence[str]) -> None:
    evening, clause = draft.evening, draft.rules.clauses.table
    if evening.step.kind not in _OPEN_STEPS:
        raise Refused("too_late_for_computers", clause)
    if 0 < (free := draft.rules.sizes[-1] - len(evening.players)) < count:
        raise Refused("few_seats_left", clause, number=free)
    for _ in range(count):
        join(draft, *new_computer(draft.evening, names))


def leave(draft: Draft, user: int) -> None:
    seat = draft.seat_of(user)
    if draft.evening.game and seat not in draft.game.living:
        raise Refused("free_to_go")
    if draft.evening.game:
        raise Refused("cannot_leave", draft.rules.clauses.leaving)
    _unseat(draft, user, "left")
    if not draft.evening.people:
        abort(draft, "empty")


def kick(draft: Draft, user: int) -> None:
    if draft.evening.game:
        raise Refused("too_late_to_kick", draft.rules.clauses.deal)
    if draft.evening.seat_of(user) is None:
        raise Refused("not_seated")
    _unseat(draft, user, "kicked")


def _unseat(draft: Draft, user: int, why: Literal["left", "kicked"]) -> None:
    name = draft.evening.players[draft.seat_of(user)].name
    numbered = draft.evening.step.kind not in _OPEN_STEPS or any(it.kept for it in draft.evening.players)
    draft.emit(Left(PUBLIC, draft.rules.clauses.table, user, name, why, numbered))
    nicknames.review(draft)


def start(draft: Draft, themes: Sequence[ThemeOption]) -> None:
    """The lobby is full enough: on to whatever still stands before the deal."""
    if draft.evening.step.kind != "lobby":
        raise Refused("already_started")
    if refusal := casting.obstacle(draft.evening):
        raise Refused(refusal)
    needs_theme = draft.rules.format.theme.required and draft.evening.theme is None
    if needs_theme and draft.evening.is_solo:
        theme.choose(draft, draft.random.choice(themes))
        needs_theme = False
    if needs_theme:
        theme.open_vote(draft, themes)
    elif draft.rules.format.nicknames.required:
        nicknames.begin_check(draft)
    else:
        casting.deal(draft)


def abort(draft: Draft, why: Literal["moderator", "empty", "expired", "deserted", "removed"]) -> None:
    draft.emit(Aborted(PUBLIC, draft.rules.clauses.host, why))
    draft.begin(Step("over"), draft.rules.clauses.host)
