import codecs

import pytest

from engine.text import NotText, decode_text

RUSSIAN = "игроки:\n  - Ёжик в тумане\n  - Ann\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_reads_the_same(encoding, line_end):
    assert decode_text(RUSSIAN.replace("\n", line_end).encode(encoding)) == RUSSIAN


@pytest.mark.parametrize("word", ["Я", "б", "ёж", "ВАСЯ", "Ия", "Тёплый", "DJВася", "«Ёж» — №1"])
@pytest.mark.parametrize(
    "form",
    [
        "A={}",
        "NOCTURNE_TOKEN=MTIz.GaBcDe.xYzAbC012-_\nNOCTURNE_MUSIC_DIR=C:\\Users\\{}\\Music\n",
        '{{"players": {{"Ann": "mafia", "Bob": "doctor", "{}": "civilian"}}}}',
        "# The town falls asleep, and the mafia wakes up to choose their victim.\n" * 3000 + "name: {}\n",
    ],
    ids=["bare", "settings", "JSON", "after much English"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_one_russian_word_among_latin_ones_is_read(word, form, encoding):
    assert decode_text(form.format(word).encode(encoding)) == form.format(word)


@pytest.mark.parametrize("name", ["😀", "★彡Nova彡★", "¯\\_(ツ)_/¯", "\u200b\u200e", "+AGE-"])
def test_utf_8_is_never_taken_for_anything_else(name):
    assert decode_text(name.encode()) == name


@pytest.mark.parametrize(
    "text",
    [
        "Die Stadt schläft ein. Über den Dächern hört man nur den Wind, und die Mörder öffnen ihre Augen.",
        "La ville s'éveille, et le médecin découvre que personne n'a été tué près de l'église.",
    ],
)
def test_western_prose_is_not_taken_for_russian(text):
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ['{"name": "режим"}', '{"night": [["😀", "kill", "Max"]], "day": []}'])
def test_json_in_utf_16_needs_no_bom(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_an_empty_file_is_empty_text():
    assert decode_text(b"") == decode_text(codecs.BOM_UTF8) == decode_text(codecs.BOM_UTF16_LE) == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", codecs.BOM_UTF16_LE + b"a\0b", b"\x98 \xc0"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(NotText, match="UTF-8"):
        decode_text(data)
