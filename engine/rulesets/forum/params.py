"""The kinds of argument that orders take. Every pool follows from public knowledge."""

from collections.abc import Callable, Sequence

from engine.moves import Refusal, Word
from engine.rules.abilities import Param, WordPool
from engine.rules.effects import Aim, Effect, Trait
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum.table import BOSS, COMMISSAR, ForumTable

SOUGHT = (BOSS, COMMISSAR)
SIGNED = "signed"
SIGNATURES = (SIGNED, "unsigned")


def _seated(table: ForumTable) -> Sequence[int]:
    return range(len(table.game.roles))


def _aims(role: Role) -> set[Aim]:
    return {param.aim for ability in role.abilities for param in ability.params}


def _threats(table: ForumTable) -> list[str]:
    def threatens(role: Role) -> bool:
        indirectly = role.can(Effect.BOMB) or role.can(Effect.INFECT) or Trait.COPYCAT in role.traits
        return indirectly or Aim.ATTACK in _aims(role)

    return [MAFIA, *(role.id for role in table.cast if role.side != MAFIA and threatens(role))]


def _visitors(table: ForumTable) -> list[str]:
    visitors = [role for role in table.cast if _aims(role) - {Aim.MENTION} or Trait.COPYCAT in role.traits]
    return [MAFIA, *(role.id for role in visitors)]


def _blockers(table: ForumTable) -> list[str]:
    return [
        role.id
        for role in table.cast
        if role.can(Effect.BLOCK) or role.can(Effect.DRINK) or Trait.COPYCAT in role.traits
    ]


def _counts(table: ForumTable) -> list[str]:
    most = sum(
        (role.side == TOWN and role.face != CITIZEN) or Trait.FOR_HIRE in role.traits for role in table.cast
    )
    return [str(number) for number in range(most + 1)]


def _sought(table: ForumTable) -> list[str]:
    present = {BOSS: table.has_mafia, COMMISSAR: any(role.is_a(COMMISSAR) for role in table.cast)}
    return [word for word in SOUGHT if present[word]]


POOLS: dict[str, Callable[[ForumTable], Sequence[Word]]] = {
    "living": ForumTable.living,
    "seated": _seated,
    "threats": _threats,
    "visitors": _visitors,
    "blockers": _blockers,
    "counts": _counts,
    "sought": _sought,
    "signatures": lambda table: SIGNATURES,
}

_NO_SUCH_QUESTION = Refusal("no-such-question", "B4")
THREAT = Param("role", "heal-from", WordPool("threats"), Refusal("no-such-threat", "P7"))
VISITOR = Param("role", "bribe-visitor", WordPool("visitors"), _NO_SUCH_QUESTION)
VISITED = Param("seat", "bribe-visited", WordPool("seated"), _NO_SUCH_QUESTION, oneself=True)
BLOCKER = Param("role", "bribe-blocker", WordPool("blockers"), _NO_SUCH_QUESTION)
COUNT = Param("number", "bribe-count", WordPool("counts"), _NO_SUCH_QUESTION)
QUESTION = Param("text", "bribe-ask", None, _NO_SUCH_QUESTION)
QUARRY = Param("word", "seek", WordPool("sought"), Refusal("no-such-quarry", "detective"))
SIGNATURE = Param("word", "send", WordPool("signatures"), Refusal("no-such-signature", "detective"))
