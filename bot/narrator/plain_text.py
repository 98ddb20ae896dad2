"""People's text as words to say. A voice would read out emoji and markup, and obey `[[phonemes]]`."""

import re
import unicodedata

from anyascii import anyascii

from locales import Language

LONGEST = 250
_NOT_WORDS = re.compile(r"<(?:[@#][!&]?|a?:\w+:|t:)\d+(?::\w)?>|https?://\S+|\d{5,}")
_MARKS = re.compile(r"[^\w\s.,!?:;'’—-]|_")
_RUN_OF_MARKS = re.compile(r"\s*([.,!?:;])[\s.,!?:;]*")


def speakable(language: Language, text: str) -> str:
    """Empty if nothing is left to say."""
    # Without this, NFKC would turn signs such as ™ and ℡ into letters.
    text = "".join(it for it in text if unicodedata.category(it) not in ("So", "Cf"))
    text = "".join(it for it in unicodedata.normalize("NFKC", text) if not unicodedata.combining(it))
    text = _MARKS.sub(" ", _NOT_WORDS.sub(" ", text))
    if language == "en":
        text = _MARKS.sub(" ", anyascii(text))
    text = " ".join(_RUN_OF_MARKS.sub(r"\1 ", text).split()).lstrip(".,!?:; ")[:LONGEST]
    return text if any(map(str.isalnum, text)) else ""
