"""What a script may say under these rules, whether or not they then allow it."""

from collections import Counter
from collections.abc import Sequence

from engine.moves import PASS, Word
from engine.rules.effects import Trait
from engine.rules.grammar import Catalogue, Grammar, SeatOf
from engine.rules.ruleset import MAFIA, TOWN
from engine.rules.words import Complaint, unknown
from engine.rulesets.nmnl import words
from engine.rulesets.nmnl.roles import ABILITIES
from engine.state import Setup

VOTES = {"vote": 1, "abstain": 0, "acquit": 0, "convict": 0}


def targets(roles: Catalogue) -> dict[str, int]:
    """How many players each verb names."""
    abilities = [*ABILITIES, *(ability for role in roles.values() for ability in role.abilities)]
    return {**{ability.verb: ability.targets for ability in abilities}, PASS: 0, **VOTES}


class NmnlGrammar(Grammar):
    def arguments(
        self, roles: Catalogue, verb: str, args: Sequence[str], seat_of: SeatOf
    ) -> tuple[Word, ...]:
        counts = targets(roles)
        if verb not in counts:
            raise ValueError(unknown("verb", verb, counts))
        if len(args) != counts[verb]:
            wanted = ("no argument", "one argument, a player", "two arguments, both players")[counts[verb]]
            cause, due = f"{verb!r} takes {wanted}, but has {len(args)}", counts[verb]
            raise ValueError(Complaint("arguments", cause, verb=verb, least=due, most=due, count=len(args)))
        return tuple(map(seat_of, args))

    def check_setup(self, roles: Catalogue, setup: Setup) -> Complaint | None:
        counts = Counter(setup.roles)
        for role, count in counts.items():
            if role not in roles:
                return unknown("role", role, roles)
            if count > 1 and not roles[role].many:
                cause = f"{role!r} is held by {count} players; only 'citizen' and 'mafia' may occur twice"
                return Complaint("too-often", cause, role=role)
        family = [roles[role] for role in counts if roles[role].side == MAFIA]
        dons = sum(counts[role.id] for role in family if Trait.LEADER in role.traits)
        if dons > 1:
            return Complaint("one-don", "a table has only one don")
        if family and not dons:
            return Complaint("one-don", f"a table with a {family[0].id!r} needs a 'don'")
        if setup.mayor is not None and roles[role := setup.roles[setup.mayor]].side != TOWN:
            return Complaint("mayor", f"the mayor must be of the town, not the {role!r}", role=role)
        return None


GRAMMAR = NmnlGrammar(roles=words.ROLES, verbs=words.VERBS, luck=words.LUCK, keys=("mayor", "settings"))
