"""The optional voice, with stand-ins for Piper and for the download."""

import asyncio
import hashlib
import os
import time

import pytest
from click.testing import CliRunner

from bot.audio.opus import SILENCE
from bot.cli import nocturne
from bot.narrator import clips, synthesis, voices
from bot.narrator.checkup import check_voices
from bot.narrator.clip_store import ClipStore
from bot.narrator.plain_text import speakable
from bot.narrator.script import Phrase
from bot.runtime.tasks import Tasks

FILES = {"john.onnx": b"a model", "john.onnx.json": b"{}"}
PLAIN = "The streets empty. It is night."


def echo(model, text):
    return (text.encode(),) * len(text)


def dying(model, text):
    os._exit(1)


def hanging(model, text):
    time.sleep(600)


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The files that a download gives."""
    served = dict(FILES)

    def download(path, folder):
        (folder / "file").write_bytes(served[path.removeprefix("en/")])
        return folder / "file"

    sums = [hashlib.md5(data).hexdigest() for data in FILES.values()]
    monkeypatch.setitem(voices.VOICES, "en", voices.Voice("john", "en", *sums))
    monkeypatch.setattr(voices, "download", download)
    monkeypatch.setattr(voices, "piper_installed", lambda: True)
    monkeypatch.setenv("NOCTURNE_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return served


@pytest.fixture
async def store(hub, tmp_path):
    voices.fetch(tmp_path, "en")
    tasks = Tasks(asyncio.sleep)
    store = ClipStore(tmp_path, tasks)
    yield store
    await tasks.close()
    await store.close()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def sound(store, *phrase, **options):
    return tuple(packet for packet in store.clip("en", Phrase(*phrase, **options)) if packet != SILENCE)


async def findings(folder):
    return [finding async for finding in check_voices(folder)]


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "**Velvet** _Vera_ 🔥🔥,", "Velvet Vera,"),
        ("en", "🔥" * 32 + ",", ""),
        ("en", "[[kraken]]", "kraken"),
        ("en", "Маша", "Masha"),
        ("en", "𝓚𝓻𝓪𝓴𝓮𝓷™", "Kraken"),
        ("en", "<@123456789012345678> <:wave:123456789012345678> hi https://example.org/a", "hi"),
        ("en", "Agent 007 99999999999999999", "Agent 007"),
        ("ru", "Ма\u0438\u0306я\u202e!!!!!!", "Майя!"),
        ("ru", "Z̷̢a̵l̶g̴o", "Zalgo"),
        ("ru", "я" * 1000, "я" * 250),
    ],
)
def test_peoples_text_is_only_ever_words(language, text, words):
    assert speakable(language, text) == words


async def test_what_the_voice_has_made_is_said_unless_it_is_too_long(store, monkeypatch):
    monkeypatch.setattr(synthesis, "synthesize", echo)
    store.prepare("en", ["🔥,", "Our *own* night."])
    assert sound(store, "Our *own* night.", PLAIN) == clips.shipped("en").clip(PLAIN)
    await until(lambda: sound(store, "Our *own* night."))
    assert set(sound(store, "Our *own* night.", PLAIN)) == {b"Our own night."}
    assert sound(store, "Our *own* night.", longest=0.1) == sound(store, "🔥,") == ()


async def test_a_worker_that_dies_is_given_a_rest_and_costs_only_its_phrases(store, monkeypatch, caplog):
    monkeypatch.setattr(synthesis, "synthesize", dying)
    store.prepare("en", ["Kraken,", "Vera,"])
    await until(lambda: "nocturne doctor" in caplog.text)
    store.prepare("en", ["Kraken,"])
    await asyncio.sleep(0)
    assert not store._worker.busy
    assert sound(store, "Kraken,") == ()
    assert sound(store, "Number two, you may speak.")


async def test_a_worker_that_hangs_holds_up_neither_a_phrase_nor_shutting_down(store, monkeypatch):
    monkeypatch.setattr(synthesis, "synthesize", hanging)
    store.prepare("en", ["Kraken,"])
    await until(lambda: not store._waiting)
    assert sound(store, "Kraken,") == ()
    assert sound(store, "Number two, you may speak.")


def test_a_voice_is_kept_only_with_the_right_sum(hub, tmp_path):
    hub["john.onnx"] = b"a mod"
    refusal = CliRunner().invoke(nocturne, ["fetch-voice", "en"])
    assert (refusal.exit_code, "wrong checksum" in refusal.stderr) == (1, True)
    assert [path.name for path in (tmp_path / "voices").iterdir()] == ["john.onnx.json"]
    hub |= FILES
    assert CliRunner().invoke(nocturne, ["fetch-voice", "EN"]).exit_code == 0
    assert (tmp_path / "voices" / "john.onnx").read_bytes() == b"a model"


def test_without_the_extra_the_command_says_how_to_install_it(hub, monkeypatch):
    monkeypatch.setattr(voices, "piper_installed", lambda: False)
    assert ".[voice]" in CliRunner().invoke(nocturne, ["fetch-voice", "en"]).stderr


async def test_the_doctor_on_no_voice_a_good_one_a_damaged_one_and_one_without_piper(
    hub, tmp_path, monkeypatch
):
    monkeypatch.setattr(synthesis, "synthesize", echo)
    assert [healthy for healthy, _ in await findings(tmp_path)] == [True]
    model = voices.fetch(tmp_path, "en")
    assert await findings(tmp_path) == [(True, "john has the right checksum, and speaks")]
    model.write_bytes(b"a mod")
    assert await findings(tmp_path) == [(False, "john is damaged. Run `nocturne fetch-voice en`.")]
    monkeypatch.setattr(voices, "piper_installed", lambda: False)
    ((healthy, text),) = await findings(tmp_path)
    assert (healthy, ".[voice]" in text) == (False, True)
