"""What version 0.1 told people to write, word for word, and what else its names let them do."""

from dataclasses import replace

import pytest

from engine import Match, ruleset
from engine.codec import encode
from engine.documents import read_document
from engine.moves import Move, Refusal
from engine.rulesets.forum import RULESET, catalogue
from engine.rulesets.forum.abilities import limited, on_player
from engine.rulesets.forum.limits import NO_REPEAT
from engine.rulesets.forum.model import Effect, Role
from tests.rules import runner

DEFINITION = """Role("nurse", TOWN, (limited(can.on_player("heal", Effect.HEAL), NO_REPEAT),))"""
CASE = b"""
She saves a player, but not two nights running:
  players: {Boss: rank1, Nurse: nurse, Ann: citizen, Ben: citizen, Cat: citizen}
  phases:
    - night:
        - [Boss, kill, Ann]
        - [Nurse, heal, Ann]
      expect: {died: []}
    - day: []
    - night:
        - [Boss, kill, Ann]
        - [Nurse, heal, Ann]
      expect: {died: [Ann], refused: [1]}
"""


def test_the_nurse_plays_with_nothing_but_her_definition(monkeypatch):
    nurse = eval(DEFINITION, dict(vars(catalogue)))
    monkeypatch.setitem(catalogue.CATALOGUE, nurse.id, nurse)
    [case] = read_document(CASE).values()
    runner.check({"ruleset": "forum", **case})


def only_to_the_left(draft, args):
    """It reads all that a limit was given to read."""
    table, seat, form = draft
    assert (table.role(seat).id, table.holder("nurse"), form.ability.verb) == ("nurse", seat, "heal")
    assert (table.alive, table.last_order(seat), list(table.earlier(seat, "heal"))) == (6, None, [])
    if args and args[0] != (seat + 1) % len(table.game.living):
        return Refusal("too-far", "nurse")
    return NO_REPEAT(draft, args)


def match_with_a_python_limit():
    nurse = Role("nurse", "town", (limited(on_player("heal", Effect.HEAL), only_to_the_left),))
    rules = replace(RULESET, roles={**RULESET.roles, "nurse": nurse})
    return Match(rules, ["rank1", "nurse", *["citizen"] * 4], seed=0)


def test_a_limit_may_be_a_python_function():
    match = match_with_a_python_limit()
    seat = match.game.roles.index("nurse")
    assert match.view(seat).choices(("heal",)).values == ((seat + 1) % 6,)
    assert match.rules.check(match.game, Move(seat, "heal", ((seat + 2) % 6,))) == Refusal("too-far", "nurse")


def test_the_roles_of_nmnl_still_describe_themselves():
    roles = ruleset("nmnl").roles
    assert (roles["citizen"].ability, roles["citizen"].many, roles["citizen"].required) == (None, True, True)
    assert (roles["journalist"].ability.targets, roles["journalist"].ability.any_hour) == (2, False)
    assert (roles["healer"].ability.any_hour, roles["healer"].revivable) == (True, False)


def test_rules_with_a_python_function_say_why_they_cannot_be_stored():
    dealt = match_with_a_python_limit().game.log[0]
    with pytest.raises(ValueError, match=r"not stored: `heal` of the role 'nurse' holds a Python function"):
        encode(dealt)
