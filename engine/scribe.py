"""The rules' only way to change a game."""

from collections.abc import Collection

from engine.audience import SECRET
from engine.chance import Chance
from engine.events import Cause, CoinFell, Event, LotDrawn, Marked
from engine.evolve import evolve
from engine.state import Game, Mark


class Scribe:
    """Writes events to a game's log and applies them at once, so that each rule sees what the last did.

    A coin or a lot of one kind is drawn once in a phase, and then remembered. So an undone step, or a
    night that is worked out twice, meets the same luck again, and a script's `luck` can say all of it.
    """

    __slots__ = ("chance", "game")

    def __init__(self, game: Game, chance: Chance) -> None:
        self.game = game
        self.chance = chance

    def emit(self, event: Event) -> None:
        evolve(self.game, event)

    def cause(self, clause: str, kind: str, *seats: int, role: str = "", number: int = 0) -> None:
        self.game.log.append(Cause(SECRET, clause, kind, seats, role, number))  # it changes no state

    def mark(self, clause: str, name: str, seat: int, value: Mark | None = ()) -> None:
        if self.game.marks.get((name, seat)) != value:
            evolve(self.game, Marked(SECRET, clause, name, seat, value))

    def coin(self, clause: str, kind: str, seat: int, percent: int) -> bool:
        key = (self.game.turn, kind, seat)
        if key not in self.game.coins:
            self.emit(CoinFell(SECRET, clause, *key, self.chance.coin(kind, seat, percent)))
        return self.game.coins[key]

    def lot(self, clause: str, kind: str, among: Collection[int]) -> list[int]:
        """The given seats, in the order in which the lot takes them."""
        if len(among) < 2:
            return list(among)
        key = (self.game.turn, kind)
        if key not in self.game.lots:
            self.emit(LotDrawn(SECRET, clause, *key, self.chance.ranking(kind, len(self.game.roles))))
        return [seat for seat in self.game.lots[key] if seat in among]
