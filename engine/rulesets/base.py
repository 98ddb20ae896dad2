"""The earlier home of these names, kept for programs that import them from here."""

from engine.rules.format import Clauses
from engine.rules.roles import Role
from engine.rules.ruleset import DRAW, MAFIA, TOWN, Card, Ruleset

__all__ = ["DRAW", "MAFIA", "TOWN", "Card", "Clauses", "Role", "Ruleset"]
