"""Where luck comes from: the system's randomness in real games, a seed in tests, `luck` in scripts."""

from random import Random
from typing import Protocol


class Chance(Protocol):
    def coin(self, kind: str, seat: int, percent: int) -> bool:
        """Whether the chance comes up for the player who carries out the order."""

    def ranking(self, kind: str, seats: int) -> tuple[int, ...]:
        """All the seats, in the order in which a lot takes them."""


class Dice:
    def __init__(self, random: Random) -> None:
        self._random = random

    def coin(self, kind: str, seat: int, percent: int) -> bool:
        return self._random.random() * 100 < percent

    def ranking(self, kind: str, seats: int) -> tuple[int, ...]:
        return tuple(self._random.sample(range(seats), seats))
