"""All that the narrator says with no optional voice has its sound in the package."""

import zipfile

import pytest

from bot.audio import opus
from bot.audio.pcm import loudness
from bot.narrator import clips
from bot.narrator.sentences import sentence
from bot.ui.wording import Wording
from locales import LANGUAGES
from tools.voices.phrases import clip_name, phrases, pronounced

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_phrase_has_the_clip_of_its_present_text(language):
    wanted = {text: clip_name(language, text) for text in phrases(language)}
    assert wanted.items() ^ clips.shipped(language).manifest.items() == set(), "run `make voices`"
    with zipfile.ZipFile(clips.SHIPPED / f"{language}.zip") as archive:
        assert set(archive.namelist()) == set(wanted.values())


@each_language
def test_every_clip_is_as_long_as_its_text_takes_to_say(language):
    for text in phrases(language):
        seconds = len(clips.shipped(language).clip(text)) / 50
        assert len(text) / 30 < seconds < 0.8 + len(text) / 8, text


@each_language
def test_speech_is_at_its_level(language):
    for text in phrases(language)[::100]:
        assert loudness([opus.decode(clips.shipped(language).clip(text))]) == pytest.approx(-20, abs=2), text


@each_language
def test_a_voice_is_given_no_digit_or_mark_that_it_would_misread(language):
    said = "".join(pronounced(language, text) for text in phrases(language))
    assert {it for it in said if not it.isalpha()} <= set(" .,!?:;'-—…\u0301")


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (1, "один голос"),
        (2, "два го́лоса"),
        (5, "пять голосов"),
        (11, "одиннадцать голосов"),
        (21, "двадцать один голос"),
        (34, "тридцать четыре го́лоса"),
    ],
)
def test_russian_counts_agree_and_are_stressed(count, said):
    (text,) = sentence(Wording("ru"), "votes", count=count)
    assert pronounced("ru", text) == said


def test_the_sound_in_the_package_leaves_the_wheel_under_20_mb():
    folders = (clips.SHIPPED, clips.SHIPPED.parents[1] / "audio" / "sounds")
    assert sum(path.stat().st_size for it in folders for path in it.rglob("*.*")) < 18.5e6
