from collections import Counter

import pytest

from engine.casts import suggested_cast
from engine.rulesets import RULESET_IDS, ruleset
from engine.simulation import Tally
from tools.casts import search
from tools.casts.lineups import lineups


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_table_has_a_cast_that_can_be_hosted(ruleset_id):
    rules = ruleset(ruleset_id)
    for players in rules.sizes:
        cast = suggested_cast(ruleset_id, players)
        assert (len(cast.roles), rules.check_cast(cast)) == (players, None)


@pytest.mark.parametrize(
    ("ruleset_id", "players"), [("nmnl", 5), ("nmnl", 31), ("forum", 41), ("forum49", 12)]
)
def test_a_table_that_the_rules_do_not_seat_has_none(ruleset_id, players):
    with pytest.raises(ValueError, match=f"no cast for {players} players"):
        suggested_cast(ruleset_id, players)


def test_the_voice_roles_all_come_in_as_the_table_grows():
    seen = {role for players in (6, 12, 13, 30) for role in suggested_cast("nmnl", players).roles}
    assert seen == set(ruleset("nmnl").roles)


def test_the_forum_casts_use_the_catalogue():
    rules = ruleset("forum")
    seen = {role for players in rules.sizes for role in suggested_cast("forum", players).roles}
    assert seen == set(rules.roles)


@pytest.mark.parametrize(("ruleset_id", "players"), [("nmnl", 7), ("nmnl", 12), ("forum", 10), ("forum", 16)])
def test_a_suggested_cast_is_one_that_the_search_could_choose(ruleset_id, players):
    offered = [sorted(lineup.cast.roles) for lineup in lineups(ruleset_id, players)]
    assert sorted(suggested_cast(ruleset_id, players).roles) in offered


def test_the_search_corrects_its_guess_and_gives_up_early_on_an_unfair_cast(monkeypatch):
    def even_only_with_six_mafiosi(plan, numbers):
        town = {-1: 80, 0: 50, 1: 20}[max(-1, min(1, plan.cast.roles.count("mafia") - 5))]
        return Tally(Counter(town=town * len(numbers) // 100, mafia=(100 - town) * len(numbers) // 100))

    monkeypatch.setattr(search, "play_games", even_only_with_six_mafiosi)
    *rejected, chosen = search.trials("nmnl", 16, search.Effort(600, 0.04, 8), suggested_cast("nmnl", 16))
    assert (chosen.cast.roles.count("mafia"), chosen.tally.games) == (5, 600)
    assert {trial.tally.games for trial in rejected} == {search.BATCH}
    assert [*search.trials("nmnl", 16, search.Effort(600, 0.04, 8), chosen.cast)] == [chosen]


def test_the_search_learns_what_a_role_is_worth_when_its_guess_is_wrong(monkeypatch):
    def the_doctor_decides(plan, numbers):
        town = 9 if "doctor" in plan.cast.roles else 5
        return Tally(Counter(town=town * len(numbers) // 10, mafia=(10 - town) * len(numbers) // 10))

    monkeypatch.setattr(search, "play_games", the_doctor_decides)
    *rejected, chosen = search.trials("forum", 13, search.Effort(200, 0.04, 8))
    assert rejected
    assert "doctor" not in chosen.cast.roles


def test_with_no_fair_cast_the_nearest_is_kept_and_not_the_one_that_began_well(monkeypatch):
    current = suggested_cast("nmnl", 12)

    def only_the_current_one_starts_luckily(plan, numbers):
        town = 70 if plan.cast != current else 66 if numbers[0] == 0 else 90
        return Tally(Counter(town=town * len(numbers) // 100, mafia=(100 - town) * len(numbers) // 100))

    monkeypatch.setattr(search, "play_games", only_the_current_one_starts_luckily)
    *_, kept = search.trials("nmnl", 12, search.Effort(200, 0.04, 4), current)
    assert (kept.tally.share("town"), kept.tally.games) == (0.7, 400)
