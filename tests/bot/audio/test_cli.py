import json
import wave

import numpy as np
import pytest
from click.testing import CliRunner

from bot.cli import nocturne
from tests.bot.audio.sounds import audio_file, decibels, main_pitch, tone


@pytest.fixture
def themes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args, music="": CliRunner().invoke(
        nocturne, ["themes", *args], env={"NOCTURNE_MUSIC_DIR": music}
    )


def read_wav(path):
    with wave.open(str(path)) as wav:
        assert (wav.getsampwidth(), wav.getframerate(), wav.getnchannels()) == (2, 48_000, 2)
        return np.frombuffer(wav.readframes(wav.getnframes()), "<i2").reshape(-1, 2) / 2**15


def test_the_list_has_every_theme_in_both_languages(themes):
    rows = json.loads(themes("list", "--json").stdout)
    table = themes("list").stdout
    assert len(rows) >= 12
    for row in rows:
        assert set(row) == {"id", "names", "nicknames", "tracks"}
        assert set(row["names"]) == set(row["nicknames"]) == {"en", "ru"}
        assert row["tracks"] == [row["id"]]
        assert row["names"]["ru"] in table


def test_a_preview_is_a_minute_of_16_bit_sound(themes, tmp_path):
    assert themes("preview", "Noir", "ночь.wav").exit_code == 0
    sound = read_wav(tmp_path / "ночь.wav")
    assert len(sound) >= 60 * 48_000
    assert -30 < decibels(sound) < -20


def test_the_operators_folder_is_listed_and_previewed_but_never_overwritten(themes, tmp_path):
    (tmp_path / "music").mkdir()
    (tmp_path / "music/a.mp3").write_text("not music")
    (tmp_path / "music/b.wav").write_bytes(audio_file(tone(600)))
    assert json.loads(themes("list", "--json", music="music").stdout)[0]["tracks"] == ["a", "b"]
    assert "a.mp3" in themes("preview", "noir", "out.wav", music="music").stderr
    assert main_pitch(read_wav(tmp_path / "out.wav")) == 600
    assert "one of the theme's tracks" in themes("preview", "noir", "music/b.wav", music="music").stderr


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (("nior", "a.wav"), "noir, pirates"),
        (("noir", "no/a.wav"), "Cannot write"),
        (("дикий запад", "a.MP3"), "Name it a.wav"),
    ],
)
def test_a_mistake_is_explained(themes, tmp_path, args, says):
    result = themes("preview", *args)
    assert result.exit_code
    assert says in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_music_folder_that_is_not_there_is_pointed_out(themes):
    result = themes("list", "--json", music="musik")
    assert json.loads(result.stdout)
    assert "no folder musik" in result.stderr
