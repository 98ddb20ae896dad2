"""What computer players make of the roles, judged by their moves and traits and never by their names."""

from functools import lru_cache
from typing import NamedTuple

from engine.rules.effects import Effect, Trait
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, TOWN

# How much the town loses with a player whose role is known, against 1 for an unknown one.
WORTH_OF_THE_CHIEF = 5.0  # the first checker in the catalogue
WORTH_OF_A_KEY_ROLE = 3.0  # whoever else checks, heals or shoots
WORTH_OF_OTHERS = 2.0
# Log-odds that a player with an alibi is mafia, for each role in the cast that may be behind it.
ALIBI_WAS_GIVEN = 2.5
ALIBI_WAS_CHARM = -3.0


class Lore(NamedTuple):
    sides: dict[str, str]
    worth: dict[str, float]
    checkers: frozenset[str]  # and whoever shares their answers
    deadly: frozenset[str]  # attacking them does no good
    immortal: frozenset[str]  # but to a bloody kill
    lone_shooters: frozenset[str]
    traceable: frozenset[str]  # their kills may leave a trace, and they shoot only whom they suspect
    seekers: frozenset[str]  # they look for a friend, and not for an enemy
    alibis: dict[str, float]
    pass_for_town: frozenset[str]  # mafiosi whom a check clears
    pass_for_mafia: frozenset[str]  # townspeople whom a check accuses


@lru_cache(maxsize=64)
def lore_of(roles: tuple[Role, ...]) -> Lore:
    def doing(effect: Effect) -> frozenset[str]:
        return frozenset(role.id for role in roles if role.can(effect))

    def being(trait: Trait) -> frozenset[str]:
        return frozenset(role.id for role in roles if trait in role.traits)

    town = [role for role in roles if role.side == TOWN]
    checking = [role.id for role in town if role.can(Effect.CHECK)]
    checkers = frozenset(role.id for role in town if role.id in checking or role.heir_of in checking)
    key_roles = checkers | doing(Effect.HEAL) | doing(Effect.KILL)
    worth = {role.id: WORTH_OF_A_KEY_ROLE if role.id in key_roles else WORTH_OF_OTHERS for role in roles}
    return Lore(
        sides={role.id: role.side for role in roles},
        worth=worth | dict.fromkeys(checking[:1], WORTH_OF_THE_CHIEF),
        checkers=checkers,
        deadly=being(Trait.AVENGES) | being(Trait.IMMORTAL),
        immortal=being(Trait.IMMORTAL),
        lone_shooters=being(Trait.SHOOTER) - {role.id for role in roles if role.side in (TOWN, MAFIA)},
        traceable=doing(Effect.TRACEABLE),
        seekers=doing(Effect.FIND_MANIAC),
        alibis=dict.fromkeys(doing(Effect.ALIBI), ALIBI_WAS_GIVEN)
        | dict.fromkeys(being(Trait.CHARMING), ALIBI_WAS_CHARM),
        pass_for_town=frozenset(it.id for it in roles if it.side == MAFIA and it.checked_as == "not_mafia"),
        pass_for_mafia=frozenset(it.id for it in town if it.checked_as == "mafia"),
    )
