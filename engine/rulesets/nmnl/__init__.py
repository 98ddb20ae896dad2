"""No Music - No Life: Mafia as a voice room plays it."""

from pathlib import Path

from engine.rules.abilities import STANDARD_EFFECTS
from engine.rules.format import (
    Clauses,
    Format,
    MayorRule,
    NicknameRule,
    PartingRule,
    SpeakingRule,
    ThemeRule,
    VotingRule,
)
from engine.rulesets.nmnl.grammar import GRAMMAR, VOTES
from engine.rulesets.nmnl.instant import INSTANT
from engine.rulesets.nmnl.limits import LIMITS
from engine.rulesets.nmnl.roles import ABILITIES, ROLES
from engine.rulesets.nmnl.rules import NoMusicNoLife
from engine.rulesets.nmnl.table import NmnlOptions, NmnlTable

RULESET = NoMusicNoLife(
    id="nmnl",
    book="nmnl",
    roles=ROLES,
    sizes=range(6, 31),
    clauses=Clauses(
        host="1.1",
        table="R1",
        deal="1.5",
        night="1.7",
        day="1.8",
        dead="R4",
        lines="4.2",
        removal="4.3",
        end="R21",
        leaving="4.9",
        blacklist="1.5",
        fouls="R18",
        presence="R18",
        notes="4.8",
        reasons="R22",
        graveyard="R24",
        numbered=True,
    ),
    format=Format(
        ThemeRule(required=True, clause="1.3", lot_clause="R3"),
        NicknameRule(required=True, clause="1.4", judging_clause="R3", keeping_clause="R23"),
        SpeakingRule(aloud=True, in_turn=True, clause="1.8", order_clause="4.7"),
        VotingRule(
            in_turn=True,
            final=True,
            clause="4.5",
            missed_clause="R18",
            runoff_clause="R19",
            queue_clause="4.9",
        ),
        MayorRule(exists=True, clause="R9"),
        PartingRule(seconds=30, clause="2.13"),
    ),
    grammar=GRAMMAR,
    casts=Path(__file__).with_name("casts.json"),
    spellings="No Music - No Life",
    compares_roles=True,
    one_order_a_night=False,
    clan_verbs=frozenset({"kill"}),
    options=NmnlOptions(),
    built_in_roles=ROLES,
    effects=STANDARD_EFFECTS.union(*(ability.effects for ability in ABILITIES)),
    traits=frozenset(trait for role in ROLES.values() for trait in role.traits),
    limits=LIMITS,
    pools={"living": NmnlTable.living, "revivable": NmnlTable.revivable},
    spoken=True,
    vote_verbs=frozenset(VOTES),
    instant_verbs=frozenset(INSTANT),
)
