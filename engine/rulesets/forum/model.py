"""The earlier home of these names, kept for programs that import them from here."""

from engine.rules.abilities import Ability
from engine.rules.effects import Aim, Effect, Trait
from engine.rules.roles import Role

__all__ = ["Ability", "Aim", "Effect", "Role", "Trait"]
