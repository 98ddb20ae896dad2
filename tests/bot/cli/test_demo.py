import json

import pytest
from click.testing import CliRunner

from bot.audio import opus
from bot.audio.pcm import loudness
from bot.cli import nocturne
from bot.narrator import clips


def run(*arguments):
    return CliRunner().invoke(nocturne, [str(argument) for argument in arguments])


@pytest.mark.parametrize(("name", "is_json"), [("вечер.JSON", True), ("evening.yaml", False)])
def test_the_export_replays_to_the_result_that_was_shown(tmp_path, name, is_json):
    script = tmp_path / name
    demo = run("demo", "--players", 6, "--seed", 5 + is_json, "--export", script)
    assert demo.exit_code == 0, demo.output
    assert script.read_text(encoding="utf-8").startswith("{") == is_json
    replayed = json.loads(run("replay", script, "--json").stdout)
    assert replayed["winner"] in demo.output.rpartition("🏁")[2].splitlines()[0].lower()
    assert not any(phase["refused"] for phase in replayed["phases"])


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--players", 5], "6 to 30 players"),
        (["--ruleset", "forum49", "--players", 12], "exactly 13 players"),
        (["--ruleset", "chess"], "'nmnl'"),
        (["--lang", "de"], "'ru'"),
        (["--export", "no/such/folder/game.json"], "Choose another place"),
        (["--audio", "no/such/folder/evening.ogg"], "Choose another place"),
        (["--audio", "evening.txt"], ".mp3"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_played(options, remedy):
    refusal = run("demo", *options)
    assert (refusal.exit_code, refusal.stdout) == (2, "")
    assert remedy in refusal.stderr


def test_the_evenings_sound_is_written_with_speech_and_music(tmp_path):
    path = tmp_path / "вечер.OGG"
    demo = run("demo", "--ruleset", "forum", "--players", 6, "--lang", "ru", "--audio", path)
    assert demo.exit_code == 0, demo.output
    sound, book = b"".join(packets := opus.read_ogg(path)), clips.shipped("ru")
    winners = demo.output.rpartition("🏁")[2].splitlines()[0].strip(" ─")
    assert sound.index(b"".join(book.clip("Голосование открыто."))) < sound.index(
        b"".join(book.clip(winners))
    )
    assert loudness([opus.decode(packets[15 * 50 : 20 * 50])]) > -40  # the first night, after its words
