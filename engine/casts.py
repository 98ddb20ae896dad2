"""The cast that the lobby suggests for a table. `make casts` chooses them by computer play."""

import json
from functools import cache

from engine.rules.roles import CITIZEN
from engine.rulesets import ruleset
from engine.state import Cast


@cache
def suggested_cast(ruleset_id: str, players: int) -> Cast:
    """Raises ValueError for a table that the ruleset does not seat."""
    rules = ruleset(ruleset_id)
    if players not in rules.sizes or not rules.casts:
        raise ValueError(f"{ruleset_id} has no cast for {players} players")
    words = json.loads(rules.casts.read_text(encoding="utf-8"))[str(players)].split()
    roles = [word for word in words if word != "linked"]
    roles += [CITIZEN] * (players - len(roles))
    return Cast(tuple(sorted(roles, key=list(rules.roles).index)), "linked" in words)
