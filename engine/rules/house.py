"""What a room has changed in a built-in ruleset. An evening and its game store this value."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from engine.rules.abilities import Limit, WordPool
from engine.rules.roles import Role

OptionValue = bool | int | str


class Options(BaseModel):
    """A ruleset's subclass lists the numbers that a room may change. The defaults are the rulebook's."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True, slots=True)
class House:
    """Only the differences. `Ruleset.house` makes one, and `ruleset(id, house)` gives the rules back."""

    options: tuple[tuple[str, OptionValue], ...] = ()
    roles: tuple[Role, ...] = ()  # each is new, or replaces the built-in one with its id

    def check_storable(self) -> None:
        """Raises ValueError if a role holds a Python function in place of a name."""
        for role in self.roles:
            for ability in role.abilities:
                parts: list[object] = [*ability.limits, *(it.pool for it in ability.params if it.pool)]
                if not all(isinstance(part, Limit | WordPool) for part in parts):
                    raise ValueError(
                        f"these rules can be played but not stored: `{ability.verb}` of the role "
                        f"{role.id!r} holds a Python function; use a named Limit or WordPool in its place"
                    )
