"""A role as plain data, the same for every ruleset."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.abilities import Ability
from engine.rules.effects import Effect, Trait

CITIZEN = "citizen"
"""The role without a move that every ruleset has, and that fills the seats which a cast leaves over."""


@dataclass(frozen=True, slots=True)
class Role:
    """Its texts are `<book>-role-<id>`, with the attributes `.does` and `.how`."""

    id: str
    side: str  # a role that plays alone has a side of its own, named by its id
    abilities: tuple[Ability, ...] = ()
    traits: tuple[Trait, ...] = ()
    heir_of: str = ""  # the role that this one becomes when its holder dies
    poses_as: str = ""  # what the holder is told, and everyone sees
    buried_as: str = ""  # what is shown at its death
    verdict: str = ""  # what a keen check answers
    line: str = ""  # the private line of a linked pair
    needs: tuple[str, ...] = ()  # roles without which a hosted cast cannot have it
    red: int = 1  # the secret weight of its vote against a player
    blue: int = 1  # and of its vote in a player's defence
    cited_as: str = ""  # its clause, where that is not named after the role
    like: str = ""  # a built-in role whose clauses cover this one too
    checked_as: Literal["", "mafia", "not_mafia"] = ""  # empty where a check tells the truth
    night_lives: int = 0  # how many attacks it survives

    def __hash__(self) -> int:
        return hash(self.id)  # menus are cached by role, and hashing every ability would cost more

    @property
    def clause(self) -> str:
        return self.cited_as or self.id

    @property
    def face(self) -> str:
        return self.poses_as or self.id

    @property
    def required(self) -> bool:
        return Trait.REQUIRED in self.traits

    @property
    def many(self) -> bool:
        return Trait.MANY in self.traits

    @property
    def revivable(self) -> bool:
        return Trait.UNREVIVABLE not in self.traits

    @property
    def ability(self) -> Ability | None:
        """Its first move, which for most roles is the only one."""
        return self.abilities[0] if self.abilities else None

    def ability_for(self, verb: object) -> Ability | None:
        for ability in self.abilities:
            if ability.verb == verb:
                return ability
        return None

    def can(self, effect: Effect) -> bool:
        for ability in self.abilities:  # noqa: SIM110 (it is asked too often for a generator)
            if effect in ability.effects:
                return True
        return False

    def is_a(self, role: str) -> bool:
        """Whether a clause that names the given role covers this one."""
        return role in (self.id, self.like)

    def stands_for(self, role: "Role") -> bool:
        """Whether a cast that needs the given role can do with this one."""
        return self.is_a(role.id) and self.side == role.side
