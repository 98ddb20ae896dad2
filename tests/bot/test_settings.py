from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings
from bot.settings.env_file import read_env_file, set_in_env_file

CLEAN = (
    "# настройки\nNOCTURNE_TOKEN=abc.d-e_f\nNOCTURNE_DATA_DIR=C:\\new\\Мафия 2\nNOCTURNE_LOG_LEVEL=debug\n"
)
EXPECTED = Settings(token="abc.d-e_f", data_dir=Path("C:\\new\\Мафия 2"), log_level="debug")


@pytest.fixture
def load(tmp_path):
    def load(content, **environ):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(tmp_path / ".env", environ)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_the_file_as_windows_saves_it(load, encoding):
    assert load(CLEAN.replace("\n", "\r\n").encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "token_line",
    [
        "  nocturne_token = abc.d-e_f \u00a0",
        'export NOCTURNE_TOKEN="Bot abc.d-e_f"  # mine',
        "Discord_Token='abc.d-e_f'",
        "NOCTURNE_TOKEN=«abc.d-e_f»",
        "NOCTURNE_TOKEN=\u200babc.d-e_f # mine",
        "DISCORD_TOKEN=abc.d-e_f\nNOCTURNE_TOKEN=",
    ],
)
def test_the_file_as_people_type_it(load, token_line):
    assert (
        load(f'{token_line}\n\nNOCTURNE_DATA_DIR="C:\\new\\Мафия 2"\nOTHER=1\nnocturne_log_level=DEBUG')
        == EXPECTED
    )


def test_a_pasted_folder_name_keeps_its_emoji_and_gets_plain_spaces(load):
    assert load("NOCTURNE_DATA_DIR=a\u00a0👩\u200d🎨").data_dir == Path("a 👩\u200d🎨")


def test_the_environment_wins_unless_it_is_empty(load):
    assert load(CLEAN, DISCORD_TOKEN="other").token.get_secret_value() == "other"
    assert load(CLEAN, NOCTURNE_TOKEN="") == EXPECTED


@pytest.mark.parametrize(
    "pasted", ["\u200b«abc.d»", "\x1b[200~abc.d\x1b[201~", 'DISCORD_TOKEN = "Bot abc.d"']
)
def test_a_token_is_freed_of_what_was_pasted_with_it(pasted):
    assert Settings(token=pasted).token.get_secret_value() == "abc.d"


def test_a_file_that_notepad_misnamed_is_pointed_out(load, tmp_path):
    (tmp_path / ".env.txt").write_text("NOCTURNE_TOKEN=other")
    with pytest.raises(SettingsError, match=r"Rename .*\.env\.txt"):
        load_settings(tmp_path / ".env", {})
    assert load(CLEAN) == EXPECTED


def test_settings_made_in_code_ignore_the_environment(monkeypatch):
    monkeypatch.setenv("NOCTURNE_DATABASE_URL", "postgresql://127.0.0.1/production")
    assert Settings().database_url is None


def test_shards_and_addresses(load):
    settings = load("NOCTURNE_SHARD_COUNT=8\nNOCTURNE_SHARD_IDS=6, 0 - 2\nNOCTURNE_MONITOR_ADDRESS=9108")
    assert (settings.shard_ids, settings.monitor_address) == ([0, 1, 2, 6], ("127.0.0.1", 9108))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\nhunter2", "line 2: write NAME=value"),
        ('NOCTURNE_TOKEN="hunter2', "close the quotes"),
        ("NOCTURNE_TOKN=hunter2", "Did you mean NOCTURNE_TOKEN"),
        ("NOCTURNE_TOKEN=hunter2 токен", "NOCTURNE_TOKEN: a token has only"),
        ("NOCTURNE_DATABASE_URL=mysql://me:hunter2@db/x", "write postgresql://"),
        ("NOCTURNE_DATABASE_URL=postgresql://me:hunter2/@db/x", "percent-encoded"),
        ("NOCTURNE_GATEWAY_URL=http://hunter2", "starts with ws://"),
        ("NOCTURNE_SHARD_COUNT=2\nNOCTURNE_SHARD_IDS=2", "needs a NOCTURNE_SHARD_COUNT"),
        ("NOCTURNE_RETENTION_DAYS=-1", "NOCTURNE_RETENTION_DAYS"),
        pytest.param("#" * 70_000, "too large", id="huge"),
    ],
)
def test_a_mistake_is_named_and_its_value_is_not(load, content, cause):
    with pytest.raises(SettingsError, match=cause) as refused:
        load(content)
    assert "hunter2" not in str(refused.value)


def test_setting_one_name_keeps_the_rest(tmp_path):
    path = tmp_path / ".env"
    path.write_bytes("# моё\r\nnocturne_token = old\r\nA=б".encode("cp1251"))
    set_in_env_file(path, "NOCTURNE_TOKEN", "new")
    assert path.read_text("utf-8") == "# моё\nA=б\nNOCTURNE_TOKEN=new\n"


def test_the_example_and_the_manual_name_every_setting(tmp_path):
    root = Path(__file__).parents[2]
    example = (root / ".env.example").read_text("utf-8").replace("# NOCTURNE_", "NOCTURNE_")
    (tmp_path / ".env").write_text(example, "utf-8")
    names = {f"NOCTURNE_{field.upper()}" for field in Settings.model_fields}
    assert set(read_env_file(tmp_path / ".env")) == names
    assert load_settings(tmp_path / ".env", {}).token is None
    manual = (root / "docs/operating.md").read_text("utf-8")
    assert [name for name in names if name not in manual] == []
