import json

import pytest
from click.testing import CliRunner

from bot.cli import nocturne
from bot.games.house_sets import SHIPPED
from engine.casts import suggested_cast
from engine.house import read_house
from engine.script import play, read_script
from tests.cogs.test_house_sets import WARD


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (path := tmp_path / "ours.yaml").write_text(text, encoding="utf-8")
        return str(path)

    return save


def run(*arguments):
    return CliRunner().invoke(nocturne, arguments, catch_exceptions=False)


def test_check_prints_the_changes_and_the_odds():
    result = run("rules", "check", str(SHIPPED / "city.yaml"), "--seconds", "0")
    assert result.exit_code == 0
    for words in ("City Mafia", "There is no trial", "holds the role “Commissar”", "10 players: Town"):
        assert words in result.stdout


def test_check_warns_of_a_role_that_finds_no_seat(saved):
    result = run("rules", "check", saved("extends: forum49\nroles: {nurse: {side: town}}"), "--seconds", "0")
    assert result.exit_code == 0
    assert "can seat the role “Nurse”" in result.stdout


@pytest.mark.parametrize("command", [("rules", "check"), ("simulate", "--house"), ("demo", "--house")])
def test_mistakes_exit_with_2_and_name_their_lines(saved, command):
    result = run(*command, saved("options:\n  tie: coin\n  trial_below: 40\n"))
    assert (result.exit_code, result.stdout) == (2, "")
    first, second = result.stderr.splitlines()
    assert first.endswith("Line 2, options > tie: “coin” cannot stand here. Use one of: runoff, nobody.")
    assert "Line 3" in second


def test_simulate_seats_the_roles_of_a_file(saved):
    cast = "don,commissar,doctor,casanova,citizen,citizen,Медсестра,wolf"
    result = json.loads(
        run("simulate", "--house", saved(WARD), "--cast", cast, "--games", "20", "--json").stdout
    )
    assert {"nurse", "wolf"} <= set(result["cast"])
    assert list(result["wins"]) == ["town", "mafia", "wolf", "draw"]
    assert run("simulate", "--house", saved(WARD), "--ruleset", "forum").exit_code == 2


def test_the_demo_plays_a_file_and_its_export_carries_it(saved, tmp_path):
    target = tmp_path / "game.yaml"
    result = run("demo", "--house", saved(WARD), "--players", "8", "--export", str(target))
    assert result.exit_code == 0
    assert "The Ward" in result.stdout
    game = play(read_script(target.read_bytes())).game
    assert game.winner
    assert game.setup.house == read_house(WARD.encode()).house


def test_simulate_makes_up_for_strong_roles_and_keeps_the_usual_cast_for_options(saved):
    def cast(*house):
        return json.loads(run("simulate", *house, "--players", "10", "--games", "1", "--json").stdout)["cast"]

    usual = cast()
    assert cast("--house", saved("options: {mafia_wins: parity}")) == usual
    text = (
        "roles: {hero: {side: town, moves: [check, heal], night_lives: 2}, aid: {side: town, moves: [heal]}}"
    )
    unmeasured = suggested_cast("nmnl", 10, read_house(text.encode()).house).roles
    fair = cast("--house", saved(text))
    assert "hero" in fair
    assert fair.count("mafia") > unmeasured.count("mafia")
