"""What a script may say under these rules, whether or not they then allow it."""

from collections import Counter
from collections.abc import Sequence

from engine.moves import PASS, Word
from engine.rules.grammar import Grammar, SeatOf
from engine.rules.ruleset import TOWN
from engine.rulesets.nmnl import words
from engine.rulesets.nmnl.roles import ABILITIES, ROLES
from engine.state import Setup

VOTES = {"vote": 1, "abstain": 0, "acquit": 0, "convict": 0}
TARGETS = {**{ability.verb: ability.targets for ability in ABILITIES}, PASS: 0, **VOTES}
"""How many players each verb names."""


class NmnlGrammar(Grammar):
    def arguments(self, verb: str, args: Sequence[str], seat_of: SeatOf) -> tuple[Word, ...]:
        if verb not in TARGETS:
            raise ValueError(f"unknown verb {verb!r}; the verbs are {', '.join(TARGETS)}")
        if len(args) != TARGETS[verb]:
            wanted = ("no argument", "one argument, a player", "two arguments, both players")[TARGETS[verb]]
            raise ValueError(f"{verb!r} takes {wanted}, but has {len(args)}")
        return tuple(map(seat_of, args))

    def check_setup(self, setup: Setup) -> str | None:
        counts = Counter(setup.roles)
        for role, count in counts.items():
            if role not in ROLES:
                return f"unknown role {role!r}"
            if count > 1 and not ROLES[role].many:
                return f"{role!r} is held by {count} players; only 'citizen' and 'mafia' may occur twice"
        if counts["mafia"] and not counts["don"]:
            return "a table with a 'mafia' needs a 'don'"
        if setup.mayor is not None and ROLES[role := setup.roles[setup.mayor]].side != TOWN:
            return f"the mayor must be of the town, not the {role!r}"
        return None


GRAMMAR = NmnlGrammar(roles=words.ROLES, verbs=words.VERBS, luck=words.LUCK, keys=("mayor", "settings"))
