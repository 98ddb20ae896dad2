"""The limits that only these rules have."""

from engine.moves import Refusal
from engine.rules.abilities import Args, Limit
from engine.rules.limits import COMMON_LIMITS, clause_of
from engine.rules.table import Attempt
from engine.rulesets.nmnl.table import NmnlTable


def _own_wait(limit: Limit, attempt: Attempt[NmnlTable], args: Args) -> Refusal | None:
    """After naming themselves on night n, a player may do so again from night n + the number (2.4, R7)."""
    table, seat, form = attempt
    if seat in args:
        for given in table.earlier(seat, form.ability.verb, since=table.game.number - limit.number + 1):
            if seat in given.named:
                return Refusal(
                    "own-heal-waiting", clause_of(limit, attempt), number=given.night + limit.number
                )
    return None


def _killer_nights(limit: Limit, attempt: Attempt[NmnlTable], args: Args) -> Refusal | None:
    """The killer rests every second night, for as long as a mafioso lives (2.6, 3.9)."""
    if args:  # it is judged once, before any name
        return None
    table, night = attempt.table, attempt.table.game.number
    tonight = "odd" if night % 2 else "even"
    if table.options.killer_nights in (tonight, "all") or not table.mafiosi():
        return None
    return Refusal("odd-night" if night % 2 else "off-night", clause_of(limit, attempt), number=night + 1)


LIMITS = {**COMMON_LIMITS, "own_wait": _own_wait, "killer_nights": _killer_nights}
