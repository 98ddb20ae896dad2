from random import Random

import pytest

from engine.audience import SECRET
from engine.chance import Dice
from engine.events import Dealt
from engine.evolve import begin
from engine.rulesets import ruleset
from engine.scribe import Scribe
from engine.script import Remove, dump, export, play, read_script
from engine.state import Setup

RULES = ruleset("nmnl")
NAMES = ["Don", "Ann", "Ben", "Cat", "Dan"]


def opening():
    setup = Setup("nmnl", ("don", *["citizen"] * 4), mayor=1)
    scribe = Scribe(begin(Dealt(SECRET, "1.5", setup)), Dice(Random(1)))
    RULES.begin(scribe)
    return scribe


def replayed(game, names=NAMES, as_json=False):
    return play(read_script(dump(export(game, names), as_json).encode()))


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["No", "007", "null", "a: [b], #c", "*😀"], None),
        (["close", "- x", "'\"", "a\x85b", "\x7f"], ["close", "- x", "'\"", "a b", "\x7f"]),
        (["Ann", "Ann", "Ann (2)", " Ann", ""], ["Ann", "Ann (3)", "Ann (2)", "Ann (4)", "?"]),
    ],
)
def test_any_names_survive_and_are_made_distinct(names, expected, as_json):
    scribe = opening()
    for seat in (4, 3, 0):
        RULES.remove(scribe, seat)
    again = replayed(scribe.game, names, as_json)
    assert list(again.script.names) == (expected or names)
    assert (again.game.winner, again.game.living) == ("town", [1, 2])


def test_a_removal_in_the_opening_starts_night_one_and_keeps_the_mayor_and_the_draw():
    scribe = opening()
    RULES.remove(scribe, 1)
    while not scribe.game.winner:
        RULES.end_phase(scribe)
    again = replayed(scribe.game)
    assert again.script.phases[0].steps == [Remove(1)]
    assert again.game.marks == scribe.game.marks
    assert (again.game.winner, again.game.turn) == ("draw", 10)


def test_a_game_that_has_only_been_dealt_has_no_phases():
    assert replayed(opening().game).script.phases == ()


def test_an_open_night_is_marked_unfinished_and_kills_nobody():
    text = "ruleset: nmnl\nplayers: {A: don, B: thief, C: citizen}\n"
    text += "phases: [{night: [[A, kill, B]], unfinished: true}]"
    again = replayed(play(read_script(text.encode())).game, "ABC")
    assert again.script.unfinished
    assert (again.game.phase, again.game.living, len(again.game.orders)) == ("night", [0, 1, 2], 1)
