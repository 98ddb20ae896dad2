"""The kinds of argument that orders take. Every pool follows from public knowledge."""

from collections.abc import Sequence

from engine.moves import Refusal
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum.model import Aim, Effect, Param, Role, Trait
from engine.rulesets.forum.table import BOSS, CITIZEN, COMMISSAR, Table

SOUGHT = (BOSS, COMMISSAR)


def _living(table: Table) -> Sequence[int]:
    return table.game.living


def player(prompt: str, aim: Aim = Aim.VISIT, *, oneself: bool = False, clause: str = "G5") -> Param:
    return Param("seat", prompt, _living, Refusal("not-living", clause), aim, oneself)


def _aims(role: Role) -> set[Aim]:
    return {param.aim for ability in role.abilities for param in ability.params}


def _threats(table: Table) -> list[str]:
    def threatens(role: Role) -> bool:
        indirectly = role.can(Effect.BOMB) or role.can(Effect.INFECT) or Trait.COPYCAT in role.traits
        return indirectly or Aim.ATTACK in _aims(role)

    return [MAFIA, *(role.id for role in table.cast if role.side != MAFIA and threatens(role))]


def _visitors(table: Table) -> list[str]:
    visitors = [role for role in table.cast if _aims(role) - {Aim.MENTION} or Trait.COPYCAT in role.traits]
    return [MAFIA, *(role.id for role in visitors)]


def _blockers(table: Table) -> list[str]:
    return [
        role.id
        for role in table.cast
        if role.can(Effect.BLOCK) or role.can(Effect.DRINK) or Trait.COPYCAT in role.traits
    ]


def _counts(table: Table) -> list[str]:
    most = sum(
        (role.side == TOWN and role.face != CITIZEN) or Trait.FOR_HIRE in role.traits for role in table.cast
    )
    return [str(number) for number in range(most + 1)]


def _sought(table: Table) -> list[str]:
    present = {BOSS: table.has_mafia, COMMISSAR: COMMISSAR in table.game.setup.roles}
    return [word for word in SOUGHT if present[word]]


_NO_SUCH_QUESTION = Refusal("no-such-question", "B4")
THREAT = Param("role", "heal-from", _threats, Refusal("no-such-threat", "P7"))
VISITOR = Param("role", "bribe-visitor", _visitors, _NO_SUCH_QUESTION)
VISITED = Param("seat", "bribe-visited", lambda t: range(len(t.game.roles)), _NO_SUCH_QUESTION, oneself=True)
BLOCKER = Param("role", "bribe-blocker", _blockers, _NO_SUCH_QUESTION)
COUNT = Param("number", "bribe-count", _counts, _NO_SUCH_QUESTION)
QUESTION = Param("text", "bribe-ask", None, _NO_SUCH_QUESTION)
QUARRY = Param("word", "seek", _sought, Refusal("no-such-quarry", "detective"))
