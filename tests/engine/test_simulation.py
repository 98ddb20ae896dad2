from collections import Counter

import pytest

from engine.casts import suggested_cast
from engine.evolve import rebuild
from engine.simulation import Plan, Tally, play_game, play_games

TWELVE = suggested_cast("nmnl", 12)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    tally = Tally(Counter(town=wins, mafia=games - wins))
    assert tally.interval("town") == pytest.approx(interval, abs=1e-4)


def test_a_game_depends_on_the_seed_and_its_number_alone():
    plan = Plan("nmnl", TWELVE, seed=5)
    assert play_game(plan, 3).log == play_game(plan, 3).log
    assert play_game(plan, 3).log != play_game(plan, 4).log
    assert play_game(plan, 3).log != play_game(Plan("nmnl", TWELVE, seed=6), 3).log


def test_a_simulated_game_is_a_real_one():
    game = play_game(Plan("forum49", suggested_cast("forum49", 13)), 0)
    assert game.winner
    assert rebuild(game.log) == game


def test_parity_reaches_the_rules():
    cast = suggested_cast("nmnl", 8)
    majority, parity = (
        play_games(Plan("nmnl", cast, mafia_wins=at), range(40)) for at in ("majority", "parity")
    )
    assert parity.phases < majority.phases


def test_a_smart_town_beats_a_random_one_by_fifteen_points():
    smart, blind = (
        play_games(Plan("nmnl", TWELVE, "random", town), range(120)) for town in ("smart", "random")
    )
    assert smart.share("town") - blind.share("town") >= 0.15


def test_a_smart_mafia_beats_a_random_one():
    smart, blind = (
        play_games(Plan("nmnl", TWELVE, rest, "smart"), range(50)) for rest in ("smart", "random")
    )
    assert smart.share("mafia") - blind.share("mafia") >= 0.15
