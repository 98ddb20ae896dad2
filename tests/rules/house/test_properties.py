"""What holds under any house rules. The twins are in tests/secrecy/test_house_twins.py."""

import json
from functools import cache
from random import Random

import pytest

from engine import events as ev
from engine.casts import suggested_cast
from engine.codec import decode, encode
from engine.evolve import rebuild
from engine.flow import evolve as flow
from engine.flow.events import Relayed
from engine.house import read_house
from engine.rules.house import House
from engine.rulesets import RULESET_IDS, ruleset
from engine.script import dump, export, play, read_script
from engine.simulation import Plan, play_game
from tests.engine.flow.random_evenings import evening
from tests.rules.random_games import positions, random_cast
from tests.rules.random_houses import random_house
from tests.rules.test_properties import fates, names_for

HOUSES = {"nmnl": 40, "forum": 24, "forum49": 4}
UNCHANGED = {"nmnl": 800, "forum": 100, "forum49": 100}  # a thousand games
pytestmark = pytest.mark.parametrize("ruleset_id", RULESET_IDS)


@cache
def finished(ruleset_id):
    seeds = range(HOUSES[ruleset_id])
    return [list(positions(ruleset_id, seed, random_house(ruleset_id, seed)))[-1] for seed in seeds]


def assert_replays(game):
    again = play(read_script(dump(export(game, names_for(game)), as_json=True).encode()))
    assert again.refused == []
    assert (fates(again.game), again.game.winner) == (fates(game), game.winner)


def test_a_game_ends_and_rebuilds_from_its_events(ruleset_id):
    for game in finished(ruleset_id):
        assert isinstance(game.log[-1], ev.Ended)
        assert rebuild(decode(encode(event)) for event in game.log) == game


def test_an_export_replays_to_the_same_result(ruleset_id):
    for game in finished(ruleset_id):
        assert_replays(game)


def test_computer_players_make_only_legal_moves_and_finish(ruleset_id):
    for seed in range(HOUSES[ruleset_id]):
        house = random_house(ruleset_id, seed)
        rules = ruleset(ruleset_id, house)
        suggested = suggested_cast(ruleset_id, 13, house)
        assert not rules.check_cast(suggested)
        cast = random_cast(rules, Random(seed)) if seed % 2 else suggested
        assert play_game(Plan(ruleset_id, cast, house=house), seed).winner


def test_a_hosted_evening_ends_rebuilds_and_replays(ruleset_id):
    for seed in range(HOUSES[ruleset_id] // 4):
        table = evening(ruleset_id, seed, random_house(ruleset_id, seed))
        assert table.evening.over
        stored = (decode(encode(event)) for event in table.history if not isinstance(event, Relayed))
        assert flow.rebuild(stored) == table.evening
        assert_replays(table.evening.game)


def test_a_file_that_changes_nothing_plays_exactly_as_the_built_in_rules(ruleset_id):
    rules = ruleset(ruleset_id)
    options = {it.name: it.default for it in rules.options.listed().values()}
    file = {
        "name": "As ever",
        "extends": ruleset_id,
        "options": options,
        "roles": {"doctor": {"side": "town"}},
    }
    house = read_house(json.dumps(file).encode()).house or House()
    assert ruleset(ruleset_id, house) is not rules
    random = Random(0)
    for number in range(UNCHANGED[ruleset_id]):
        while len((cast := random_cast(rules, random)).roles) > 15:
            pass
        strategy = "random" if number % 4 else "smart"
        usual, own = (
            play_game(Plan(ruleset_id, cast, strategy, strategy, house=it), number) for it in (None, house)
        )
        assert own.log[1:] == usual.log[1:], number
