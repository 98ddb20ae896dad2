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


def test_western_accents_are_not_taken_for_russian():
    assert decode_text("José, Zoë à Köln".encode("cp1252")) == "José, Zoë à Köln"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", codecs.BOM_UTF16_LE + b"a\0b", b"\x98 \xc0"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(NotText, match="UTF-8"):
        decode_text(data)
