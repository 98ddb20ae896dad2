"""Text from files as editors really save them."""

import codecs
import re

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_HIGH_LETTERS = re.compile(rb"[\xc0-\xff]+")
_HIGH_LETTERS_IN_LATIN_WORD = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]|[\xc0-\xff](?=[A-Za-z])")


class NotText(ValueError):
    def __init__(self) -> None:
        super().__init__("this is not a text file, or it is damaged; save it as plain text in UTF-8")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32, Windows-1251 or -1252. The result has no BOM, and lines end in LF."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        raise NotText from None
    if "\0" in text:
        raise NotText
    # Joined files carry a BOM in the middle, and DOS tools end a file with Ctrl-Z.
    return text.replace("\ufeff", "").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data:
        # In UTF-16 every space, digit and line end has a zero for its high byte.
        even, odd = data[0::2].count(0), data[1::2].count(0)
        if max(even, odd) * 20 >= len(data):
            return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Russian words are high bytes throughout; a Western accent stands among Latin letters.
        accents = len(_HIGH_LETTERS_IN_LATIN_WORD.findall(data))
        return "cp1252" if accents * 2 > len(_HIGH_LETTERS.findall(data)) else "cp1251"
    return "utf-8"
