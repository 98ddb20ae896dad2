"""The cast that the lobby suggests for a table. `make casts` chooses the built-in ones by computer play."""

import json
from functools import cache, lru_cache

from engine.lineups import lineup, own_roles
from engine.rules.house import House
from engine.rules.roles import CITIZEN
from engine.rulesets import ruleset
from engine.state import Cast


def suggested_cast(ruleset_id: str, players: int, house: House | None = None) -> Cast:
    """Raises ValueError for a table that the ruleset does not seat.

    Under house rules it seats the room's own roles, and leans as far as `engine.assessment` found fair.
    """
    if house is None:
        return _built_in(ruleset_id, players)
    nearest = min(house.casts, key=lambda measured: abs(measured[0] - players), default=(0, 0.0))
    return tilted_cast(ruleset_id, players, house, nearest[1])


@lru_cache(maxsize=1024)
def tilted_cast(ruleset_id: str, players: int, house: House, tilt: float) -> Cast:
    """A cast that favours the town by `tilt` mafiosi more than the built-in one does."""
    rules, usual = ruleset(ruleset_id, house), _built_in(ruleset_id, players)
    if not tilt and not rules.check_cast(usual) and all(it.id in usual.roles for it in own_roles(rules)):
        return usual
    return lineup(rules, usual, tilt) or usual


@cache
def _built_in(ruleset_id: str, players: int) -> Cast:
    rules = ruleset(ruleset_id)
    if players not in rules.sizes or not rules.casts:
        raise ValueError(f"{ruleset_id} has no cast for {players} players")
    words = json.loads(rules.casts.read_text(encoding="utf-8"))[str(players)].split()
    roles = [word for word in words if word != "linked"]
    roles += [CITIZEN] * (players - len(roles))
    return Cast(tuple(sorted(roles, key=list(rules.roles).index)), "linked" in words)
