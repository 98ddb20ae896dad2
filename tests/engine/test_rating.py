from random import Random
from statistics import fmean

import pytest

from engine.rating import Experience, Skill, odds, rate

TABLE = ["town"] * 8 + ["mafia"] * 3 + ["killer"]


def changes(sides, winner, experience=None, skills=None):
    skills = skills or [Skill()] * len(sides)
    after = rate(sides, skills, winner, experience or {}).skills
    return [new.mu - old.mu for old, new in zip(skills, after, strict=True)]


def season(games, winner_of, seats=TABLE):
    """Twelve regulars, dealt afresh for each game. Yields their skills after each."""
    random, skills, experience = Random(1), [Skill()] * len(seats), {}
    for _ in range(games):
        sides = random.sample(seats, len(seats))
        skills, learnt = rate(sides, skills, winner_of(sides, random), experience)
        experience |= learnt
        yield skills, experience


def test_at_first_the_town_has_half_the_odds_and_the_rest_go_by_numbers():
    assert odds(TABLE, {}) == {"town": 1 / 2, "mafia": 3 / 8, "killer": 1 / 8}
    assert odds(["mafia", "mafia", "maniac"], {}) == pytest.approx({"mafia": 2 / 3, "maniac": 1 / 3})


@pytest.mark.parametrize("sides", [TABLE, ["town"] * 5 + ["mafia"], [*TABLE * 3, "joker", "sniper"]])
@pytest.mark.parametrize("sigma", [8, 3])
def test_winning_at_the_sides_odds_is_worth_nothing(sides, sigma):
    experience = {"town": Experience(50, 10, 25), "mafia": Experience(50, 38, 19)}
    chances, skills = odds(sides, experience), [Skill(0, sigma)] * len(sides)
    outcomes = {winner: changes(sides, winner, experience, skills) for winner in chances}
    for seat in range(len(sides)):
        assert sum(chances[it] * outcomes[it][seat] for it in chances) == pytest.approx(0, abs=1e-9)


def test_a_loner_gains_more_and_risks_less_than_the_town():
    assert changes(TABLE, "killer")[-1] > changes(TABLE, "town")[0] > 0
    assert changes(TABLE, "mafia")[0] < changes(TABLE, "mafia")[-1] < 0


def test_beating_strong_players_is_worth_more():
    strong_mafia = [Skill(10 * (side == "mafia")) for side in TABLE]
    assert changes(TABLE, "town", skills=strong_mafia)[0] > changes(TABLE, "town")[0]


def test_a_servers_own_odds_are_learnt_and_ratings_stay_about_level():
    rates = {"town": 0.2, "mafia": 0.78, "killer": 0.02}
    history = list(season(1000, lambda _, random: random.choices(list(rates), rates.values())[0]))
    skills, experience = history[-1]
    assert odds(TABLE, experience) == pytest.approx(rates, abs=0.04)
    assert fmean(skill.points for skill in skills) == pytest.approx(1000, abs=40)


def test_a_better_player_rises_to_the_top_and_a_worse_one_sinks():
    def winner(sides, random):
        weights = {"town": 4, "mafia": 3, "killer": 1}
        weights[sides[0]] *= 3
        weights[sides[1]] /= 3
        return random.choices(list(weights), weights.values())[0]

    skills, _ = list(season(600, winner))[-1]
    assert (max(skills), min(skills)) == (skills[0], skills[1])
