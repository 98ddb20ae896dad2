"""Mafia as a forum plays it: in writing, with a large catalogue of roles and some chance."""

from pathlib import Path

from engine.rules.abilities import STANDARD_EFFECTS
from engine.rules.format import Clauses, Format, VotingRule
from engine.rulesets.forum import removal
from engine.rulesets.forum.abilities import BOSS_ORDERS, MAX_PLAYERS, SEEK, SEND, VOTES
from engine.rulesets.forum.catalogue import CATALOGUE
from engine.rulesets.forum.grammar import GRAMMAR
from engine.rulesets.forum.limits import LIMITS
from engine.rulesets.forum.params import POOLS
from engine.rulesets.forum.rules import Forum
from engine.rulesets.forum.table import ForumOptions

RULESET = Forum(
    id="forum",
    book="forum",
    roles=CATALOGUE,
    sizes=range(6, MAX_PLAYERS + 1),
    clauses=Clauses(
        host="G1",
        table="G1",
        deal="G1",
        night="G5",
        day="D1",
        dead="G3",
        graveyard="G3",
        lines="G3",
        removal=removal.CLAUSE,
        end="G8",
        leaving=removal.CLAUSE,
        questions="B4",
        pace="G4",
        reasons="G3",
    ),
    format=Format(voting=VotingRule(clause="D1", missed_clause="D2")),
    grammar=GRAMMAR,
    casts=Path(__file__).with_name("casts.json"),
    clan_verbs=frozenset(order.verb for order in BOSS_ORDERS),
    options=ForumOptions(),
    built_in_roles=CATALOGUE,
    effects=STANDARD_EFFECTS.union(*(it.effects for role in CATALOGUE.values() for it in role.abilities)),
    traits=frozenset(trait for role in CATALOGUE.values() for trait in role.traits),
    limits=LIMITS,
    pools=POOLS,
    spellings="форум",
    spoken=False,
    vote_verbs=frozenset(vote.verb for vote in VOTES),
    instant_verbs=frozenset({SEEK.verb, SEND.verb}),
)
