"""The rulesets, by id. Each is loaded when it is first asked for."""

from functools import cache
from importlib import import_module

from engine.rules.ruleset import Ruleset

_HOMES = {"nmnl": "nmnl", "forum": "forum", "forum49": "forum.forum49"}
RULESET_IDS = tuple(_HOMES)
DEFAULT_RULESET = RULESET_IDS[0]


@cache
def ruleset(ruleset_id: str) -> Ruleset:
    rules: Ruleset = import_module(f"{__name__}.{_HOMES[ruleset_id]}").RULESET
    return rules
