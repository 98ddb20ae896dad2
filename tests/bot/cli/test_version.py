import tomllib
from pathlib import Path

from click.testing import CliRunner

from bot.cli import nocturne


def test_the_version_is_the_distributions():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]
    assert CliRunner().invoke(nocturne, ["--version"]).output.split()[-1] == project["version"]
