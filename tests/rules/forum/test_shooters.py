"""H2's refusal betrays nothing and forbids nothing that would work, and stored games outlive it."""

from dataclasses import replace
from random import Random

import pytest

from engine.chance import Dice
from engine.moves import Move
from engine.rulesets import ruleset
from engine.rulesets.forum.abilities import HEAL_FROM, SEND
from engine.script import dump, export, play, read_script
from tests.rules.forum.hosted import RULES, Hosted

NAMES = [f"P{seat}" for seat in range(20)]
ONE_SIDE = "rank1 doctor alcoholic"
ARMED = {"rank1": "mafia", "thug": "mafia", "maniac": "maniac", "sniper": "sniper"}


def stored(table, seat, *words):
    """An order that an earlier release accepted."""
    assert table.check(seat, *words).reason == "too-few-sides"
    RULES.play(table.scribe, Move(seat, words[0], words[1:]))


def replayed(table):
    return play(read_script(dump(export(table.game, NAMES[: len(table.game.roles)]), as_json=False).encode()))


def test_h2_what_is_refused_is_not_offered():
    table = Hosted(ONE_SIDE, size=12)
    assert table.offered(1) == ("heal", "serum", "drug", "pass")
    assert table.offered(1, "heal_from") == ()
    assert table.check(1, "heal_from", "mafia").clause == "H2"


@pytest.mark.parametrize("hidden", range(2, 6))
def test_h2_a_hidden_grave_looks_the_same_whoever_lies_in_it(hidden):
    table = Hosted("rank1 doctor maniac fan werewolf", size=14)
    table.remove(hidden)
    table.next_night()
    assert "heal_from" in table.offered(1)


def test_h2_it_is_never_refused_while_two_sides_shoot():
    refusals = 0
    for seed in range(40):
        random = Random(seed)
        others = random.sample(["thug", "fan", "werewolf", "sniper", "commissar"], random.randint(1, 4))
        table = Hosted(" ".join(["doctor", "sheriff", "rank1", "maniac", *others]), size=18)
        table.scribe.chance, game = Dice(random), table.game
        while len(game.living) > 10 and game.number < 9 and (prey := game.living[2:7]) and not game.winner:
            if "heal_from" not in table.offered(0):
                refusals += 1
                assert len({ARMED.get(game.roles[seat]) for seat in game.living} - {None}) < 2, seed
            table.play(1, "kill", random.choice(prey))
            if "serum" in table.offered(0):
                table.play(0, "serum", random.choice(prey))
            if random.random() < 0.3:
                table.remove(random.choice(prey))
            if not game.winner:
                table.next_night()
    assert refusals > 10


def test_a_stored_heal_from_does_nothing_and_its_export_revives_no_earlier_order():
    table = Hosted(ONE_SIDE, size=12)
    table.play(1, "heal", 5)
    stored(table, 1, "heal_from", "mafia")
    table.play(0, "kill", 5)
    table.next_night()
    assert 5 not in table.game.living
    again = replayed(table)
    assert again.game.living == table.game.living
    assert [it.refusal.clause for it in again.refused] == ["H2"]


def test_a_stored_heal_from_that_was_put_off_still_replaces_the_next_order_in_an_export():
    table = Hosted(ONE_SIDE, size=12)
    stored(table, 1, "heal_from", "mafia")
    table.play(2, "drink", 1)
    for patient in (5, 6):
        table.next_night()
        table.play(1, "heal", patient)
        table.play(0, "kill", patient)
    table.next_night()
    assert (5 in table.game.living, 6 in table.game.living) == (False, True)
    assert replayed(table).game.living == table.game.living


def test_the_moves_that_a_stored_house_role_holds_are_still_the_built_in_ones():
    """A game stores a changed role whole, and one whose moves differ loses its card or fails to open."""
    assert [limit.name for limit in HEAL_FROM.limits] == ["needs_alive"]
    assert (SEND.params, SEND.topic, SEND.effects) == ((), "", ())
    house = RULES.amended(replace(RULES.roles["detective"], red=2)).house
    assert ruleset("forum", house).roles["detective"].red == 2
