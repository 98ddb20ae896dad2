import pytest
from click.testing import CliRunner

from bot.cli import nocturne

TOO_LONG = "x" * 300


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))
    return lambda *arguments: CliRunner().invoke(nocturne, arguments, env=home, catch_exceptions=False)


def test_a_tilde_that_the_shell_left_is_the_home_folder(run, tmp_path):
    (tmp_path / "game.yaml").write_text("ruleset: nmnl\nplayers: {A: don, B: doctor, C: citizen}")
    assert run("replay", "~/game.yaml", "--picture=~/game.png").exit_code == 0
    assert (tmp_path / "game.png").exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["backup", "backups/"], "no folder backups/"),
        (["backup", TOO_LONG], TOO_LONG),
        (["demo", "--export", ""], "empty"),
        (["demo", "--export", "~no-such-user/game.yaml"], "Choose another place"),
        (["demo", "--export", f"{TOO_LONG}/game.yaml"], TOO_LONG),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_path_that_cannot_work_is_explained(run, tmp_path, arguments, says):
    result = run(*arguments)
    assert result.exit_code
    assert says in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_backup_cannot_be_saved_into_what_it_packs(run, tmp_path):
    (tmp_path / "data/themes/1").mkdir(parents=True)
    assert "Save it elsewhere" in run("backup", "data/themes/1").stderr


def test_init_finds_a_broken_settings_file_before_it_asks_for_the_token(run, tmp_path):
    (tmp_path / ".env").write_text("NOCTURNE_TOKEN=старый\nNOCTURNE_LOG_LEVEL=loud", encoding="utf-8")
    result = run("init")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "NOCTURNE_LOG_LEVEL" in result.stderr
    assert "NOCTURNE_TOKEN" not in result.stderr
