"""Makes a role out of what a file says of it."""

from dataclasses import replace
from typing import Any

from engine.rules.abilities import STANDARD_VERBS, Ability, limited, on_oneself_too
from engine.rules.effects import Trait
from engine.rules.limits import EVEN_NIGHTS, NO_REPEAT, ODD_NIGHTS, uses, wait
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, TOWN, Ruleset
from engine.rules.written import ALONE, WrittenMove, WrittenRole

# These say who a role is in its side or in a cast, and so do not follow it to another side.
_OF_A_SIDE = {Trait.LEADER, Trait.RANK, Trait.FOR_HIRE, Trait.TWO_CLANS, Trait.SHOOTER}
# These stand for moves. `Ruleset.adopt` gives back those that the new moves earn.
_OF_MOVES = {Trait.RANK, Trait.COPYCAT, Trait.SHOOTER}


def starting_role(rules: Ruleset, role: str, like: str) -> Role | None:
    return rules.built_in_roles.get(like or role)


def build_role(rules: Ruleset, written: WrittenRole) -> Role:
    start = starting_role(rules, written.id, written.like) or Role(written.id, TOWN)
    was_alone = start.side == start.id != MAFIA
    side = written.side or (ALONE if was_alone else start.side)
    dropped: set[Trait] = set()
    if side != (ALONE if was_alone else start.side):
        dropped |= _OF_A_SIDE
    if written.moves is not None and Trait.TWO_CLANS not in start.traits:
        dropped |= _OF_MOVES
    if written.many is False:
        dropped.add(Trait.MANY)
    changes: dict[str, Any] = {"side": written.id if side == ALONE else side}
    if written.like:
        dropped.add(Trait.REQUIRED)
        own = rules.built_in_roles.get(written.id)
        changes |= {"id": written.id, "like": written.like, "cited_as": own.cited_as if own else ""}
    traits = [trait for trait in start.traits if trait not in dropped] + [Trait.MANY] * bool(written.many)
    if written.moves is not None:
        changes["abilities"] = tuple(_build_move(start, move) for move in written.moves)
    if written.checked_as:
        changes |= {"checked_as": written.checked_as, "verdict": ""}
    if written.vote is not None:
        changes |= {"red": written.vote, "blue": written.vote}
    if written.night_lives is not None:
        changes["night_lives"] = written.night_lives
    return replace(start, traits=tuple(dict.fromkeys(traits)), **changes)


def _build_move(start: Role, move: WrittenMove) -> Ability:
    """A verb that is not standard is one that the role had, and keeps its own limits."""
    own = None if move.effect in STANDARD_VERBS else start.ability_for(move.effect)
    ability = own or Ability(move.effect, seeks=move.role)
    limits = [
        move.uses and uses(move.uses),
        move.wait and wait(move.wait),
        {"odd": ODD_NIGHTS, "even": EVEN_NIGHTS}.get(move.nights),
        not move.repeat and NO_REPEAT,
    ]
    named = {limit.name: limit for limit in limits if limit}
    kept = tuple(it for it in ability.limits if getattr(it, "name", "") not in named)
    ability = limited(replace(ability, limits=kept), *named.values())
    return on_oneself_too(ability) if move.self else ability
