"""Computer players. They see a game only through a `View`, as a person at the table does."""

from random import Random
from typing import Literal, get_args

from engine.moves import Move
from engine.players.blind import blind_moves
from engine.players.memory import Memory
from engine.players.mind import Mind
from engine.players.smart import Remark, smart_moves, smart_remark
from engine.views import View

__all__ = ["STRATEGIES", "Remark", "Strategy", "choose", "remark"]

Strategy = Literal["smart", "random"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)


def choose(view: View, random: Random, strategy: Strategy = "smart") -> tuple[Move, ...]:
    """The moves that this seat makes now, each legal after those before it."""
    if strategy == "random":
        return blind_moves(view, random)
    memory = _recall(view)
    return smart_moves(view, memory.record, memory.notes[view.seat], random)


def remark(view: View, random: Random) -> Remark:
    memory = _recall(view)
    return smart_remark(Mind(view, memory.record, memory.notes[view.seat], random))


def _recall(view: View) -> Memory:
    memory = Memory(view.rules, view.cast)
    memory.read(view.events())
    return memory
