"""What a room has changed in a built-in ruleset. An evening and its game store this value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from engine.rules.abilities import Limit, WordPool
from engine.rules.roles import Role
from engine.rules.written import UNWRITTEN, Written

OptionValue = bool | int | str


class Option(NamedTuple):
    """One thing that a room may change, as a menu or a file's reader needs it."""

    name: str
    values: tuple[OptionValue, ...] | range
    default: OptionValue
    clause: str


def option(default: OptionValue | None, clause: str, **bounds: Any) -> Any:
    """A field of `Options`. With None for a default, naming even its first value is a change."""
    return Field(default, title=clause, **bounds)


class Options(BaseModel):
    """A ruleset's subclass lists what a room may change. The defaults are the rulebook's."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    @classmethod
    @cache
    def listed(cls) -> Mapping[str, Option]:
        """Every option by its name, in the order in which menus show them."""
        found = {}
        for name, schema in cls.model_json_schema()["properties"].items():
            kind = schema.get("anyOf", [schema])[0]
            values: tuple[OptionValue, ...] | range
            if kind["type"] == "integer":
                values = range(kind["minimum"], kind["maximum"] + 1)
            else:
                values = tuple(kind.get("enum", (True, False)))
            default = values[0] if schema["default"] is None else schema["default"]
            found[name] = Option(name, values, default, schema["title"])
        return found


@dataclass(frozen=True, slots=True)
class House:
    """Only the differences. `Ruleset.house` makes one, and `ruleset(id, house)` gives the rules back."""

    options: tuple[tuple[str, OptionValue], ...] = ()
    roles: tuple[Role, ...] = ()  # each is new, or replaces the built-in one with its id
    written: Written = UNWRITTEN
    # By table size, how far a fair cast leans to the town. It is measured, and so is no part of the rules.
    casts: tuple[tuple[int, float], ...] = field(default=(), compare=False)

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
