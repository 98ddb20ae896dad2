"""No Music - No Life: Mafia as a voice room plays it."""

from engine.rulesets.base import Clauses
from engine.rulesets.nmnl.grammar import VOTES
from engine.rulesets.nmnl.instant import INSTANT
from engine.rulesets.nmnl.roles import ROLES
from engine.rulesets.nmnl.rules import NoMusicNoLife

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
    ),
    spoken=True,
    vote_verbs=frozenset(VOTES),
    instant_verbs=frozenset(INSTANT),
)
