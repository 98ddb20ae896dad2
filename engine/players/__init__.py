"""Computer players. They see a game only through a `View`, as a person at the table does."""

from random import Random
from typing import Literal, NamedTuple, get_args

from engine.moves import Move
from engine.players.blind import blind_moves
from engine.views import View

Strategy = Literal["smart", "random"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)


class Remark(NamedTuple):
    """A line for the speaking queue. Its text is `remark-<kind>`, with $a for the first seat."""

    kind: str
    seats: tuple[int, ...] = ()


def choose(view: View, random: Random, strategy: Strategy = "smart") -> tuple[Move, ...]:
    """The moves that this seat makes now, each legal after those before it."""
    return blind_moves(view, random)


def remark(view: View, random: Random) -> Remark:
    others = [seat for seat in view.living if seat != view.seat]
    if view.phase != "day" or not others:
        return Remark(f"hello-{random.randint(1, 3)}")
    return Remark(f"suspect-{random.randint(1, 3)}", (random.choice(others),))
