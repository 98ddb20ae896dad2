"""A ladder is the games that are rated together: those of a built-in ruleset, or of all house rules on it."""

from engine.flow.state import Terms
from engine.rulesets import RULESET_IDS

HOUSE = "-house"
LADDERS = (*RULESET_IDS, *(it + HOUSE for it in RULESET_IDS))


def ladder_of(terms: Terms) -> str:
    """What a game and its record store as their ruleset. New names alone make no other game."""
    house = terms.house
    return terms.ruleset + HOUSE if house and (house.options or house.roles) else terms.ruleset
