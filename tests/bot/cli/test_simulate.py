import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.simulate import command
from engine.casts import suggested_cast

SIX = "don,commissar,doctor,casanova,citizen,citizen"


def run(*args):
    return CliRunner().invoke(command, args)


def figures(*args):
    result = run(*args, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    found = json.loads(result.stdout)
    assert found.pop("seconds") > 0
    return found


@pytest.mark.parametrize(("ruleset_id", "players"), [("nmnl", 12), ("forum", 10), ("forum49", 13)])
def test_the_json_counts_every_game(ruleset_id, players):
    found = figures("--ruleset", ruleset_id, "--players", str(players), "--games", "5")
    assert found["games"] == sum(found["wins"].values()) == 5
    assert {"town", "mafia", "draw"} <= found["wins"].keys()
    assert found["cast"] == list(suggested_cast(ruleset_id, players).roles)
    assert found["mean_phases"] >= 2


def test_the_seed_decides_and_the_jobs_do_not():
    args = ("--players", "7", "--games", "50")
    one = figures(*args, "--seed", "3")
    assert figures(*args, "--seed", "3", "--jobs", "2") == one
    assert figures(*args, "--seed", "4")["mean_phases"] != one["mean_phases"]


def test_the_town_plays_as_the_rest_unless_told_otherwise():
    args = ("--cast", SIX, "--games", "40", "--strategy", "random")
    assert figures(*args) == figures(*args, "--town-strategy", "random")
    assert figures(*args) != figures(*args, "--town-strategy", "smart")


def test_a_cast_may_be_typed_in_any_order_case_or_language():
    typed = " Citizen, ДОН ,мирный житель,Doctor,комиссар,casanova,"
    assert figures("--cast", typed, "--games", "9") == figures(
        "--cast", SIX, "--players", "6", "--games", "9"
    )


def test_the_table_gives_each_side_an_interval():
    town = figures("--cast", SIX, "--games", "20")["wins"]["town"]
    rows = {
        line.split()[0]: line.split()[1:]
        for line in run("--cast", SIX, "--games", "20").stdout.splitlines()
        if line
    }
    assert rows["town"][:2] == [str(town), f"{town * 5}.0%"]
    assert rows["draw"] == ["0", "0.0%", "0.0%", "to", "16.1%"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("", "--players"),
        ("--players 31", "nmnl seats 6 to 30 players, not 31"),
        ("--ruleset forum49 --players 12", "exactly 13"),
        ("--ruleset chess", "'chess' is not one of"),
        ("--players 7 --games 0", "--games"),
        ("--players 7 --jobs 0", "--jobs"),
        (f"--players 7 --cast {SIX}", "6 roles for 7 players"),
        (f"--cast {SIX},docter", "did you mean 'doctor'"),
        (f"--cast {SIX},doctor", "only one Doctor"),
        ("--cast ,", "at least 6"),
        ("--players 7 --linked", "Give --cast too"),
        ("--ruleset forum --players 9 --mafia-wins parity", "nmnl only"),
        ("--ruleset forum --cast rank1,fan,citizen,citizen,citizen,citizen", "Add: Maniac"),
    ],
)
def test_a_mistake_is_named(args, message):
    result = run(*args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    spec, terminal = os.openpty()
    args = [sys.executable, "-m", "bot", "simulate", "--players", "6", "--games", "30", "--json"]
    done = subprocess.run(args, stdout=subprocess.PIPE, stderr=terminal, check=True)
    drawn = os.read(spec, 10_000)
    os.close(spec)
    os.close(terminal)
    assert b"100%" in drawn
    assert json.loads(done.stdout)["games"] == 30
