"""The questions that the rules of any ruleset ask about a game."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.moves import Move, Refusal, Word
from engine.rules.abilities import Ability, Args, Limit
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
        held, catalogue = self.game.roles, self.catalogue
        return [seat for seat in self.game.living if role == held[seat] or role == catalogue[held[seat]].like]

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

    def refusal(self, args: Args) -> Refusal | None:
        """What the first of its ability's limits to object says about these arguments."""
        for limit in self.form.ability.limits:
            if refusal := limit(self, args):
                return refusal
        return None

    def permitted(self, args: Args, words: list[Word]) -> list[Word]:
        """Those of the words that no limit refuses as the next argument."""
        for limit in self.form.ability.limits:
            if not isinstance(limit, Limit):
                words = [word for word in words if not limit(self, (*args, word))]
            elif len(args) + 1 >= limit.from_name:
                judge = self.table.rules.limits[limit.name]
                words = [word for word in words if not judge(limit, self, (*args, word))]
        return words
