"""Secrets hold under a room's options and with its own roles. Hidden roles stay hidden."""

import json
from functools import cache
from random import Random

import pytest

from engine.flow import play
from engine.flow.state import Terms
from engine.house import read_house
from engine.rules.abilities import STANDARD_VERBS
from engine.rulesets import ruleset
from engine.rulesets.nmnl import day, fate
from engine.rulesets.nmnl.table import NmnlTable
from engine.state import Setup
from locales import LANGUAGES
from tests.rules.random_houses import random_move, random_options
from tests.secrecy.script import Script
from tests.secrecy.twins import Pair, pair_under
from tests.secrecy.witness import difference

OWN = ("own_town", "own_alone", "own_mafia", "own_rank")
HIDDEN_FROM = (None, "citizen", "healer", "kamikaze", "killer", "don", "commissar", "journalist")


def house(ruleset_id, random, **options):
    """Random options, and one role of each side with random moves. The twins know a side by its role's id."""

    def role(side, effects):
        moves = [random_move(it, ["commissar", "doctor"], random) for it in random.sample(effects, 2)]
        traits = {"checked_as": "mafia", "night_lives": 1, "vote": 2}
        return {"side": side, "moves": moves} | {
            key: it for key, it in traits.items() if random.random() < 0.3
        }

    peaceful = [verb for verb in STANDARD_VERBS if verb != "kill"]
    roles = {
        "own_town": role("town", STANDARD_VERBS),
        "own_alone": role("alone", STANDARD_VERBS),
        "own_mafia": role("mafia", peaceful),
        "own_rank": {"side": "mafia", "like": "mafia" if ruleset_id == "nmnl" else "rank3"},
    }
    options = random_options(ruleset_id, random) | options
    file = {"name": "Twins", "extends": ruleset_id, "options": options, "roles": roles}
    return read_house(json.dumps(file).encode()).house


@cache
def twins_under_random_rules(ruleset_id, number):
    random = Random(f"house/{ruleset_id}/{number}")
    return pair_under(ruleset_id, house(ruleset_id, random), (None, *OWN)[number % 5], number, random)


@cache
def twins_with_hidden_roles(number):
    random = Random(f"hidden/{number}")
    rules = house("nmnl", random, reveal_roles="never")
    return pair_under("nmnl", rules, HIDDEN_FROM[number % len(HIDDEN_FROM)], number, random)


@pytest.mark.parametrize("number", range(5))
@pytest.mark.parametrize("ruleset_id", ["nmnl", "forum"])
def test_twins_under_random_house_rules_look_the_same(ruleset_id, number):
    assert difference(twins_under_random_rules(ruleset_id, number), LANGUAGES[number % 2]) is None


@pytest.mark.parametrize("number", range(len(HIDDEN_FROM)))
def test_twins_with_hidden_roles_look_the_same(number):
    assert difference(twins_with_hidden_roles(number), LANGUAGES[number % 2]) is None


HIDDEN = ruleset("nmnl").amended(reveal_roles="never", trial_below=0, voting="together", discussion="free")
TOWN = ("healer", "commissar", "doctor", "casanova", "citizen", "citizen")
HEALER, CITIZEN = 3, 7


def conviction_of_seat_0(roles, *then):
    """From the deal to the second morning. `then` happens during the second night."""
    size = len(roles)
    steps = [*[("time",)] * (size + 4), *[("move", seat, ("vote", 0)) for seat in range(1, size)]]
    steps += [("skip",), ("look",), ("time",), ("look",), ("time",), *then, ("look",), ("time",), ("look",)]
    return Script(
        Terms("nmnl", house=HIDDEN.house), Setup("nmnl", roles, size - 1, house=HIDDEN.house), steps
    )


def convicts(observer, *then):
    """In one twin the town convicts its last mafioso, and in the other its kamikaze."""
    don = conviction_of_seat_0(("don", "kamikaze", "killer", *TOWN), *then)
    return Pair(observer, (don, conviction_of_seat_0(("kamikaze", "don", "killer", *TOWN))))


FAILED_REVIVAL = ("move", HEALER, ("revive", 0))


@pytest.mark.parametrize("observer", [None, HEALER, CITIZEN])
def test_a_convicted_don_and_a_convicted_kamikaze_leave_alike(observer):
    assert difference(convicts(observer)) is None


@pytest.mark.parametrize("observer", [None, CITIZEN])
def test_only_the_healer_sees_a_revival_fail(observer):
    assert difference(convicts(observer, FAILED_REVIVAL)) is None
    assert difference(convicts(HEALER, FAILED_REVIVAL)) is not None


def _with_roles_shown(function):
    """The function as it is when roles are not hidden."""
    return lambda scribe, table, *rest: function(scribe, NmnlTable(table.game, ruleset("nmnl")), *rest)


def _moment_for_any_move(make_move):
    def leaky(draft, user, stage, words):
        if words[0] == "revive":
            draft.mark_moment("move", draft.seat_of(user))
        make_move(draft, user, stage, words)

    return leaky


def test_a_role_shown_with_a_death_is_caught(monkeypatch):
    monkeypatch.setattr(day, "bury", _with_roles_shown(fate.bury))
    assert difference(convicts(None)) is not None


def test_an_undo_button_that_names_a_failed_revival_is_caught(monkeypatch):
    monkeypatch.setattr(play, "make_move", _moment_for_any_move(play.make_move))
    assert difference(convicts(None, FAILED_REVIVAL)) is not None
