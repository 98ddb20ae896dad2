"""Players' names as people see and type them."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

NAME_LIMIT = 32
# Letters by Unicode's account, though they leave no ink.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5")
_SEAT_NUMBER = re.compile(r"^(\d{1,2})\.(?: (?=\S)|(?=[^\d\s]))")
_JOINER = "\u200d"
# Cyrillic and Greek letters that pass for Latin ones in one case or the other.
_LOOK_ALIKES = str.maketrans("авеёкмнорстухіјѕαβεηικμορτυχ", "abeekmhopctyxijsabehikmoptyx")
_CLOSE_ENOUGH = 0.6


@lru_cache(maxsize=4096)
def visible(name: str) -> str:
    """The name on one line, without characters that hide or turn the text around them."""
    kept = "".join(
        char
        for char in " ".join(name.split())
        if char == _JOINER or (char not in _BLANKS and unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    )
    inked = any(unicodedata.category(char)[0] in "LNPS" for char in kept)
    return " ".join(kept.split()) if inked else ""


@lru_cache(maxsize=4096)
def skeleton(name: str) -> str:
    """Equal for names that are hard to tell apart."""
    folded = unicodedata.normalize("NFKC", visible(name)).casefold().translate(_LOOK_ALIKES)
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LNPS")


@lru_cache(maxsize=8192)
def with_seat(seat: int, name: str) -> str:
    """A nickname as Discord shows it at the table, where the narrator names players by their seats."""
    nickname = f"{seat + 1}. {name}"
    return nickname.encode("utf-16-le")[: 2 * NAME_LIMIT].decode("utf-16-le", "ignore").strip()


def seat_in(nickname: str) -> int | None:
    found = _SEAT_NUMBER.match(nickname)
    return int(found[1]) - 1 if found else None


def without_seat(nickname: str) -> str:
    return _SEAT_NUMBER.sub("", nickname)


def is_touched_up(nickname: str, original: str) -> bool:
    """Whether it keeps the seat or the name, as "3. Ghost" and "Kraken (dead)" do of "3. Kraken"."""
    seat, words = seat_in(original), _words(without_seat(original))
    return (seat is not None and seat == seat_in(nickname)) or bool(words and words <= _words(nickname))


def _words(name: str) -> set[str]:
    return set(map(skeleton, re.findall(r"\w+", name)))


class NameMatch(NamedTuple):
    seats: tuple[int, ...]
    exact: bool  # one seat, beyond doubt


def match(typed: str, names: Sequence[str]) -> NameMatch:
    """Whom a typed name, a seat's number or both ("3. Nova") may mean, the likeliest first."""
    known = dict(enumerate(map(skeleton, names)))
    wanted = skeleton(typed)
    bare = wanted.lstrip("@#№") or wanted
    if not wanted:
        return NameMatch((), False)
    same = [
        seat
        for seat, name in known.items()
        if name in (wanted, bare) or bare in (str(seat + 1), f"{seat + 1}.", f"{seat + 1}.{name}")
    ]
    if same:
        return NameMatch(tuple(same), len(same) == 1)
    partial = [seat for seat, name in known.items() if bare in name]
    likeness = {seat: SequenceMatcher(None, bare[:NAME_LIMIT], name).ratio() for seat, name in known.items()}
    similar = partial or [seat for seat in known if likeness[seat] >= _CLOSE_ENOUGH]
    return NameMatch(tuple(sorted(similar, key=lambda seat: -likeness[seat])), False)
