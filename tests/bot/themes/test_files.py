import re
import unicodedata
from pathlib import Path

import pytest

from bot.themes.files import read_theme
from engine.documents import DocumentError

CLEAN = "names:\n  ru: Тайга\nmusic: winter\nnicknames:\n  ru:\n    - Ёж\n    - No\n    - 007\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "theme.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_theme(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1251"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("ru:", "RU:").replace("music: winter", "Music: Winter") + "wordings:\n",
        CLEAN.replace("  ru:\n", "  ru: |\n").replace("- ", ""),
    ],
)
def test_files_as_people_save_them(read, content):
    theme = read(content)
    assert (theme.names, theme.music) == ({"ru": "Тайга"}, "winter")
    assert theme.nicknames == {"ru": ("Ёж", "No", "007")}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("just words", "starting with `names:`"),
        ("music: noir", "names: this key is missing"),
        (CLEAN + "colour: red", "line 9, colour: a theme has no such key"),
        (CLEAN + "Music: noir", "mean the same"),
        (CLEAN + "    - Note: this", "line 9, nicknames.ru: .* quotes"),
        (CLEAN.replace("ru: Т", "de: Т"), "line 2, names.de: .*'en' or 'ru'"),
        (CLEAN.replace("winter", "polka"), "no built-in music called “polka”"),
        (CLEAN + "#" * 2**20, "over 1 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_told_its_fault(read, content, message):
    with pytest.raises(DocumentError, match=message):
        read(content)


def test_the_documented_example(read):
    page = (Path(__file__).parents[3] / "docs" / "themes.md").read_text(encoding="utf-8")
    theme = read(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert theme.wording("death", "en", 0) == "{name} has left the train for good."
