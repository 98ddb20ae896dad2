"""The roles of section 2, as data."""

from dataclasses import replace

from engine.moves import Refusal
from engine.rules.abilities import Ability, Limit, Param, WordPool, limited, on_oneself_too, on_player
from engine.rules.effects import Aim, Effect, Trait
from engine.rules.limits import wait
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN

# The roles that clauses name.
DON = "don"
DOCTOR = "doctor"
KILLER = "killer"

_KILL = Ability("kill")
_HEAL = limited(on_oneself_too(Ability("heal")), Limit("own_wait", number=5, from_name=1))
_POISON = limited(on_player("poison", Effect.POISON), wait(3))
_BOOM = replace(on_player("boom", Effect.BOOM), when="any", instant=True)
_THE_DEAD = Param("seat", "revive", WordPool("revivable"), Refusal("not-revivable", "2.12"), Aim.VISIT)
_REVIVE = Ability("revive", (_THE_DEAD,), (Effect.REVIVE,), when="any", instant=True)
_STARRED = (Trait.REQUIRED,)
_STAYS_DEAD = (Trait.UNREVIVABLE,)

_ROLES = (
    Role(CITIZEN, TOWN, (), (*_STARRED, Trait.MANY), cited_as="2.1"),
    Role(DON, MAFIA, (_KILL,), (*_STARRED, *_STAYS_DEAD, Trait.LEADER), cited_as="2.2"),
    Role(MAFIA, MAFIA, (_KILL,), (*_STAYS_DEAD, Trait.MANY), cited_as="2.2"),
    Role("commissar", TOWN, (Ability("check"),), (*_STARRED, Trait.MEETS_MAFIA), cited_as="2.3"),
    Role(DOCTOR, TOWN, (_HEAL,), _STARRED, cited_as="2.4"),
    Role("casanova", TOWN, (on_player("seduce", Effect.SEDUCE),), _STARRED, cited_as="2.5"),
    Role(KILLER, KILLER, (limited(_KILL, Limit("killer_nights")),), _STAYS_DEAD, cited_as="2.6"),
    Role("jealous", TOWN, (on_player("hunt", Effect.HUNT),), cited_as="2.7"),
    Role("poisoner", TOWN, (_POISON,), _STAYS_DEAD, cited_as="2.9"),
    Role("bodyguard", TOWN, (Ability("guard"),), cited_as="2.10"),
    Role("thief", TOWN, (Ability("block"),), cited_as="2.11"),
    Role("healer", TOWN, (_REVIVE,), _STAYS_DEAD, cited_as="2.12"),
    Role("kamikaze", TOWN, (_BOOM,), _STAYS_DEAD, cited_as="2.13"),
    Role("journalist", TOWN, (Ability("compare"),), cited_as="2.14"),
)
ROLES = {role.id: role for role in _ROLES}
ABILITIES = [ability for role in _ROLES for ability in role.abilities]
