"""Casts that seat a room's own roles, made from the built-in cast by adding and leaving out others."""

from collections.abc import Sequence
from itertools import product

from engine.rules.effects import Effect, Trait
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN, Ruleset
from engine.state import Cast

# A role's rough worth to the town, in mafiosi. It decides what is tried; games decide what is fair.
_WORTH = {TOWN: 0.2, MAFIA: -1.0}
_LONER = -0.5
_CHANGE = 0.03  # of two casts that are as fair, the one nearer to the built-in cast is better
_HELPFUL = (Effect.CHECK, Effect.HEAL, Effect.GUARD, Effect.BLOCK, Effect.COMPARE, Effect.REVIVE)


def own_roles(rules: Ruleset) -> list[Role]:
    """The roles that a room has added, and then those that it has changed."""
    usual = rules.built_in_roles
    own = [role for role in rules.roles.values() if role != usual.get(role.id) and role.id != CITIZEN]
    return sorted(own, key=lambda role: role.id in usual)


def worth(rules: Ruleset, cast: Cast) -> float:
    """To the town. It only compares casts of one size."""
    return sum(_WORTH.get(rules.roles[role].side, _LONER) for role in cast.roles if role != CITIZEN)


def lineup(
    rules: Ruleset, usual: Cast, tilt: float = 0.0, wanted: Sequence[Role] | None = None
) -> Cast | None:
    """The legal cast whose worth is nearest to the usual one's plus `tilt`, if there is any.

    It seats as many of the `wanted` roles as the table has room for, by default the room's own.
    """
    wanted = own_roles(rules) if wanted is None else wanted
    aim = worth(rules, usual) + tilt
    guests: list[Role] = []
    found = _nearest(rules, usual, aim, [])
    for role in wanted:
        more = _with_company(rules, [*guests, role])
        if (cast := _nearest(rules, usual, aim, more)) and _has_room(rules, usual, more):
            found, guests = cast, more
    return found


def _with_company(rules: Ruleset, roles: list[Role]) -> list[Role]:
    """With the roles that these need, and those that they look for."""
    ids = [role.id for role in roles]
    ids += [it for role in roles for it in (*role.needs, *(move.seeks for move in role.abilities))]
    return [rules.roles[it] for it in dict.fromkeys(ids) if it and it != CITIZEN]


def _has_room(rules: Ruleset, usual: Cast, guests: list[Role]) -> bool:
    """A table bears only one more enemy of the town than it usually has, a head for the mafia included."""
    enemies = [role for role in guests if role.side != TOWN and Trait.LEADER not in role.traits]
    return len(enemies) <= sum(rules.roles[role].side != TOWN for role in usual.roles)


def _nearest(rules: Ruleset, usual: Cast, aim: float, guests: list[Role]) -> Cast | None:
    size, order = len(usual.roles), list(rules.roles).index
    held = [rules.roles[role] for role in usual.roles if role != CITIZEN]
    if any(Trait.TWO_CLANS in role.traits for role in held):
        held = [role for role in dict.fromkeys(held) if Trait.TWO_CLANS not in role.traits]
    fixed = [*guests]
    for role in held:
        if role.required and not any(it.stands_for(role) for it in fixed):
            fixed.append(role)
    free = [*held]
    for role in fixed:
        if role in free:
            free.remove(role)
    free = [role for role in free if not role.required]
    spare = [role for role in rules.built_in_roles.values() if role == rules.roles[role.id]]
    spare = [role for role in spare if not role.required and (role.many or role not in (*held, *fixed))]
    gang = [role for role in free if role.side == MAFIA]
    gang += [role for role in spare if role.side == MAFIA for _ in range(3 if role.many else 1)][:3]
    helpers = [role for role in free if role.side == TOWN]
    helpers += [role for role in spare if role.side == TOWN and any(map(role.can, _HELPFUL))][:4]
    loners = [role for role in free if role.side not in (TOWN, MAFIA)]
    rated: list[tuple[float, int, Cast]] = []
    for mafiosi, town, others in product(range(len(gang) + 1), range(len(helpers) + 1), (loners, [])):
        roles = [role.id for role in (*fixed, *gang[:mafiosi], *helpers[:town], *others)]
        if len(roles) < size and any(rules.roles[role].side == MAFIA for role in roles):
            cast = Cast((*roles, *[CITIZEN] * (size - len(roles))))
            changes = len(set(roles) ^ set(usual.roles))
            rated.append((abs(worth(rules, cast) - aim) + _CHANGE * changes, len(rated), cast))
    legal = (cast for _, _, cast in sorted(rated) if not rules.check_cast(cast))
    return next((Cast(tuple(sorted(cast.roles, key=order))) for cast in legal), None)
