from pathlib import Path

import pytest

import locales
from bot.themes import MOMENTS, Theme, ThemeStore, builtin_themes, neutral_theme
from bot.themes.files import read_theme
from locales import LANGUAGES

IDS = "noir western space pirates fairytale gothic cyberpunk medieval egypt circus jungle winter"
SHIPPED = [*builtin_themes().values(), neutral_theme()]


def test_there_are_twelve_each_with_music_of_its_own():
    assert {key: theme.music for key, theme in builtin_themes().items()} == {key: key for key in IDS.split()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("theme", SHIPPED, ids=lambda theme: theme.id)
def test_each_is_complete_in_both_languages(theme, language):
    assert theme.names[language]
    assert len({nickname.casefold() for nickname in theme.nicknames[language]}) >= 32
    assert max(map(len, theme.nicknames[language])) <= 32
    for moment in MOMENTS:
        assert theme.wordings[language][moment]
        assert len({theme.wording(moment, language, turn) for turn in range(7, 11)}) == 4


@pytest.mark.parametrize("theme_id", IDS.split())
def test_each_can_be_copied_as_a_servers_own(theme_id):
    path = Path(locales.__file__).parent / "themes" / theme_id / "theme.yaml"
    assert read_theme(path) == builtin_themes()[theme_id]


def test_gaps_are_filled():
    theme = Theme(id="x", names={"ru": "Дача"}, wordings={"ru": {"dawn": ["Утро."]}})
    assert theme.name("en") == "Дача"
    assert theme.nicknames_in("en") == neutral_theme().nicknames["en"]
    assert theme.wording("dawn", "ru", 5) == "Утро."
    assert theme.wording("dawn", "en", 0) in neutral_theme().wordings["en"]["dawn"]
    assert Theme(id="x", names={"ru": "Дача"}, nicknames={"ru": ["Укроп"]}).nicknames_in("en") == ("Укроп",)


@pytest.mark.parametrize(
    ("typed", "fitting"),
    [
        ("Cowboys!", "western"),
        ("ковбои и бандиты", "western"),
        ("ЗВЁЗДНЫЙ десант", "space"),
        ("Новый   год", "winter"),
        ("sci-fi", "space"),
        ("space pirates", "space"),
        ("space pirates and their treasure", "pirates"),
        ("Вампиры", "gothic"),
        ("office start-up", "neutral"),
        ("Лестница", "neutral"),
        ("(.*", "neutral"),
    ],
)
def test_a_suggestion_gets_fitting_music_and_nicknames(tmp_path, typed, fitting):
    theme = ThemeStore(tmp_path).improvised(typed)
    model = builtin_themes().get(fitting, neutral_theme())
    assert (theme.id, theme.music, theme.nicknames) == (fitting, model.music, model.nicknames)
    assert theme.name("en") == theme.name("ru") == " ".join(typed.split())
    assert list(tmp_path.iterdir()) == []


def test_a_suggestion_always_has_a_usable_name(tmp_path):
    assert ThemeStore(tmp_path).improvised(" \u200b") == neutral_theme()
    assert ThemeStore(tmp_path).improvised("я" * 6000).name("ru") == "я" * 60
