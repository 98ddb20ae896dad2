import json
import re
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
