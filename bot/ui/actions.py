"""What a button, select or form carries in its 100 characters: an action, a game, and arguments.

They outlive a restart because nothing else is remembered about them.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.moves import Word

_FIRST_SEAT = 0x100  # a seat takes one character, so that a move can name the whole table
_WORD = re.compile(r"([\u0100-\u01ff])|([^,\u0100-\u01ff]+)")


class Action(NamedTuple):
    name: str
    game_id: int  # 0 outside any game
    arguments: list[str]
    acting_for: int | None = None  # the seat for which a moderator enters a move


def action(name: str, game_id: int, *arguments: object, acting_for: int | None = None) -> str:
    game = game_id if acting_for is None else f"{game_id}@{acting_for}"
    return "|".join(map(str, (name, game, *arguments)))


def parse(custom_id: str) -> Action | None:
    name, _, rest = custom_id.partition("~")[0].partition("|")
    game, *arguments = rest.split("|")
    game_id, _, seat = game.partition("@")
    acting_for = int(seat) if seat.isdecimal() else None
    return Action(name, int(game_id), arguments, acting_for) if game_id.isdecimal() else None


def pack(words: Iterable[Word]) -> str:
    return "".join(chr(_FIRST_SEAT + word) if isinstance(word, int) else f"{word}," for word in words)


def unpack(packed: str) -> tuple[Word, ...]:
    return tuple(ord(seat) - _FIRST_SEAT if seat else word for seat, word in _WORD.findall(packed))
