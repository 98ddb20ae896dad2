"""The limits that work in every ruleset. They count the orders that were given, whether or not they worked.

A limit reads only what the player could know, so that a refusal betrays nothing.
"""

from engine.moves import Refusal
from engine.rules.abilities import Args, Limit
from engine.rules.table import Attempt, BaseTable

NO_REPEAT = Limit("no_repeat")
ODD_NIGHTS = Limit("odd_nights")
EVEN_NIGHTS = Limit("even_nights")


def uses(times: int) -> Limit:
    """The move can be made so many times in a game."""
    return Limit("uses", number=times)


def wait(nights: int) -> Limit:
    """After night n, the move can be made again from night n + `nights`."""
    return Limit("wait", number=nights)


def clause_of(limit: Limit, attempt: Attempt[BaseTable]) -> str:
    return limit.clause or attempt.table.catalogue[attempt.form.role].clause


def _no_repeat(limit: Limit, attempt: Attempt[BaseTable], args: Args) -> Refusal | None:
    table, seat, form = attempt
    last = next(table.earlier(seat, form.ability.verb, since=table.game.number - 1), None)
    again = tuple(named for named in last.named if named in args) if last else ()
    return Refusal("repeat", clause_of(limit, attempt), again) if again else None


def _uses(limit: Limit, attempt: Attempt[BaseTable], args: Args) -> Refusal | None:
    used = len(list(attempt.table.earlier(attempt.seat, attempt.form.ability.verb)))
    return Refusal("used-up", clause_of(limit, attempt), number=used) if used >= limit.number else None


def _wait(limit: Limit, attempt: Attempt[BaseTable], args: Args) -> Refusal | None:
    table, seat, form = attempt
    if args:  # it is judged once, before any name
        return None
    for given in table.earlier(seat, form.ability.verb, since=table.game.number - limit.number + 1):
        return Refusal("waiting", clause_of(limit, attempt), number=given.night + limit.number)
    return None


def _on_alternate_nights(limit: Limit, attempt: Attempt[BaseTable], args: Args) -> Refusal | None:
    night = attempt.table.game.number
    if night % 2 == (limit.name == ODD_NIGHTS.name):
        return None
    return Refusal("off-night", clause_of(limit, attempt), number=night + 1)


COMMON_LIMITS = {
    "no_repeat": _no_repeat,
    "uses": _uses,
    "wait": _wait,
    "odd_nights": _on_alternate_nights,
    "even_nights": _on_alternate_nights,
}
