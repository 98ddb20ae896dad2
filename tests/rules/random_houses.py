"""Seeded files of house rules, with any options and with roles made of any keys."""

import json
from functools import cache
from random import Random

from engine.house import HouseError, read_house
from engine.rules.abilities import STANDARD_VERBS
from engine.rulesets import ruleset


def random_options(ruleset_id, random):
    options = ruleset(ruleset_id).options.listed().values()
    return {it.name: random.choice(it.values) for it in options if random.random() < 0.8}


def random_move(effect, known, random):
    move = {"effect": effect} | ({"role": random.choice(known)} if effect == "find" else {})
    limits = {
        "uses": random.randint(1, 3),
        "wait": random.randint(2, 3),
        "nights": random.choice(["odd", "even"]),
        "self": True,
        "repeat": False,
    }
    return move | {key: value for key, value in limits.items() if random.random() < 0.2}


def _role(is_new, built_in, known, random):
    effects = random.sample(STANDARD_VERBS, random.choice([0, 1, 1, 2, 3]))
    keys = {
        "side": (random.choice(["town", "town", "mafia", "alone"]), 0.9 if is_new else 0.1),
        "like": (random.choice(built_in), 0.3 if is_new else 0),
        "moves": ([random_move(effect, known, random) for effect in effects], 0.8),
        "checked_as": (random.choice(["mafia", "not_mafia"]), 0.2),
        "vote": (random.randrange(4), 0.2),
        "night_lives": (random.randint(1, 2), 0.2),
        "many": (True, 0.2),
    }
    return {key: value for key, (value, chance) in keys.items() if random.random() < chance}


@cache
def random_house(ruleset_id, seed):
    """A file that the reader refuses is drawn again."""
    random, built_in = Random(f"house/{ruleset_id}/{seed}"), list(ruleset(ruleset_id).roles)
    while True:
        added = [f"own{number}" for number in range(random.randrange(4))]
        changed = random.sample(built_in, random.randrange(3))
        roles = {it: _role(it in added, built_in, built_in + added, random) for it in added + changed}
        file = {"name": "Random", "extends": ruleset_id, "options": random_options(ruleset_id, random)}
        try:
            return read_house(json.dumps(file | {"roles": roles}).encode()).house
        except HouseError:
            continue
