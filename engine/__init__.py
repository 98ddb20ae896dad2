"""Mafia as a library: synchronous, pure, and free of Discord, database, clock and display text.

Start with `Match`. See docs/engine.md.
"""

from engine.match import Match, simulate
from engine.moves import Move, Refused
from engine.rules.abilities import Ability
from engine.rules.roles import Role
from engine.rulesets import ruleset
from engine.script import read_script

__all__ = ["Ability", "Match", "Move", "Refused", "Role", "read_script", "ruleset", "simulate"]
