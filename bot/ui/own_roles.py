"""The cards of a room's roles, written from their definitions, so that they are always true."""

from collections.abc import Iterator
from typing import Protocol

from engine.rules.abilities import STANDARD_VERBS, Ability, Limit
from engine.rules.effects import Effect, Trait
from engine.rules.roles import Role
from engine.rules.ruleset import MAFIA, TOWN, Ruleset

# A card either says these in so many words, or has no need to.
_TOLD = {
    Trait.MANY,
    Trait.REQUIRED,
    Trait.UNREVIVABLE,
    Trait.SHOOTER,
    Trait.LEADER,
    Trait.RANK,
    Trait.MEETS_MAFIA,
}


class Say(Protocol):
    """Knows the room's names for roles, but only the built-in cards."""

    rules: Ruleset

    def __call__(self, key: str, /, **variables: str | int) -> str: ...
    def has(self, key: str) -> bool: ...
    def role(self, role: str) -> str: ...
    def verb(self, verb: str) -> str: ...
    def with_options(self, key: str, /, **variables: str | int) -> str: ...


def does(say: Say, role: Role) -> str:
    start = _start(say.rules, role)
    if start and _has_its_card(role, start):
        like = [say("own-like", role=say.role(start.id))] * bool(role.like)
        sentences = [*like, say(f"role-{start.id}.does")]
    else:
        sentences = list(_from_scratch(say, role, start))
    return " ".join([*sentences, *_passives(say, role, start), *_about_others(say, role)])


def how(say: Say, role: Role) -> str:
    start = _start(say.rules, role)
    if start and _has_its_card(role, start):
        return say(f"role-{start.id}.how")
    return say("own-how" if role.abilities or Trait.RANK in role.traits else "own-how-no-moves")


def _start(rules: Ruleset, role: Role) -> Role | None:
    return rules.built_in_roles.get(role.like or role.id)


def _side(role: Role) -> str:
    return "alone" if role.side == role.id != MAFIA else role.side


def _has_its_card(role: Role, start: Role) -> bool:
    """Whether all that the built-in card says still holds. A mafioso's card tells his place in the line."""
    return (
        (role.abilities, _side(role)) == (start.abilities, _side(start))
        and set(role.traits) - {Trait.MANY, Trait.REQUIRED}
        == set(start.traits) - {Trait.MANY, Trait.REQUIRED}
        and not (role.like and role.side == MAFIA)
        and ((start.red, start.blue) in ((1, 1), (role.red, role.blue)))
        and not (role.checked_as and Trait.TWO_CLANS in role.traits)
    )


def _from_scratch(say: Say, role: Role, start: Role | None) -> Iterator[str]:
    side = "hired" if Trait.FOR_HIRE in role.traits else _side(role)
    yield say(
        "own-side", side=side, name="" if side in (TOWN, MAFIA, "alone", "hired") else say(f"side-{side}")
    )
    moves = [_move(say, role, ability) for ability in role.abilities]
    if Trait.RANK in role.traits:
        moves.append(f"{say('own-move-mafias-kill')}.")
    yield from moves or [say("own-no-moves")]
    if moves[1:]:
        yield say("own-one-of" if say.rules.one_order_a_night else "own-several")
    if Trait.MEETS_MAFIA in role.traits and role.can(Effect.CHECK):
        yield say("own-meets-mafia")
    is_special = set(role.traits) - _TOLD or role.heir_of or role.buried_as or role.line
    if start and (role.like or is_special):
        yield say("own-also", role=say.role(start.id))


def _move(say: Say, role: Role, ability: Ability) -> str:
    verb = ability.verb
    if verb not in STANDARD_VERBS or ability.effects != Ability(verb).effects or not ability.params:
        text = say("own-move-kept", verb=say.verb(verb))
    elif role.side == MAFIA and Effect.KILL in ability.effects:
        text = say.with_options("own-move-mafias-kill", leads="yes" if Trait.LEADER in role.traits else "no")
    else:
        text = say(f"own-move-{verb}", role=say.role(ability.seeks) if ability.seeks else "")
    limits = [say("own-limit-oneself")] * any(param.oneself for param in ability.params)
    limits += [
        say.with_options(f"own-limit-{limit.name}", number=limit.number)
        for limit in ability.limits
        if isinstance(limit, Limit) and say.has(f"own-limit-{limit.name}")
    ]
    return f"{text} ({'; '.join(limits)})." if limits else f"{text}."


def _passives(say: Say, role: Role, start: Role | None) -> Iterator[str]:
    start = start or Role(role.id, role.side)
    if role.checked_as:
        yield say("own-checked-as", answer=role.checked_as)
    if (role.red, role.blue) != (start.red, start.blue):
        yield say("own-vote", number=role.red)
    if role.night_lives:
        yield say("own-lives", number=role.night_lives)
    if role.many and not start.many:
        yield say("own-many")


def _about_others(say: Say, role: Role) -> Iterator[str]:
    """What the room's other changes mean for this role."""
    rules = say.rules
    if role.can(Effect.KILL) and getattr(rules.options, "first_night_kill", True) is False:
        yield say("own-first-night")
    for answer in (MAFIA, "not_mafia") if role.can(Effect.CHECK) or role.can(Effect.POST) else ():
        misleading = [
            say.role(it.id)
            for it in rules.roles.values()
            if it.checked_as == answer and (answer == MAFIA) != (it.side == MAFIA)
        ]
        if misleading:
            yield say("own-misleads", answer=answer, roles=", ".join(misleading))
    if role.can(Effect.HIRE) or Trait.OUTLASTS_SHOOTERS in role.traits:
        usual = {it.id for it in rules.built_in_roles.values() if Trait.SHOOTER in it.traits}
        own = [it for it in rules.roles.values() if Trait.SHOOTER in it.traits and it.id not in usual]
        if own:
            yield say("own-shooters", roles=", ".join(say.role(it.id) for it in own))
