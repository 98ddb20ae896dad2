"""Seats side by side, for a table too large to give each a line on a phone."""

from collections.abc import Iterable
from itertools import groupby

from bot.ui.text import isolated
from bot.ui.wording import Wording
from engine.flow.state import Evening

MOST_LINES = 20
_GLUE = "\u00a0"  # neither Discord nor `pages` breaks a line at it


def is_large(evening: Evening) -> bool:
    return len(evening.players) > MOST_LINES


def own_name(evening: Evening, seat: int) -> str:
    """Who is behind a nickname. Empty for a player who goes by their own name."""
    player = evening.players[seat]
    return "" if player.usual_name == player.name else player.usual_name


def with_own_name(say: Wording, evening: Evening, seat: int) -> str:
    """A label by which a moderator finds a player under either name."""
    own = own_name(evening, seat)
    return f"{say.label(seat)} ({isolated(own)})" if own else say.label(seat)


def tag(say: Wording, seat: int, mark: str = "", after: str = "", *, struck: bool = False) -> str:
    """The number is set as code, which marks where one seat ends and the next begins."""
    name = f"~~{say.nickname(seat)}~~" if struck else say.nickname(seat)
    return f"{mark}`{seat + 1}` {name}{after}".replace(" ", _GLUE)


def side_by_side(say: Wording, seats: Iterable[int]) -> str:
    return " ".join(tag(say, seat) for seat in seats)


def spans(seats: Iterable[int]) -> list[str]:
    """Seat numbers in the order given, with three or more in a row as "4–9"."""
    found = []
    for _, pairs in groupby(enumerate(seats), lambda pair: pair[1] - pair[0]):
        run = [str(seat + 1) for _, seat in pairs]
        found += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return found
