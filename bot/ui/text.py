"""Users' words as plain text, and text within Discord's limits."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MESSAGE_LIMIT = 2000
FIELD_LIMIT = 1024
AT_THE_TABLE = "▫️"  # quiet, so that any other mark in a list of seats stands out
TIMESTAMP = re.compile(r"(?<!\\)<t:\d+:R>")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|:(?=[/\w])|^[ \t]*[-+]|(?<=\d)\.(?= )", re.MULTILINE)


def escape(text: str) -> str:
    """No markdown, link, emoji code or mention is read into the result."""
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text).replace("@", "@\u200b")


def unescape(text: str) -> str:
    """Escaped text for a place where Discord reads no markdown, such as a label or a footer."""
    return re.sub(r"\\(.)", r"\1", text).replace("@\u200b", "@") if "\\" in text or "@" in text else text


@lru_cache(maxsize=16384)
def isolated(name: str) -> str:
    """A right-to-left name would otherwise swap places with the numbers around it."""
    turns = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if turns else name


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways in which Discord counts."""
    return len(text.encode("utf-16", "replace")) // 2 - 1  # the fast codec adds a byte order mark


def shorten(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def pages(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> list[str]:
    """The lines in as few texts as fit the limit. Nothing is left out."""
    done: list[str] = []
    for line in lines:
        for piece in _pieces(line, limit):
            if done and length(done[-1]) + 1 + length(piece) <= limit:
                done[-1] += f"\n{piece}"
            else:
                done.append(piece)
    return [page.strip() for page in done if page.strip()]


def _pieces(line: str, limit: int) -> Iterable[str]:
    while length(line) > limit:
        head = shorten(line, limit)[:-1]
        cuts = (head.rfind("\n") + 1, head.rfind(", ") + 1, head.rfind(" ") + 1)
        cut = next((at for at in cuts if at > len(head) // 2), len(head.rstrip("\\")) or len(head))
        yield line[:cut]
        line = line[cut:]
    yield line


def countdown(moment: float) -> str:
    """Discord counts it down by itself, so that nothing needs editing."""
    return f"<t:{round(moment)}:R>"
