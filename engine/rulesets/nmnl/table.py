"""Who is who at the table, and the options and marks that these rules keep."""

from functools import lru_cache
from typing import Literal

from engine.rules.abilities import Ability
from engine.rules.effects import Effect, Trait
from engine.rules.house import Options, option
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA
from engine.rules.table import BaseTable, Form
from engine.state import Game

MAYOR = "mayor"
POISONED = "poisoned"  # holds the poisoner's seat
PARTING = "parting"  # a convicted player who may still move, or for all that the town knows may
SPENT = "spent"  # a healer whose revival has failed
HUSHED = "hushed"  # holds the day on which a player has no vote, and yet can be voted for


class NmnlOptions(Options):
    mafia_wins: Literal["majority", "parity"] | None = option(None, "R21")  # None leaves it to the setup
    reveal_roles: Literal["always", "never"] = option("always", "R4")
    trial_below: int = option(13, "1.8.1", ge=0, le=31)  # with 0 the suspect is convicted at once
    trial_counts: Literal["living", "seated"] = option("living", "R2")
    first_night_kill: bool = option(True, "1.7")
    killer_nights: Literal["even", "odd", "all"] = option("even", "2.6")
    tie: Literal["runoff", "nobody"] = option("runoff", "R19")
    voting: Literal["queue", "together"] = option("queue", "4.5")
    discussion: Literal["queue", "queue_then_free", "free"] = option("queue", "1.8")
    mafia_kill: Literal["don", "unanimous"] = option("don", "R8")


def marked(game: Game, name: str) -> int | None:
    """The seat that has a mark which is never on two seats at once."""
    for mark, seat in game.marks:
        if mark == name:
            return seat
    return None


def is_hushed(game: Game, seat: int) -> bool:
    return game.marks.get((HUSHED, seat)) == (game.number,)


@lru_cache(maxsize=1024)
def form_of(role: Role, verb: str) -> Form:
    """In these rules a move is worded by its verb alone."""
    (ability,) = (it for it in role.abilities if it.verb == verb)
    return Form((verb,), ability, role.id)


class NmnlTable(BaseTable):
    @property
    def options(self) -> NmnlOptions:
        assert isinstance(self.rules.options, NmnlOptions)
        return self.rules.options

    def ability(self, seat: int, verb: str) -> Ability | None:
        return self.catalogue[self.game.roles[seat]].ability_for(verb)

    def slots(self, seat: int) -> dict[str, str]:
        """Each night move is an order of its own. A kill, or else the first, has the slot with no name."""
        moves = [ability for ability in self.role(seat).abilities if not ability.instant]
        moves.sort(key=lambda ability: Effect.KILL not in ability.effects)
        return {ability.verb: ability.verb if place else "" for place, ability in enumerate(moves)}

    def mafiosi(self) -> list[int]:
        roles, catalogue = self.game.roles, self.catalogue
        return [seat for seat in self.game.living if catalogue[roles[seat]].side == MAFIA]

    def don(self) -> int | None:
        roles, catalogue, leads = self.game.roles, self.catalogue, Trait.LEADER
        for seat in self.game.living:
            if leads in catalogue[roles[seat]].traits:
                return seat
        return None

    def is_mafias_kill(self, seat: int, ability: Ability) -> bool:
        return self.catalogue[self.game.roles[seat]].side == MAFIA and Effect.KILL in ability.effects

    def can_return(self, seat: int) -> bool:
        """Whether 2.12 lets this dead player be revived."""
        return seat not in self.game.removed and self.role(seat).revivable

    def revivable(self) -> list[int]:
        """Whom the healer may name. Where roles are hidden, a shorter list would give them away."""
        game = self.game
        dead = [seat for seat in range(len(game.roles)) if seat not in game.living]
        return dead if self.rules.format.hides_roles else [seat for seat in dead if self.can_return(seat)]
