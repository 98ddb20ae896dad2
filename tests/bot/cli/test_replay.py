import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.replay import command
from engine.documents import MAX_BYTES

MANUAL = (Path(__file__).parents[3] / "docs" / "game-scripts.md").read_text(encoding="utf-8")


def first_block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(first_block("yaml"), encoding="utf-8")
    return str(path)


def test_the_manuals_example_gives_the_manuals_output_once_for_each_file(example):
    result = CliRunner().invoke(command, [example, example, "--json"])
    assert result.exit_code == 0
    assert [json.loads(line) for line in result.stdout.splitlines()] == [json.loads(first_block("json"))] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(
            b"ruleset: chess\nplayers: {}", "line 1, ruleset: unknown ruleset 'chess'", id="invalid"
        ),
        pytest.param(b"#" * (MAX_BYTES + 1), "the file is over 1 MB", id="large"),
        pytest.param(None, "the file cannot be read", id="missing"),
    ],
)
def test_a_bad_file_gets_status_2_and_one_message_and_the_rest_are_played(example, tmp_path, content, cause):
    bad = tmp_path / "bad.yaml"
    if content:
        bad.write_bytes(content)
    result = CliRunner().invoke(command, [str(bad), example, "--json"])
    assert result.exit_code == 2
    (message,) = result.stderr.splitlines()
    assert message.startswith(f"{bad}: {cause}")
    assert json.loads(result.stdout)["winner"] == "town"


def script(tmp_path, text):
    path = tmp_path / "script.yaml"
    path.write_text(text, encoding="utf-8")
    return str(path)


ODD = r"""
ruleset: forum
players: {"\e[2JAnn\u202e": rank1, "**Bob**\\": doctor, Cat: citizen, Dan: citizen}
phases:
  - night:
      - [Cat, kill, Dan]
      - ["\e[2JAnn\u202e", bribe, ask, "Is it \e[31m\nred?"]
      - {remove: Dan}
      - {remove: Dan}
      - {result: town}
      - {result: mafia}
"""


def test_the_story_is_plain_text_with_refusals_and_no_control_character(tmp_path):
    result = CliRunner().invoke(command, [script(tmp_path, ODD)], color=True)
    assert result.exit_code == 0, result.output
    assert all(line.isprintable() for line in result.stdout.split("\n"))
    assert "2. **Bob**\\ — Doctor" in result.stdout
    assert re.search(r"Move 1 is refused \(3. Cat: Kill → 4. Dan\)\. .+ \((clause|rule:) .+\)", result.stdout)
    assert "Move 4 is refused (remove 4. Dan)." in result.stdout
    assert "Move 6 is refused (call the result: Mafia). The game is over." in result.stdout


def test_the_story_in_russian_with_a_picture(example, tmp_path):
    picture = tmp_path / "игра.PNG"
    result = CliRunner().invoke(command, [example, "--lang", "ru", "--picture", str(picture)])
    assert result.exit_code == 0
    assert "Ночь 1" in result.stdout
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_a_picture_that_cannot_be_made_says_why(example, tmp_path):
    crowd = ", ".join(f"P{number}: citizen" for number in range(300))
    large = script(tmp_path, f"ruleset: nmnl\nplayers: {{Ann: don, {crowd}}}\nphases: []")
    for arguments, cause in (
        ([example, "--picture", example], "must end in .png"),
        ([example, example, "--picture", f"{tmp_path}/a.png"], "Give one FILE"),
        ([example, "--picture", f"{tmp_path}/none/a.png"], "Cannot write"),
        ([large, "--picture", f"{tmp_path}/a.png"], "too large"),
    ):
        result = CliRunner().invoke(command, arguments)
        assert result.exit_code != 0
        assert cause in result.stderr


def test_json_loads_neither_discord_nor_pillow(example):
    code = (
        "import sys; from bot.cli.replay import command; command(standalone_mode=False); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code, example, "--json"], capture_output=True, check=True)
    assert b"click" in run.stdout.split()
    assert not {b"discord", b"PIL"} & set(run.stdout.split())


def test_a_game_stays_on_one_line_whatever_is_in_its_names(tmp_path):
    names = ["a\u2028b", "c\x85d", "e\nf"]
    path = tmp_path / "game.json"
    players = dict(zip(names, ["don", "citizen", "citizen"], strict=True))
    path.write_text(json.dumps({"ruleset": "nmnl", "players": players, "phases": [{"night": []}]}))
    (line,) = CliRunner().invoke(command, [str(path), "--json"]).stdout.splitlines()
    assert json.loads(line)["phases"][0]["alive"] == names
