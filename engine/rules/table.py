"""The questions that the rules of any ruleset ask about a game."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.moves import Move, Word
from engine.rules.abilities import Ability, Args
from engine.rules.effects import Trait
from engine.rules.roles import Role
from engine.rules.ruleset import Ruleset
from engine.state import Game

COPY = "copy"
WOUNDS = "wounds"
"""The mark that counts the attacks which a player with `night_lives` has survived."""


class Form(NamedTuple):
    """An ability as one player words it: `kill`, `kill:red`, `copy maniac kill`, `bribe count`."""

    head: tuple[str, ...]
    ability: Ability
    role: str  # whose ability it is; `mafia` for one that belongs to a whole clan
    clan: str = ""

    @property
    def copied(self) -> bool:
        return self.head[0] == COPY


class Given(NamedTuple):
    """An order of an earlier night, as limits see it."""

    copied: Word
    verb: Word
    args: Args
    named: tuple[int, ...]
    night: int = 0


class BaseTable:
    """A game together with its rules. A ruleset adds the questions that are its own."""

    def __init__(self, game: Game, rules: Ruleset) -> None:
        self.game = game
        self.rules = rules
        self.catalogue = rules.roles

    def role(self, seat: int) -> Role:
        return self.catalogue[self.game.roles[seat]]

    def has(self, seat: int, trait: Trait) -> bool:
        return trait in self.catalogue[self.game.roles[seat]].traits

    def living(self) -> Sequence[int]:
        return self.game.living

    def holders(self, role: str) -> list[int]:
        """The living players whom a clause about this role covers."""
        return [seat for seat in self.game.living if self.role(seat).is_a(role)]

    def wounds(self, seat: int) -> int:
        return int(self.game.marks.get((WOUNDS, seat), (0,))[0])

    def as_given(self, move: Move, night: int) -> Given:
        return Given("", move.verb, move.args, move.targets, night)

    def earlier(self, seat: int, verb: str, since: int = 1) -> Iterator[Given]:
        """The player's orders with this verb that stood when a night closed, from the given night on."""
        for night, orders in self.game.past_orders.items():
            move = (orders.get((seat, verb)) or orders.get((seat, ""))) if night >= since else None
            if move and verb in move.words[:3] and (given := self.as_given(move, night)).verb == verb:
                yield given


T_co = TypeVar("T_co", bound=BaseTable, covariant=True)


class Attempt(NamedTuple, Generic[T_co]):
    """A move that a player is putting together. It is what a limit judges."""

    table: T_co
    seat: int
    form: Form
