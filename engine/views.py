"""The one filter between a game and a player. Menus, cards and computer players see nothing else."""

from collections.abc import Mapping

from engine.audience import reaches
from engine.events import Event
from engine.moves import Choices, Move, Word
from engine.rules.ruleset import MAFIA, Card, Ruleset
from engine.rulesets import rules_of
from engine.state import Ballot, Cast, Game, Phase


def cast_of(game: Game) -> Cast:
    """The cast in the catalogue's order, which says nothing of the seats."""
    order = list(rules_of(game.setup).roles)
    return Cast(tuple(sorted(game.setup.roles, key=order.index)), game.setup.linked)


class View:
    """A game as the holder of one seat knows it."""

    __slots__ = ("_game", "rules", "seat")

    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self.rules: Ruleset = rules_of(game.setup)
        self.seat = seat

    @property
    def cast(self) -> Cast:
        return cast_of(self._game)

    @property
    def mafia_wins(self) -> str:
        return self.rules.mafia_wins(self._game.setup)

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def number(self) -> int:
        return self._game.number

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(self._game.living)

    @property
    def silenced(self) -> tuple[int, ...]:
        return self._game.silenced

    @property
    def revealed(self) -> Mapping[int, str]:
        return self._game.revealed

    @property
    def ballot(self) -> Ballot | None:
        return self._game.ballot

    @property
    def card(self) -> Card:
        return self.rules.card(self._game, self.seat)

    @property
    def lines(self) -> Mapping[str, tuple[int, ...]]:
        return self.rules.lines(self._game, self.seat)

    @property
    def orders(self) -> tuple[Move, ...]:
        """This player's own orders for tonight."""
        return tuple(move for move in self._game.orders.values() if move.seat == self.seat)

    @property
    def partners_orders(self) -> tuple[Move, ...]:
        """Tonight's orders of the other mafiosi, which a mafioso sees among his clan's picks."""
        partners = self.lines.get(MAFIA, ())
        return tuple(it for it in self._game.orders.values() if it.seat in partners and it.seat != self.seat)

    def events(self) -> list[Event]:
        return [event for event in self._game.log if reaches(event.audience, self.seat)]

    def choices(self, words: tuple[Word, ...] = ()) -> Choices:
        return self.rules.choices(self._game, self.seat, words)
