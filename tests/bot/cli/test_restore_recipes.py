"""A backup that the bot's user cannot read is restored through standard input, as the docs show."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import nocturne
from bot.settings import Settings
from bot.storage import Database
from bot.storage.backup import back_up

DOCS = (Path(__file__).parents[3] / "docs/operating.md").read_text(encoding="utf-8")


@pytest.fixture
async def backup(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = Settings(data_dir=tmp_path / "data")
    async with Database(settings):
        (settings.themes_dir / "1").mkdir(parents=True)
    (settings.themes_dir / "1/theme.yaml").write_text("then")
    await back_up(settings, tmp_path / "backup.zip")
    (settings.themes_dir / "1/theme.yaml").write_text("now")
    return (tmp_path / "backup.zip").read_bytes()


@pytest.mark.parametrize("launcher", ["runuser", "docker compose run"])
def test_the_arguments_of_each_recipe_restore_a_backup(backup, launcher):
    [arguments] = re.findall(rf"{launcher} .*nocturne (restore .*) < \S+", DOCS)
    result = CliRunner().invoke(nocturne, arguments.split(), input=backup)
    assert result.exit_code == 0
    assert Path("data/themes/1/theme.yaml").read_text() == "then"


def test_runuser_is_kept_from_taking_our_options_for_its_own():
    assert set(re.findall(r"runuser -u nocturne (\S+)", DOCS)) == {"--"}


@pytest.mark.parametrize("kept", [0, 200], ids=["nothing", "cut short"])
def test_bad_input_changes_nothing(backup, kept):
    result = CliRunner().invoke(nocturne, ["restore", "-", "--replace"], input=backup[:kept])
    assert "The input is damaged" in result.output
    assert Path("data/themes/1/theme.yaml").read_text() == "now"
