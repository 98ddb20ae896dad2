"""With hidden roles, the graveyard gives away neither a dead player's role nor whether the healer lives."""

import pytest

from engine.flow import graveyard
from engine.flow.state import Terms
from engine.rules.house import House
from engine.state import Setup
from tests.secrecy.script import FIRST_PLAYER, Stage
from tests.secrecy.twins import Pair
from tests.secrecy.witness import difference

HIDDEN = House((("reveal_roles", "never"),))
VICTIM = 4


def first_night(victim_s_role):
    """The don kills seat 4, and then everyone tries the graveyard."""
    others = ["healer", "mafia", "citizen", "citizen", "citizen"]
    others.remove(victim_s_role)
    roles = ("don", "commissar", "doctor", "casanova", victim_s_role, *others)
    stage = Stage(Terms("nmnl", house=HIDDEN), Setup("nmnl", roles, house=HIDDEN))
    while stage.evening.step.kind != "night":
        stage.take("time")
    for step in [("move", 0, ("kill", VICTIM)), ("time",), ("graveyard", 0, "Boo"), ("look",)]:
        stage.take(*step)
    assert VICTIM not in stage.game.living
    return stage


def spectator_s_twins(role):
    return Pair(None, tuple(first_night(it).script for it in ("citizen", role)))


@pytest.mark.parametrize("role", ["healer", "mafia"])
def test_whoever_dies_waits_outside_alike(role):
    assert graveyard.standing(first_night(role).evening, FIRST_PLAYER + VICTIM) == "revivable"
    assert difference(spectator_s_twins(role)) is None


def test_a_chat_that_opens_by_the_true_role_is_caught(monkeypatch):
    twins = spectator_s_twins("mafia")
    monkeypatch.setattr(
        graveyard, "_may_be_revived", lambda rules, game, seat: rules.roles[game.roles[seat]].revivable
    )
    assert difference(twins)


def test_a_revival_shows_that_the_healer_is_gone():
    stage = first_night("citizen")
    healer = stage.game.roles.index("healer")
    stage.take("move", healer, ("revive", VICTIM))
    assert graveyard.standing(stage.evening, FIRST_PLAYER + healer) == "out"
