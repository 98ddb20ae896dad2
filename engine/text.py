"""Text from files as editors really save them."""

import re
import unicodedata

import chardet

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp1252")
# Below this score, or in English, chardet's Windows-1252 is as likely to be a Russian name among Latin keys.
_SURELY_WESTERN = 0.15
# Control characters, lone surrogates and what a paste leaves unseen. Joiners stay: emoji need them.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)


class NotText(ValueError):
    def __init__(self) -> None:
        super().__init__("this is not a text file, or it is damaged; save it as plain text in UTF-8")


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32, Windows-1251, or prose in -1252. The result has no BOM; lines end in LF."""
    twice = data * 2  # or a last Russian letter would pass for UTF-8 that was cut short
    found = chardet.detect(twice, include_encodings=_ENCODINGS, max_bytes=len(twice) + 1, compat_names=False)
    encoding = found["encoding"]
    if encoding == "cp1252" and (found["language"] == "en" or found["confidence"] < _SURELY_WESTERN):
        encoding = "cp1251"
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        raise NotText from None
    if text is None or "\0" in text:
        raise NotText
    # Joined files carry a BOM in the middle, and DOS tools end a file with Ctrl-Z.
    return text.replace("\ufeff", "").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    visible = _UNSEEN.sub("", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split()))
