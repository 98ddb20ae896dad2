"""The cast that the lobby suggests for a table. `make casts` chooses them, and writes `suggested.json`."""

import json
from functools import cache
from pathlib import Path

from engine.rulesets import ruleset
from engine.state import Cast

SUGGESTED = Path(__file__).with_name("suggested.json")
"""By ruleset and size: the roles other than citizens, and the word `linked` for a linked courtesan."""


@cache
def suggested_cast(ruleset_id: str, players: int) -> Cast:
    """Raises ValueError for a table that the ruleset does not seat."""
    rules = ruleset(ruleset_id)
    if players not in rules.sizes:
        raise ValueError(f"{ruleset_id} has no cast for {players} players")
    words = json.loads(SUGGESTED.read_text(encoding="utf-8"))[ruleset_id][str(players)].split()
    roles = [word for word in words if word != "linked"]
    roles += ["citizen"] * (players - len(roles))
    return Cast(tuple(sorted(roles, key=list(rules.roles).index)), "linked" in words)
