"""The cast for the table as it stands, and the deal."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from engine.audience import MODERATOR, PUBLIC, SECRET
from engine.casts import suggested_cast
from engine.events import Dealt
from engine.flow.draft import Draft
from engine.flow.events import CastChosen, MayorNamed, SecretsSeen
from engine.flow.state import Evening, Step
from engine.moves import Refusal, Refused
from engine.rules.roles import CITIZEN
from engine.rules.ruleset import TOWN, Ruleset
from engine.state import Cast, Setup

FILLER = CITIZEN
_FEWEST_TOWN_WINS, _MOST_TOWN_WINS = 0.2, 0.7


def table_size(evening: Evening) -> int:
    """The size that the cast is made for: the table's, once it is large enough."""
    return max(len(evening.players), evening.rules.sizes[0])


def usual_cast(evening: Evening, size: int) -> Cast:
    return suggested_cast(evening.terms.ruleset, size, evening.terms.house)


def planned_cast(evening: Evening) -> Cast:
    """The moderator's cast, with citizens in the seats left over, or else the suggested one."""
    if evening.cast is None:
        return usual_cast(evening, table_size(evening))
    if evening.cast_made_for not in (0, table_size(evening)):
        return _resized(evening, evening.cast)
    return fitted(evening, evening.cast)


def _resized(evening: Evening, cast: Cast) -> Cast:
    """The suggested cast for the table as it stands, with the moderator's changes if they still work."""
    size = table_size(evening)
    then, now = (usual_cast(evening, it) for it in (evening.cast_made_for, size))
    own, was, roles = Counter(cast.roles), Counter(then.roles), Counter(now.roles)
    for role in own | was:
        if own[role] > was[role]:
            roles[role] = max(roles[role], own[role])
        elif own[role] < was[role]:
            roles[role] = own[role] and roles[role] - (was[role] - own[role])
    linked = now.linked if cast.linked == then.linked else cast.linked
    tries = [filled(Cast(tuple(roles.elements()), it), size) for it in (linked, False)] + [filled(cast, size)]
    return next((it for it in tries if len(it.roles) == size and not evening.rules.check_cast(it)), now)


def lopsided(rules: Ruleset, cast: Cast, odds: Mapping[str, float]) -> Literal["town", "enemies"] | None:
    """Whom a cast favours by far: by its odds in computer play, or without them by the town's numbers."""
    if odds:
        wins = odds.get(TOWN, 0)
        return "town" if wins >= _MOST_TOWN_WINS else "enemies" if wins <= _FEWEST_TOWN_WINS else None
    # In the suggested casts, from a fifth to three sevenths of the seats are against the town.
    enemies, seats = sum(rules.roles[role].side != TOWN for role in cast.roles), len(cast.roles)
    return "town" if 6 * enemies <= seats else "enemies" if 2 * enemies >= seats else None


def fitted(evening: Evening, cast: Cast) -> Cast:
    """For the table as it stands, but keeping as many of its citizens as it needs in order to work."""
    seated = table_size(evening)
    sized = [filled(cast, size) for size in range(seated, max(seated, len(cast.roles)) + 1)]
    return next((it for it in sized if not evening.rules.check_cast(it)), sized[0])


def completed(evening: Evening, cast: Cast) -> Cast:
    """Citizens need not be named, even where the rules ask for one and the table has no seat to spare yet."""
    cast = filled(cast, max(table_size(evening), len(cast.roles)))
    refusal = evening.rules.check_cast(cast)
    return filled(cast, len(cast.roles) + 1) if refusal and refusal.role == FILLER else cast


def seats_short(evening: Evening) -> int:
    """How many more players the cast needs."""
    return len(planned_cast(evening).roles) - len(evening.players)


def filled(cast: Cast, size: int) -> Cast:
    special = tuple(role for role in cast.roles if role != FILLER)
    return replace(cast, roles=special + (FILLER,) * (size - len(special)))


def obstacle(evening: Evening) -> Refusal | None:
    """Why roles cannot be dealt to this table."""
    rules, seated = evening.rules, len(evening.players)
    if seated < rules.sizes[0]:
        return Refusal("too_few", rules.clauses.table, number=rules.sizes[0])
    cast = planned_cast(evening)
    if len(cast.roles) > seated:
        return Refusal("cast_too_large", rules.clauses.table, number=len(cast.roles))
    return rules.check_cast(cast)


def choose_cast(draft: Draft, cast: Cast | None, follows: bool = False) -> None:
    """None goes back to the suggested cast. A cast may be made for a table that is still filling.

    One that `follows` counts as changes to the suggested cast, if it is made for the table as it stands.
    """
    expect_undealt(draft)
    if cast is not None:
        cast = completed(draft.evening, cast)
        if refusal := draft.rules.check_cast(cast):
            raise Refused(refusal)
    size = table_size(draft.evening)
    made_for = size if follows and cast and len(cast.roles) == size else 0
    draft.emit(CastChosen(PUBLIC, draft.rules.clauses.table, cast, made_for))


def carry_over(draft: Draft, cast: Cast) -> None:
    """The cast that the last game was dealt. It follows the table from that size."""
    expect_undealt(draft)
    if not draft.rules.check_cast(cast):
        draft.emit(CastChosen(PUBLIC, draft.rules.clauses.table, cast, len(cast.roles)))


def name_mayor(draft: Draft, moderator: int, user: int) -> None:
    expect_undealt(draft)
    mayor = draft.rules.format.mayor
    if not mayor.exists:
        raise Refused("no_mayor")
    if draft.evening.has_played(moderator):
        raise Refused("moderator_plays", mayor.clause)
    if draft.evening.seat_of(user) is None:
        raise Refused("not_seated", mayor.clause)
    draft.emit(MayorNamed(MODERATOR, mayor.clause, user))
    draft.emit(SecretsSeen(SECRET, mayor.clause, moderator))


def expect_undealt(draft: Draft) -> None:
    if draft.evening.game:
        raise Refused("already_dealt", draft.rules.clauses.deal)


def deal(draft: Draft) -> None:
    evening, rules = draft.evening, draft.rules
    setup = rules.deal(planned_cast(evening), draft.random)
    if evening.named_mayor is not None:
        setup = _with_mayor(setup, evening.seat_of(evening.named_mayor))
    draft.emit(Dealt(SECRET, rules.clauses.deal, replace(setup, mafia_wins=evening.terms.mafia_wins)))
    draft.apply(rules.begin)
    draft.begin(Step("roles"), rules.clauses.deal)


def _with_mayor(setup: Setup, seat: int | None) -> Setup:
    """R9: the named player changes places with the citizen on whom the lot fell."""
    if seat is None or setup.mayor is None:
        return setup
    roles = list(setup.roles)
    roles[seat], roles[setup.mayor] = roles[setup.mayor], roles[seat]
    return replace(setup, roles=tuple(roles), mayor=seat)
