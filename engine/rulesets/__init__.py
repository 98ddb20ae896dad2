"""The rulesets, by id. Each is loaded when it is first asked for."""

from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module

from engine.rules.house import House
from engine.rules.ruleset import Ruleset
from engine.state import Setup

_HOMES = {"nmnl": "nmnl", "forum": "forum", "forum49": "forum.forum49"}
RULESET_IDS = tuple(_HOMES)
DEFAULT_RULESET = RULESET_IDS[0]


def ruleset(ruleset_id: str, house: House | None = None) -> Ruleset:
    """A built-in ruleset, with a room's changes if there are any. Raises KeyError for an unknown id."""
    return _built_in(ruleset_id) if house is None else _amended(ruleset_id, house)


def rules_of(setup: Setup) -> Ruleset:
    """The rules that a game was dealt under."""
    return ruleset(setup.ruleset, setup.house)


@cache
def _built_in(ruleset_id: str) -> Ruleset:
    if ruleset_id not in _HOMES:
        raise KeyError(f"there is no ruleset {ruleset_id!r}; use one of {', '.join(_HOMES)}")
    rules: Ruleset = import_module(f"{__name__}.{_HOMES[ruleset_id]}").RULESET
    return rules


@lru_cache(maxsize=512)
def _amended(ruleset_id: str, house: House) -> Ruleset:
    return replace(_built_in(ruleset_id).amended(*house.roles, **dict(house.options)), written=house.written)
