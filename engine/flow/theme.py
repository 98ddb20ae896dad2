"""The theme vote (1.3, R3)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.audience import PUBLIC
from engine.flow import casting, nicknames
from engine.flow.draft import Draft
from engine.flow.events import NicknamesOutdated, ThemeChosen, ThemesOffered, ThemeVoted
from engine.flow.names import skeleton, visible
from engine.flow.state import Step, ThemeOption
from engine.moves import Refused

SUGGESTION_LIMIT = 50
OPTION_LIMIT = 100


def open_vote(draft: Draft, options: Sequence[ThemeOption]) -> None:
    if draft.evening.step.kind == "theme":
        raise Refused("theme_is_open", draft.rules.format.theme.clause)
    if draft.evening.step.kind != "lobby":
        raise Refused("theme_not_now", draft.rules.format.theme.clause)
    draft.emit(ThemesOffered(PUBLIC, draft.rules.format.theme.clause, tuple(options)))
    draft.begin(Step("theme"), draft.rules.format.theme.clause)


def suggest(draft: Draft, user: int, text: str) -> None:
    """A suggestion is also its author's vote."""
    _expect_voter(draft, user)
    label, options = visible(text), draft.evening.theme_options
    if not 0 < len(label) <= SUGGESTION_LIMIT:
        raise Refused("bad_suggestion", draft.rules.format.theme.clause, number=SUGGESTION_LIMIT)
    known = [skeleton(option.label) for option in options]
    if skeleton(label) not in known:
        if len(options) >= OPTION_LIMIT or any(option.suggested_by == user for option in options):
            raise Refused("one_suggestion", draft.rules.format.theme.clause)
        draft.emit(ThemesOffered(PUBLIC, draft.rules.format.theme.clause, (ThemeOption("", label, user),)))
        known.append(skeleton(label))
    vote(draft, user, known.index(skeleton(label)))


def vote(draft: Draft, user: int, option: int) -> None:
    _expect_voter(draft, user)
    evening = draft.evening
    if option not in range(len(evening.theme_options)):
        raise Refused("moved_on")
    draft.emit(ThemeVoted(PUBLIC, draft.rules.format.theme.clause, user, option))
    if len(evening.theme_votes) == len(evening.people) and len(evening.players) >= draft.rules.sizes[0]:
        close_vote(draft)


def close_vote(draft: Draft) -> None:
    evening = draft.evening
    votes = Counter(evening.theme_votes.values())
    most = max(votes.values(), default=0)
    leaders = [option for index, option in enumerate(evening.theme_options) if votes[index] == most]
    chosen = draft.random.choice(leaders)
    choose(draft, chosen, by_lot=len(leaders) > 1)
    _after_theme(draft)


def choose(draft: Draft, option: ThemeOption, *, by_lot: bool = False) -> None:
    if draft.evening.theme and draft.rules.format.nicknames.required:
        draft.emit(NicknamesOutdated(PUBLIC, draft.rules.format.nicknames.clause))
    draft.emit(ThemeChosen(PUBLIC, draft.rules.format.theme.lot_clause, option, by_lot))


def set_outright(draft: Draft, option: ThemeOption) -> None:
    """The moderator's word, in place of a vote or as the end of one."""
    kind, label = draft.evening.step.kind, visible(option.label)
    if kind not in ("lobby", "theme"):
        raise Refused("theme_not_now", draft.rules.format.theme.clause)
    if not option.id and not 0 < len(label) <= SUGGESTION_LIMIT:
        raise Refused("bad_suggestion", draft.rules.format.theme.clause, number=SUGGESTION_LIMIT)
    choose(draft, replace(option, label=label))
    if kind == "theme":
        _after_theme(draft)


def _after_theme(draft: Draft) -> None:
    if draft.rules.format.nicknames.required and not casting.obstacle(draft.evening):
        nicknames.begin_check(draft)
    else:
        draft.begin(Step("lobby"), draft.rules.clauses.table)


def _expect_voter(draft: Draft, user: int) -> None:
    draft.seat_of(user)
    if draft.evening.step.kind != "theme":
        raise Refused("theme_closed", draft.rules.format.theme.clause)
